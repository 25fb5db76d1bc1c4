"""What the sender of a mail wrote: its plain body, without quotes or a signature."""

import email
import re
from email.message import Message
from email.utils import getaddresses

from ..text.encoding import encoding_of

# Everything from here on is a signature or someone else's message.
_END = re.compile(
    r"""^(?: --\ ?$
           | _{20,}\s*$
           | -{2,}\ ?(?:Original|Forwarded|Ursprüngliche|Weitergeleitete).*
           | (?:Begin\ forwarded\ message|Anfang\ der\ weitergeleiteten\ Nachricht):
           | \*?(?:From|Von):.*\n\*?(?:Sent|Date|To|Gesendet|Datum|An):
           | (?:On|Am)\ (?=.*[\d@]) .*\ (?:wrote|schrieb.*): (?=[ \t]*\n\s*[^\s>])
           | Sent\ from\ my\ .{,30}$ | Von\ meinem\ .{,30}\ gesendet\.?$ )""",
    re.MULTILINE | re.VERBOSE,
)
# "On Monday, Anna wrote:", which may be wrapped.
_ATTRIBUTION = re.compile(
    r"^(?:(?:On|Am) .*\d.*\n)?.*\b(?:wrote|writes|schrieb.*):[ \t]*\n(?=\s*>)", re.MULTILINE
)


class Mail:
    def __init__(self, data: bytes) -> None:
        # The newer policies are slower, and raise on some malformed headers.
        self._message = email.message_from_bytes(data)

    def is_from(self, addresses: list[str]) -> bool:
        fields = [value for name, value in self._message.raw_items() if name.lower() == "from"]
        senders = {address.lower() for _, address in getaddresses(fields)}
        return not senders.isdisjoint(map(str.lower, addresses))

    def body(self) -> str | None:
        """None if the mail has no plain text that can be decoded. Lines quoted by ">" remain."""
        part = _plain_part(self._message)
        data = part.get_payload(decode=True) if part is not None else None
        if part is None or not isinstance(data, bytes):
            return None
        try:
            text = data.decode(_charset(part, data), "replace")
        except (LookupError, ValueError):
            return None
        text = _END.split(text.replace("\r\n", "\n"), maxsplit=1)[0]
        if str(part.get_param("format")).lower() == "flowed":  # a space at its end joins a line
            gap = "" if str(part.get_param("delsp")).lower() == "yes" else " "
            text = re.sub(r" \n(?![>\n])", gap, text)
        return _ATTRIBUTION.sub("", text)


def _charset(part: Message, data: bytes) -> str:
    """Mail programs often declare too little, and say Latin-1 for Windows-1252."""
    declared = part.get_content_charset("us-ascii")
    if declared == "us-ascii" and not data.isascii():
        return encoding_of(data) or "utf-8"
    return "cp1252" if declared == "iso-8859-1" else declared


def _plain_part(part: Message) -> Message | None:
    """The first, attachments and enclosed mails apart."""
    if part.get_content_disposition() == "attachment":
        return None
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        found = (_plain_part(one) for one in part.get_payload() if isinstance(one, Message))
        return next((plain for plain in found if plain is not None), None)
    return part if part.get_content_type() == "text/plain" else None
