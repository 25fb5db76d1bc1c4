"""A file's bytes as text and back, such that text left alone becomes the same bytes."""

import codecs
import hashlib
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from foretype.engine.errors import ForetypeError
from foretype.engine.text.encoding import encoding_of

from .overwriting import overwrite

LARGEST_MB = 50
_LARGEST = LARGEST_MB << 20
_SAMPLE = 1 << 16
_BOM = "\ufeff"
_SWAPPED_LINE_ENDS = str.maketrans("\r\n", "\n\r")


class Document(NamedTuple):
    """Where and how a text is stored."""

    path: Path | None = None
    encoding: str = "utf-8"
    bom: bool = False
    fingerprint: str | None = None  # of the file as last read or written; None if there was none
    mode: int = 0o666  # the most that a new file with this text allows
    cr_lines: bool = False  # CR alone ends the file's lines, so CR and LF change places in the text

    @property
    def name(self) -> str:
        return self.path.name if self.path else "untitled"

    def encode(self, text: str) -> bytes:
        text = text.translate(_SWAPPED_LINE_ENDS) if self.cr_lines else text
        return (_BOM * self.bom + text).encode(self.encoding, _errors(self.encoding))

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite something that the editor has not seen."""
        return self.path is not None and fingerprint_of(self.path) not in (None, self.fingerprint)

    def is_on_disk(self) -> bool:
        """Whether the file exists, and is as it was last read or written."""
        with suppress(OSError, ForetypeError):
            if self.path and self.fingerprint:
                return fingerprint_of(self.path) == self.fingerprint
        return False

    def save(self, content: bytes, private: bool) -> "Document":
        """A private text's new file is for its owner alone."""
        if self.path:
            overwrite(self.path, content, 0o600 if private else self.mode)
        return self._replace(fingerprint=_fingerprint(content))


def open_document(path: Path, encoding: str | None = None) -> tuple[Document, str]:
    """A file and its text. One that does not exist yet is empty."""
    if not is_file(path):
        encoding = codecs.lookup(encoding or "utf-8").name
        return Document(path, _exact(encoding, b""), bom=encoding != _exact(encoding, b"")), ""
    status = path.stat()
    _check_size(status.st_size, path)
    with path.open("rb") as file:
        document, text = read_document(file, path, encoding)
    # A new file may get another group or ACL, so a text that is not for all is for its owner only.
    shared = status.st_mode & 0o777 if status.st_mode & stat.S_IROTH else 0
    return document._replace(mode=shared | 0o600), text


def read_document(
    stream: BinaryIO, path: Path | None = None, encoding: str | None = None
) -> tuple[Document, str]:
    content = stream.read(_LARGEST + 1)
    name = path or "standard input"
    _check_size(len(content), name)
    if not (encoding := encoding or _encoding(content)):
        raise ForetypeError(f"{name}: not a text file; if it is one, name its --encoding")
    encoding = _exact(encoding, content)
    try:
        text = content.decode(encoding, _errors(encoding))
        if encoding != "utf-8" and text.encode(encoding, _errors(encoding)) != content:
            raise UnicodeError  # saving would change bytes that nobody edited
    except UnicodeError:
        raise ForetypeError(f"{name}: not a text file in {encoding}; see --encoding") from None
    cr_lines = "\r" in text and text.count("\r") > 2 * text.count("\n")
    document = Document(
        path, encoding, text.startswith(_BOM), _fingerprint(content), cr_lines=cr_lines
    )
    text = text.removeprefix(_BOM)
    return document, text.translate(_SWAPPED_LINE_ENDS) if cr_lines else text


def is_file(path: Path) -> bool:
    """Whether `path` exists. Raises if it is something that must not be read or replaced."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
        raise ForetypeError(f"{path}: {kind}, not a file")
    return True


def fingerprint_of(path: Path) -> str | None:
    if not is_file(path):
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, hashlib.sha256).hexdigest()


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _check_size(size: int, name: Path | str) -> None:
    if size > _LARGEST:
        raise ForetypeError(f"{name}: too large to edit; the limit is {LARGEST_MB} MB")


def _encoding(content: bytes) -> str | None:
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


def _exact(encoding: str, content: bytes) -> str:
    """A codec that leaves a byte order mark in the text, and so writes the same order back."""
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-be" if content.startswith(_BOM.encode(f"{name}-be")) else f"{name}-le"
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


def _errors(encoding: str) -> str:
    """The error handler that carries broken bytes through unchanged."""
    return "surrogatepass" if _is_wide(encoding) else "surrogateescape"
