"""A file's bytes as text and back, such that text left alone becomes the same bytes."""

import hashlib
import stat
from pathlib import Path
from typing import BinaryIO, NamedTuple

from foretype.engine.errors import ForetypeError
from foretype.engine.text.encoding import encoding_of

from .overwriting import overwrite

LARGEST_MB = 50
_LARGEST = LARGEST_MB << 20
_SAMPLE = 1 << 16
_BOM = "\ufeff"


class Document(NamedTuple):
    """Where and how a text is stored."""

    path: Path | None = None
    encoding: str = "utf-8"
    bom: bool = False
    fingerprint: str | None = None  # of the file as last read or written; None if there was none

    @property
    def name(self) -> str:
        return self.path.name if self.path else "untitled"

    def encode(self, text: str) -> bytes:
        return (_BOM * self.bom + text).encode(self.encoding, _errors(self.encoding))

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite something that the editor has not seen."""
        return self.path is not None and fingerprint_of(self.path) not in (None, self.fingerprint)

    def save(self, content: bytes, private: bool) -> "Document":
        """A private text's new file is for its owner alone."""
        if self.path:
            overwrite(self.path, content, 0o600 if private else 0o666)
        return self._replace(fingerprint=_fingerprint(content))


def open_document(path: Path) -> tuple[Document, str]:
    """A file and its text. One that does not exist yet is empty."""
    if not is_file(path):
        return Document(path), ""
    _check_size(path.stat().st_size, path)
    with path.open("rb") as file:
        return read_document(file, path)


def read_document(stream: BinaryIO, path: Path | None = None) -> tuple[Document, str]:
    content = stream.read(_LARGEST + 1)
    name = path or "standard input"
    _check_size(len(content), name)
    encoding = _encoding(content)
    if not encoding or (encoding.startswith("utf-16") and len(content) % 2):
        raise ForetypeError(f"{name}: not a text file")
    text = content.decode(encoding, _errors(encoding))
    document = Document(path, encoding, text.startswith(_BOM), _fingerprint(content))
    return document, text.removeprefix(_BOM)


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
    """A codec that leaves a byte order mark in the text, and so writes the same order back."""
    # Detection would slow every start, and takes ASCII or one broken byte for Windows-1252.
    is_utf8 = _is_mostly_utf8(content)
    if is_utf8 and b"\0" not in content:
        return "utf-8"
    encoding = (encoding_of(content[:_SAMPLE]) or "").lower().removesuffix("-sig")
    if encoding == "utf-16":
        return "utf-16-be" if content.startswith(b"\xfe\xff") else "utf-16-le"
    return "utf-8" if encoding and is_utf8 else encoding or None


def _is_mostly_utf8(content: bytes) -> bool:
    """Whether, of what is not ASCII, at least as many characters are whole as bytes are broken."""
    text = content.decode("utf-8", "ignore")
    broken = len(content) - len(text.encode())
    return not broken or broken <= len(text) - len(text.encode("ascii", "ignore"))


def _errors(encoding: str) -> str:
    """The error handler that carries broken bytes through unchanged."""
    return "surrogatepass" if encoding.startswith("utf-16") else "surrogateescape"
