"""Which codec reads a file's bytes, such that writing gives the same bytes back."""

import codecs

from foretype.engine.text.encoding import encoding_of

BOM = "\ufeff"
_SAMPLE = 1 << 16


def detect(content: bytes) -> str | None:
    """The encoding, or None for a file that is no text."""
    # Detection would slow every start, and takes ASCII or one broken byte for another encoding.
    is_utf8 = _is_mostly_utf8(content)
    if is_utf8 and b"\0" not in content:
        return "utf-8"
    sample = content[:_SAMPLE]
    encoding = (encoding_of(sample) or "").lower()
    is_marked = encoding in ("utf-16", "utf-32")
    if is_marked or (_is_wide(encoding) and _has_wide_spaces(sample, encoding)):
        return encoding
    if is_utf8 and encoding_of(sample.replace(b"\0", b" ")):  # a pasted NUL makes no binary file
        return "utf-8"
    # Only lines that are not ASCII tell the other encodings apart, and they may come late.
    telling = (line for line in content.splitlines(keepends=True) if not line.isascii())
    return encoding_of(b"".join(telling)[:_SAMPLE].replace(b"\0", b" "))


def exact_codec(encoding: str, content: bytes) -> str:
    """A codec that leaves a byte order mark in the text, and so writes the same order back."""
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-be" if content.startswith(BOM.encode(f"{name}-be")) else f"{name}-le"
    return name


def _is_wide(encoding: str) -> bool:
    return encoding.startswith(("utf-16", "utf-32"))


def _has_wide_spaces(sample: bytes, encoding: str) -> bool:
    """One NUL among narrow letters is enough for the detector to take them for UTF-16."""
    return 2 * sample.decode(encoding, "ignore").count(" ") >= sample.count(b" ")


def _is_mostly_utf8(content: bytes) -> bool:
    """Whether, of what is not ASCII, at least as many characters are whole as bytes are broken."""
    text = content.decode("utf-8", "ignore")
    broken = len(content) - len(text.encode())
    return not broken or broken <= len(text) - len(text.encode("ascii", "ignore"))


def error_handler(encoding: str) -> str:
    """The error handler that carries broken bytes through unchanged."""
    return "surrogatepass" if _is_wide(encoding) else "surrogateescape"
