"""One mail: who sent it, and what they wrote above their signature."""

import email
import re
from collections.abc import Iterator
from copy import copy
from email.message import Message
from functools import cache, cached_property, lru_cache

from ...text.any_language import any_of
from ...text.encoding import encoding_of
from .html import plain_text

_HEADERS_END = re.compile(rb"\n\r?\n")
_HEADER = re.compile(
    rb"\n(from|to|subject|date|message-id|delivered-to|auto-submitted|x-spam-flag)[ \t]*:"
    rb"(.*(?:\n[ \t].*)*)",
    re.IGNORECASE,
)
_CONTENT_HEADER = re.compile(rb"\ncontent-.*(?:\n[ \t].*)*", re.IGNORECASE)
_ASIDE = re.compile(r'"[^"]*"(?!@)|\([^)]*\)')  # a name or a comment, which may look like anything
_ADDRESS = re.compile(r"(?:<|\[mailto:)\s*([^<>\s\]]+)|([^<>\s,;]+@[^<>\s,;]+)(?!.*<)", re.DOTALL)
_FLOWING = re.compile(r"^(?!>|-- $)(.*) \n(?![>\n]|-- $)", re.MULTILINE)
# An mbox puts ">" before a line that starts with "From ". Next to a quoted line, it is a quote.
_ESCAPED = re.compile(r"^(>.*\n)?>(?=From .*$(?!\n>))", re.MULTILINE)

_parse_headers = lru_cache(64)(email.message_from_bytes)  # one program always writes the same


class StoredMail:
    def __init__(self, data: bytes, encoding: str | None = None) -> None:
        """`encoding` is for a mail that names none, or none that exists."""
        self._head, *rest = _HEADERS_END.split(b"\n" + data, maxsplit=1)
        self._rest, self._encoding = b"".join(rest), encoding

    @cached_property
    def sender(self) -> str:
        """Empty if the mail names none."""
        return address_in(self._headers.get("from", ""))

    @property
    def was_received(self) -> bool:
        """Whether it was delivered to someone else than its sender."""
        return address_in(self._headers.get("delivered-to", self.sender)) != self.sender

    @property
    def is_automatic(self) -> bool:
        """Notices and spam can bear the user's address too."""
        said = (self._headers.get(name, "no") for name in ("auto-submitted", "x-spam-flag"))
        return any(not value.lower().startswith("no") for value in said)

    @property
    def identity(self) -> str:
        """The same for the copies of a mail in several folders."""
        others = " ".join(self._headers.get(name, "") for name in ("date", "to", "subject"))
        return "mail " + (self._headers.get("message-id") or others)

    def body(self) -> str | None:
        """None if no text can be read. Quotes and forwarded mails remain."""
        try:
            text = "\n".join(self._texts(self._parsed()))
        except RecursionError, ValueError:  # parts nested too deep, or a parameter with no codec
            return None
        if not text.strip():
            return None
        if "\n>From " in f"\n{text}":
            text = _ESCAPED.sub(lambda found: found[0] if found[1] else "", text)
        return _signature().split(f"\n{text}", maxsplit=1)[0]

    @cached_property
    def _headers(self) -> dict[str, str]:
        """Most mail is judged by these alone, and parsing all of it would take far longer."""
        found = _HEADER.findall(self._head)
        return {
            n.decode().lower(): value.decode(errors="replace").strip() for n, value in found[::-1]
        }

    def _parsed(self) -> Message:
        """The parser goes line by line, so it gets no more lines than it must."""
        # The newer policies are slower still, and raise on some malformed headers.
        head = b"".join(_CONTENT_HEADER.findall(self._head)).lstrip() + b"\n\n"
        if b"multipart/" in head.lower():
            return email.message_from_bytes(head + self._rest)
        message = copy(_parse_headers(head))
        message.set_payload(self._rest.decode("ascii", "surrogateescape"))
        return message

    def _texts(self, part: Message) -> Iterator[str]:
        """The text of each part, except for attachments and enclosed mails."""
        if part.get_content_disposition() == "attachment":
            return
        if part.get_content_maintype() == "multipart" and part.is_multipart():
            texts = (self._texts(one) for one in part.get_payload() if isinstance(one, Message))
            if part.get_content_subtype() == "alternative":  # the plainest comes first
                yield next(filter(str.strip, map("\n".join, texts)), "")
            else:
                yield from map("\n".join, texts)
        elif part.get_content_type() in ("text/plain", "text/html") and not part.get_filename():
            text = self._decoded(part).replace("\r\n", "\n")
            if part.get_content_subtype() == "html":
                text = plain_text(text)
            elif str(part.get_param("format")).lower() == "flowed":  # a last space joins a line
                joined = r"\1" if str(part.get_param("delsp")).lower() == "yes" else r"\1 "
                text = _FLOWING.sub(joined, text)
            yield text

    def _decoded(self, part: Message) -> str:
        """Mail programs often declare too little, and say Latin-1 for Windows-1252."""
        data = part.get_payload(decode=True)
        assert isinstance(data, bytes)
        declared = part.get_content_charset("utf-8")
        try:
            return data.decode("cp1252" if declared == "iso-8859-1" else declared)
        except LookupError, ValueError:
            return data.decode(self._encoding or encoding_of(data) or "utf-8", "replace")


def address_in(field: str) -> str:
    """In lower case, and without a "+tag". A name alone stands for itself.

    The standard library finds none in "me@example.org <me@example.org>", which is common.
    """
    found = _ADDRESS.search(_ASIDE.sub(" ", field[:1000]))
    address = (found[1] or found[2]) if found else " ".join(field.strip('" ').split())
    return re.sub(r"\+[^@]*@", "@", address.lower())


@cache
def _signature() -> re.Pattern[str]:
    """All from here on was added by a program."""
    footers = any_of("mail", "footers")
    return re.compile(rf"\n(?:-- ?|_{{20,}}\s*|(?:{footers}) .{{,30}})$", re.MULTILINE)
