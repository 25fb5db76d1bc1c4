"""Learns from files that exist already: notes, single mails, mbox files and Maildirs."""

import mailbox
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from ..corpus.blocks import read_blocks
from ..corpus.sources import Source, find_sources, opened
from ..errors import ForetypeError
from ..progress import Progress
from .batching import batches
from .mail import Mail
from .passages import learn_texts
from .profile import Profile

_BATCH = 2_000_000  # characters gathered before they are learnt
_MAIL_START = re.compile(  # headers, among them one that only a mail program writes
    r"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*(?i:received|return-path|message-id|mime-version):"
)
_MBOX_START = re.compile(r"From \S+ .*\d\d:\d\d.*\n[\w-]+:")


def learn_files(
    profile: Profile,
    paths: Sequence[Path],
    language_of: Callable[[str], str],
    senders: list[str],
    is_private: Callable[[Path], bool],
    progress: Progress,
) -> Counter[str]:
    """Returns the number of new sentences in each language. `senders`, if any, filter mail."""
    found = _sources(paths, progress)
    sources = [source for source in found if not is_private(source.path)]
    if private := len(found) - len(sources):
        progress.note(f"skipped {private:,} private file{'s' * (private > 1)}")
    learnt: Counter[str] = Counter()
    for batch in batches(_texts(sources, senders, progress), _BATCH):
        learnt.update(learn_texts(profile, batch, language_of))
    return learnt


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
        is_eml = ".eml" in map(str.lower, source.path.suffixes)
        is_mail = is_eml or _is_in_maildir(source.path) or _MAIL_START.match(start)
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
