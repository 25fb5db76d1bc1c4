"""Finds the files of a corpus and opens them, whatever their compression and encoding."""

import bz2
import gzip
import io
import lzma
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from ..errors import ForetypeError
from ..progress import Progress
from ..text.encoding import encoding_of

_UNPACKERS: dict[str, Callable[[BinaryIO], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_START = 4096  # bytes that tell text from other data, and UTF-16 from the rest


class NotText(ForetypeError):
    """A file is empty or binary."""


@dataclass(frozen=True)
class Source:
    """One file of a corpus."""

    path: Path
    size: int  # on disk
    weight: float = 1
    repeat: int = 1
    family: str = ""  # sources that share a family count as one witness for a word
    informal: bool = False  # full of typos, so it cannot vouch for a rare word


def find_sources(paths: Iterable[Path], progress: Progress) -> list[Source]:
    """The given files, and the text files in the given folders, hidden ones apart."""
    found: dict[Path, Source] = {}
    for path in paths:
        files = list(_text_files(path, progress)) if path.is_dir() else [_checked(path)]
        if not files:
            raise ForetypeError(f"{path}: the folder holds no text files")
        for file in files:
            found.setdefault(file.resolve(), Source(file, file.stat().st_size))
    return list(found.values())


def _text_files(folder: Path, progress: Progress) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _text_files(path, progress)
        elif path.is_file():
            try:
                yield _checked(path)
            except NotText as reason:
                progress.note(f"skipped {reason}")


def _checked(path: Path) -> Path:
    """Bad files are refused before any long work begins."""
    if path.exists() and not path.is_file():
        raise ForetypeError(f"{path}: not a regular file; save the text to a file first")
    with opened(path):
        return path


@contextmanager
def opened(path: Path) -> Iterator[tuple[TextIO, Callable[[], int]]]:
    """The file's text, and a function that says how many of its bytes on disk are read.

    Bytes that are not UTF-8 come as surrogates: no look at a file's start can rule them out.
    """
    with path.open("rb") as raw:
        try:
            unpack = _UNPACKERS.get(path.suffix.lower())
            data = unpack(raw) if unpack else raw
            start = data.read(_START)
            data.seek(0)
            encoding = encoding_of(start)
            if not start or encoding is None:
                raise NotText(f"{path}: {'not a text file' if start else 'the file is empty'}")
            if encoding.lower() == "utf-16":
                yield io.TextIOWrapper(data, encoding, "replace"), raw.tell
            else:
                yield io.TextIOWrapper(data, "utf-8-sig", "surrogateescape"), raw.tell
        except EOFError:
            raise ForetypeError(f"{path}: the archive is truncated") from None
        except (lzma.LZMAError, zlib.error, OSError) as error:
            cause = os.strerror(code) if (code := getattr(error, "errno", 0)) else None
            raise ForetypeError(f"{path}: {cause or f'the archive is damaged ({error})'}") from None
