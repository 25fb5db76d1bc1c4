"""Sorts the files to learn from into notes and mail, and notes why the others are skipped."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...corpus.blocks import read_blocks
from ...corpus.sources import CorpusFile, NotText, files_in, text_source, unpacked
from ...errors import ForetypeError
from ...progress import Progress
from .mail import StoredMail
from .mailboxes import START, Splitter, exported_mail, is_mail_store, is_maildir, splitter_for

_NAMED = 5  # of a folder's files that are no text; the others are counted
_GIT_LOG = re.compile(r"\s*commit [0-9a-f]{7,64}\b.*\n(?:Merge: .*\n)?Author: ")


@dataclass(frozen=True)
class ImportRules:
    senders: Sequence[str] = ()  # with any, only their mail is read
    encoding: str | None = None
    is_barred: Callable[[Path], bool] = lambda _: False  # never read
    is_private: Callable[[Path], bool] = lambda _: False  # read only if it is mail, or named


class Mailbox(NamedTuple):
    """A file with one mail or many."""

    path: Path
    size: int
    split: Splitter


class Survey:
    def __init__(self, paths: Sequence[Path], rules: ImportRules, progress: Progress) -> None:
        self.notes: list[CorpusFile] = []
        self.mailboxes: list[Mailbox] = []
        self.skipped: Counter[tuple[str, str]] = Counter()  # by what it is, and the reason
        self._rules, self._progress = rules, progress
        self._seen: set[tuple[int, int]] = set()
        for path in sorted(paths, key=Path.is_dir):  # a file that is named is read as such
            if path.is_dir():
                self._add_folder(path)
            else:
                self._add(path, None)

    def mails(self, stage: str) -> Iterator[StoredMail]:
        total, done = sum(box.size for box in self.mailboxes), 0
        for path, size, split in self.mailboxes:
            with unpacked(path) as (file, position):
                for data in split(file):
                    yield StoredMail(data, self._rules.encoding)
                    self._progress.update(stage, done + position(), total)
            done += size

    def _add_folder(self, folder: Path) -> None:
        files, unread = list(files_in(folder, is_maildir)), []  # a Maildir hides ".Sent"
        for number, path in enumerate(files):
            try:
                self._add(path, folder)
            except NotText as reason:
                unread.append(str(reason))
                if len(unread) <= _NAMED:
                    self._progress.note(f"skipped {reason}")
                else:
                    self.skipped["more file", "without plain text"] += 1
            except PermissionError:
                self.skipped["file", "without the right to read"] += 1
            self._progress.update("Looking", number, len(files))
        if len(unread) == len(files):
            example = f" ({unread[0]})" if unread else ""
            raise ForetypeError(f"{folder}: the folder holds no text files{example}")

    def _add(self, path: Path, folder: Path | None) -> None:
        """`folder` is the one that the user named, unless they named the file."""
        status, rules = path.stat(), self._rules
        if (status.st_dev, status.st_ino) in self._seen:
            return
        self._seen.add((status.st_dev, status.st_ino))
        if rules.is_barred(path):
            self.skipped["private file", ""] += 1
            return
        with unpacked(path) as (file, _):
            split = splitter_for(path, file.read(START))
        if split:
            self.mailboxes.append(Mailbox(path, status.st_size, split))
        elif folder and any(is_mail_store(folder / up) for up in path.relative_to(folder).parents):
            self.skipped["file", "beside the mail"] += 1
        elif folder and rules.is_private(path):
            self.skipped["private file", ""] += 1
        else:
            self._add_text(path)

    def _add_text(self, path: Path) -> None:
        source = None
        with suppress(NotText) if self._rules.senders else nullcontext():
            source = text_source(path, self._rules.encoding)
        start = _start_of(source) if source else ""
        if source and exported_mail(start):
            self.mailboxes.append(Mailbox(path, source.size, partial(_exported, source)))
        elif not source or self._rules.senders:
            self.skipped["file", "with no mail"] += 1
        elif _GIT_LOG.match(start):
            raise NotText(
                f"{path}: a Git log may hold others' words; "
                "learn what `git log --author=YOU --format=%B` prints"
            )
        else:
            self.notes.append(source)


def _start_of(source: CorpusFile) -> str:
    return next(read_blocks([source], Progress())).text + "\n"


def _exported(source: CorpusFile, _: object) -> Iterator[bytes]:
    """The `Splitter` of a mail that was saved as a text, in whatever encoding the system has."""
    if mail := exported_mail(_start_of(source)):
        yield mail
