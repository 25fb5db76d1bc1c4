"""Show the words that were learnt from you, and where they are stored.

examples:
  foretype words                 a summary, with the commonest words
  foretype words --all | less    every stored word, one a line
  foretype words --all --lang de
  foretype words --list > mine.txt   for `foretype allow`, Hunspell or Vim
"""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from foretype import engine
from foretype.engine.model.catalogue import model_name
from foretype.engine.text.language import language

from ..printable import printable

if TYPE_CHECKING:
    from foretype.engine.personal.store.inventory import Inventory, StoredWord

_SHOWN = 30


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", help="only this language")
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--list", action="store_true", help="write a word list: your own words that the models lack"
    )
    form.add_argument(
        "--all",
        action="store_true",
        help="list every word as: language, word, count, state (separated by tabs)",
    )


def run(arguments: argparse.Namespace) -> None:
    profile = engine.Profile()
    inventory = profile.inventory()
    wanted = arguments.lang and model_name(arguments.lang)
    words = [word for word in inventory.words if wanted in (None, word.language)]
    if arguments.list:
        listed = sorted({*_beyond_the_models(words), *inventory.allowed}, key=_alphabetical)
        _print_rows(zip(listed))
    elif arguments.all:
        _print_rows((*word[:3], "offered" if word.offered else "waiting") for word in words)
        _print_rows(("*", word, 0, "allowed") for word in inventory.allowed)
    elif profile.path.exists():
        _summarise(profile.path, inventory, words)
    else:
        print(f"Nothing is learnt yet. It will be stored in\n{printable(str(profile.path))}")


def _print_rows(rows: Iterable[Iterable[object]]) -> None:
    sys.stdout.writelines("\t".join([printable(str(cell)) for cell in row]) + "\n" for row in rows)


def _summarise(path: Path, inventory: Inventory, words: list[StoredWord]) -> None:
    print(printable(f"Stored in {path} ({path.stat().st_size / 1e6:.1f} MB)"))
    print(f"  Words            {len(inventory.words):>9,}")
    print(f"  Phrases          {inventory.phrases:>9,}  of up to five words")
    print(f"  Sentences, mails {inventory.sentences:>9,}  as salted hashes only")
    print(f"  Forgotten words  {inventory.forgotten:>9,}  as salted hashes only")
    for code, its_words in groupby(words, lambda word: word.language):
        _show_language(code, list(its_words))
    _show("Allowed", _first(inventory.allowed))


def _beyond_the_models(words: list[StoredWord]) -> list[str]:
    from foretype.engine.personal.wordbook import Wordbook

    lacking = []
    for code, its_words in groupby(words, lambda word: word.language):
        offered = [word.word for word in its_words if word.offered]
        forms = Wordbook(code).model_forms([word.lower() for word in offered])
        lacking += [word for word in offered if not forms[word.lower()]]
    return lacking


def _alphabetical(word: str) -> tuple[str, str]:
    return word.casefold(), word


def _show_language(code: str, words: list[StoredWord]) -> None:
    facts = language(code)
    offered = [word for word in words if word.offered]
    telling = [word for word in offered if word.word.lower() not in facts.stop_words]
    waiting = [word for word in words if not word.offered]
    _show(f"{facts.name}, {len(offered):,} offered", _commonest(telling or offered))
    _show(
        f"{facts.name}, {len(waiting):,} held back: rare so far, or near misses",
        _commonest(waiting),
    )


def _commonest(words: list[StoredWord]) -> list[str]:
    # No line may break between a word and its count.
    return _first([f"{word.word}\N{NO-BREAK SPACE}{word.count:,}" for word in words])


def _first(items: list[str]) -> list[str]:
    return items[:_SHOWN] + ["… (see --all)"] * (len(items) > _SHOWN)


def _show(title: str, items: list[str]) -> None:
    if items:
        width = max(20, shutil.get_terminal_size().columns - 2)
        text = textwrap.fill(printable(", ".join(items)), width, break_on_hyphens=False)
        print(f"\n{printable(title)}:", textwrap.indent(text, "  "), sep="\n")
