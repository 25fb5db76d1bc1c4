"""Learns from files that exist already: notes, single mails, mbox files and Maildirs."""

import mailbox
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from ..corpus.blocks import read_blocks
from ..corpus.sources import Source, find_sources, opened
from ..errors import ForetypeError
from ..progress import Progress
from ..text.lines import own_lines
from .batching import batches
from .mail import Mail
from .profile import Profile

_BATCH = 2_000_000  # characters gathered before they are learnt
_MBOX_START = re.compile(r"From \S+ .*\d\d:\d\d.*\n[\w-]+:")
_BLANK_LINES = re.compile(r"\n\s*\n")
_FINISHED_LINE = re.compile(r"(?<=[.?!])[ \t]*\n")
_LONGEST_PARAGRAPH = 3000  # characters; a longer one is taken for a list of messages
_FENCED = re.compile(  # code, keys and encrypted text
    r"^```.*?(?:^```|\Z)|^-----BEGIN (?!PGP SIGNED).*?(?:^-----END [^\n]*|\Z)",
    re.MULTILINE | re.DOTALL,
)


def learn_files(
    profile: Profile,
    paths: Sequence[Path],
    language_of: Callable[[str], str],
    senders: list[str],
    progress: Progress,
) -> Counter[str]:
    """Returns the number of new sentences in each language. `senders`, if any, filter mail."""
    learnt: Counter[str] = Counter()
    for batch in batches(_texts(_sources(paths, progress), senders, progress), _BATCH):
        own = "\n\n".join(own_lines(_FENCED.sub("", text)) for text in batch)
        passages = defaultdict(list)
        for passage in filter(str.strip, _passages(own)):
            passages[language_of(passage)].append(passage)
        for language, texts in passages.items():
            learnt[language] += profile.learn("\n\n".join(texts), language)
    return learnt


def _passages(text: str) -> Iterator[str]:
    """The stretches of text that are each in one language."""
    for paragraph in _BLANK_LINES.split(text):
        is_long = len(paragraph) > _LONGEST_PARAGRAPH
        yield from _FINISHED_LINE.split(paragraph) if is_long else [paragraph]


def _sources(paths: Sequence[Path], progress: Progress) -> list[Source]:
    # A Maildir hides its subfolders, such as ".Sent", and keeps indexes beside the mail.
    hidden = [
        folder
        for path in filter(_is_maildir, paths)
        for folder in sorted([*path.glob(".*/cur"), *path.glob(".*/new")])
        if any(folder.iterdir())
    ]
    return [
        source
        for source in find_sources([*paths, *hidden], progress)
        if _is_in_maildir(source.path) or not any(map(_is_maildir, source.path.parents[:2]))
    ]


def _is_maildir(folder: Path) -> bool:
    return (folder / "cur").is_dir() and (folder / "new").is_dir()


def _is_in_maildir(file: Path) -> bool:
    folder = file.absolute().parent
    return folder.name in ("cur", "new") and _is_maildir(folder.parent)


def _texts(sources: list[Source], senders: list[str], progress: Progress) -> Iterator[str]:
    total, done, unreadable = sum(source.size for source in sources), 0, 0
    for source in sources:
        read = 0
        for size, content in _contents(source):
            if isinstance(content, str):
                yield content
            elif not senders or content.is_from(senders):
                body = content.body()
                unreadable += body is None
                yield body or ""
            read = min(read + size, source.size)
            progress.update("Learning", done + read, total)
        done += source.size
    if unreadable:
        progress.note(f"skipped {unreadable:,} mail{'s' * (unreadable > 1)} without plain text")


def _contents(source: Source) -> Iterator[tuple[int, str | Mail]]:
    """The blocks of text or the mails in a file, each with its size."""
    with opened(source.path) as (file, _):
        start = file.read(1000)
        is_mail = ".eml" in map(str.lower, source.path.suffixes) or _is_in_maildir(source.path)
        data = (start + file.read()).encode(errors="surrogateescape") if is_mail else b""
    if is_mail:
        yield source.size, Mail(data)
    elif _MBOX_START.match(start):
        with closing(mailbox.mbox(source.path, create=False)) as box:
            if not len(box):
                raise ForetypeError(f"{source.path}: an mbox must be unpacked, and have no BOM")
            yield from ((len(data), Mail(data)) for data in map(box.get_bytes, box.iterkeys()))
    else:
        yield from ((len(block.text), block.text) for block in read_blocks([source], Progress()))
