"""A file's bytes as text and back, such that text left alone becomes the same bytes."""

import codecs
import hashlib
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from foretype.engine.errors import ForetypeError

from .decoding import BOM, detect, error_handler, exact_codec
from .overwriting import overwrite

LARGEST_MB = 50
_LARGEST = LARGEST_MB << 20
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
        return (BOM * self.bom + text).encode(self.encoding, error_handler(self.encoding))

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite something that the editor has not seen."""
        return self.path is not None and fingerprint_of(self.path) not in (None, self.fingerprint)

    def is_on_disk(self) -> bool:
        """Whether the file exists, and is as it was last read or written."""
        with suppress(OSError, ForetypeError):
            if self.path and self.fingerprint:
                return fingerprint_of(self.path) == self.fingerprint
        return False

    def save(self, content: bytes, private: bool) -> Document:
        """A private text's new file is for its owner alone."""
        if self.path:
            overwrite(self.path, content, 0o600 if private else self.mode)
        return self._replace(fingerprint=_fingerprint(content))


def open_document(path: Path, encoding: str | None = None) -> tuple[Document, str]:
    """A file and its text. One that does not exist yet is empty."""
    if not is_file(path):
        encoding = codecs.lookup(encoding or "utf-8").name
        return Document(
            path, exact_codec(encoding, b""), bom=encoding != exact_codec(encoding, b"")
        ), ""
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
    if not (encoding := encoding or detect(content)):
        raise ForetypeError(f"{name}: not a text file; if it is one, name its --encoding")
    encoding = exact_codec(encoding, content)
    try:
        text = content.decode(encoding, error_handler(encoding))
        if encoding != "utf-8" and text.encode(encoding, error_handler(encoding)) != content:
            raise UnicodeError  # saving would change bytes that nobody edited
    except UnicodeError:
        raise ForetypeError(f"{name}: not a text file in {encoding}; see --encoding") from None
    cr_lines = "\r" in text and text.count("\r") > 2 * text.count("\n")
    document = Document(
        path, encoding, text.startswith(BOM), _fingerprint(content), cr_lines=cr_lines
    )
    text = text.removeprefix(BOM)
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
