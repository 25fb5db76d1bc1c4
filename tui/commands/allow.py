"""Offer words that are blocked, forgotten or not yet learnt.

Write each word as it should appear in the middle of a sentence.
`foretype forget` takes it away again. A word list has one word a line, as those
of Hunspell, aspell and Vim do, and the one that `foretype words --list` writes.

examples:
  foretype allow Quorbel
  foretype allow bugger bollocks
  foretype allow --file ~/.aspell.en.pws --file ~/.vim/spell/en.utf-8.add
"""

import argparse
from pathlib import Path

from foretype import engine
from foretype.engine.errors import ForetypeError
from foretype.engine.files import is_there

from ..printable import printable
from .options import add_encoding


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="a word to offer")
    parser.add_argument(
        "--file",
        dest="files",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a word list; may be repeated",
    )
    add_encoding(parser)


def run(arguments: argparse.Namespace) -> None:
    from foretype.engine.personal.profile import is_word

    # A name like "~/words.txt" is no word, so it needs no --file.
    named = [name for name in arguments.words if not is_word(name) and _is_file(Path(name))]
    words = [word for word in arguments.words if word not in named]
    files = [*arguments.files, *map(Path, named)]
    if not words and not files:
        raise ForetypeError("give the words to allow, or a list of them with --file")
    profile = engine.Profile()
    listed = _listed(profile, files, arguments.encoding) if files else []
    profile.allow(*listed, *words)
    if words:
        print(printable(f"Allowed: {', '.join(words)}"))
    if files:
        print(f"Allowed {len(listed):,} listed word{'s' * (len(listed) != 1)}.")


def _is_file(path: Path) -> bool:
    return is_there(path) and path.is_file()


def _listed(profile: engine.Profile, files: list[Path], encoding: str | None) -> list[str]:
    """Without blocked and forgotten words: the user may not know that a list has them."""
    from foretype.engine.corpus.word_lists import read_word_list
    from foretype.engine.model.catalogue import installed
    from foretype.engine.personal.profile import is_word
    from foretype.engine.text.language import language

    from ..progress import shown_progress

    languages = [language(code) for code in installed()]
    with shown_progress() as progress:
        entries = [entry for file in files for entry in read_word_list(file, encoding, progress)]
        words = list(filter(is_word, entries))
        if not words:
            raise ForetypeError(f"{files[0]}: no line of it is a single word")
        kept = [
            word
            for word in words
            if not (profile.is_forgotten(word) or any(facts.blocks(word) for facts in languages))
        ]
        if count := len(entries) - len(words):
            progress.note(f"entries that are not a single word, skipped: {count:,}")
        if count := len(words) - len(kept):
            progress.note(f"blocked or forgotten words, which only naming them allows: {count:,}")
    return kept
