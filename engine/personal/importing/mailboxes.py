"""The ways in which programs store mail: how each is recognised, and its mails are read."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import BinaryIO

from ...text.any_language import any_of

type Splitter = Callable[[BinaryIO], Iterator[bytes]]

START = 65_536  # bytes that hold the headers of any mail
_MOST = 32_000_000  # bytes of one mail that are read: beyond them lie attachments
_READ = 1_000_000

_BLANK = rb"(?:\xef\xbb\xbf)?[\s\x01]*"
_FIELD = rb"[!-9;-~]+:.*\n(?:[ \t].*\n)*+"
# Some dialects leave "From " in a body as it is, so only the headers below show a separator.
_SEPARATOR = rb"From(?:(?: .*\d\d:\d\d.*| ?\r?)\n(?=%b)| .*\n(?=%b%b))" % (_FIELD, _FIELD, _FIELD)
_MBOX = re.compile(_BLANK + _SEPARATOR)
_NEXT_MAIL = re.compile(rb"\n" + _SEPARATOR)
_EMLX = re.compile(rb"\d+ *\r?\n" + _FIELD)
_HEADERS = re.compile(rb"%b((?:%b)+)" % (_BLANK, _FIELD))
_BY_A_PROGRAM = re.compile(
    rb"^(?:received|return-path|message-id|mime-version|dkim-signature|from(?=:.*@)):",
    re.IGNORECASE | re.MULTILINE,
)


def splitter_for(path: Path, start: bytes) -> Splitter | None:
    """What reads the mails of a file that begins with `start`. None if it holds none."""
    if _MBOX.match(start):
        return _mbox
    if _EMLX.match(start) and (".emlx" in path.suffixes or _BY_A_PROGRAM.search(start)):
        return _emlx
    if not (headers := _HEADERS.match(start)):
        return None
    is_placed = path.suffix.lower() == ".eml" or _holds_maildir_mail(path.parent)
    return _single if is_placed or _BY_A_PROGRAM.search(headers[1]) else None


def exported_mail(text: str) -> bytes | None:
    """The mail in a text that a program saved or printed, as Outlook does, with its own headers."""
    if not (found := _exported_headers().match(text)):
        return None
    head = f"From: {found[1]}\nSubject: {' '.join(found[2].split())}\n\n"
    return (head + text[found.end() :]).encode(errors="replace")


@cache
def _exported_headers() -> re.Pattern[str]:
    """The sender, and the block of other headers that must follow."""
    senders, others = any_of("mail", "senders"), any_of("mail", "headers")
    header = r"[ ]?:(.*)\n(?:[ \t].*\n)*"
    return re.compile(rf"(?i)\s*(?:{senders}){header}((?:{others}){header}(?:.+\n)*)")


def is_maildir(folder: Path) -> bool:
    return (folder / "cur").is_dir() and (folder / "new").is_dir()


@lru_cache(256)
def is_mail_store(folder: Path) -> bool:
    """Whether a mail program keeps it. Its other files are indexes, filters or attachments."""
    return (
        is_maildir(folder)
        or folder.suffix in (".mbox", ".sbd")  # Apple Mail's and Thunderbird's
        or any(folder.glob("*.msf"))
        or (folder / ".mh_sequences").exists()
    )


@lru_cache(256)
def _holds_maildir_mail(folder: Path) -> bool:
    return folder.name in ("cur", "new") and is_maildir(folder.parent)


def _single(file: BinaryIO) -> Iterator[bytes]:
    data = file.read(START)
    if len(data) == START:  # `read` reserves all that is asked for, which is slow
        data += file.read(_MOST)
    yield data.removeprefix(b"\xef\xbb\xbf").lstrip()


def _emlx(file: BinaryIO) -> Iterator[bytes]:
    """Apple Mail writes the mail's length, the mail, and a property list."""
    yield file.read(min(int(file.readline(20)), _MOST))


def _mbox(file: BinaryIO) -> Iterator[bytes]:
    """In bounded memory, and from an archive too, which the standard library cannot do."""
    unread = file.read(_READ)
    first = _MBOX.match(unread)
    mail, unread = b"", unread[first.end() if first else 0 :]
    while unread:
        more, done = file.read(_READ), 0
        # A separator near the end is left for the next round, when its headers are whole.
        limit = len(unread) - START if more else len(unread)
        for separator in _NEXT_MAIL.finditer(unread):
            if separator.start() >= limit:
                break
            yield mail + unread[done : separator.start()]
            mail, done = b"", separator.end()
        limit = max(limit, done)
        mail += unread[done:limit] if len(mail) < _MOST else b""
        unread = unread[limit:] + more
    yield mail
