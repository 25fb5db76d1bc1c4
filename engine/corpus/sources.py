"""Finds the files of a corpus and opens them, whatever their compression and encoding."""

import bz2
import codecs
import gzip
import io
import lzma
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from ..errors import ForetypeError
from ..progress import Progress
from ..text.encoding import encoding_of
from .formats import foreign_format

_UNPACKERS: dict[str, Callable[[BinaryIO], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_START = 4096  # bytes that tell text from other data, and UTF-16 from the rest
_CONTROL = bytes([*range(0x09), *range(0x0E, 0x20)])  # which plain text never holds
_ORDER_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
COLOUR_CODE = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\(B)"  # for terminals
_COLOUR_BYTES = re.compile(COLOUR_CODE.encode())


class NotText(ForetypeError):
    """A file is empty, binary or of another format."""


@dataclass(frozen=True)
class CorpusFile:
    """One file of a corpus."""

    path: Path
    size: int  # on disk
    weight: float = 1  # of each of its n-grams
    repeat: int = 1  # how many times it is counted
    family: str = ""  # sources that share a family count as one witness for a word
    informal: bool = False  # full of typos, so it cannot vouch for a rare word
    encoding: str | None = None  # as the user named it


def find_sources(
    paths: Iterable[Path], progress: Progress, encoding: str | None = None
) -> list[CorpusFile]:
    """The given files, and the text files in the given folders, except for hidden ones."""
    found: dict[Path, CorpusFile] = {}
    for path in paths:
        is_folder, sources, skipped = path.is_dir(), [], []
        for file in files_in(path) if is_folder else [path]:
            try:
                sources.append(text_source(file, encoding))
            except NotText as reason:
                if not is_folder:
                    raise
                skipped.append(str(reason))
                progress.note(f"skipped {reason}")
        if not sources:
            example = f" ({skipped[0]})" if skipped else ""
            raise ForetypeError(f"{path}: the folder holds no text files{example}")
        for source in sources:
            found.setdefault(source.path.resolve(), source)
    return list(found.values())


def files_in(folder: Path, is_wanted: Callable[[Path], bool] = lambda _: False) -> Iterator[Path]:
    """At any depth, in order. What is hidden is passed over, unless it `is_wanted`."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        path = folder / entry.name
        if entry.name.startswith(".") and not is_wanted(path):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from files_in(path, is_wanted)
        # `Path.is_file` alone would pass over a file that it may not look at, without a word.
        elif entry.is_file(follow_symlinks=False) or path.is_file():
            yield path


def text_source(path: Path, encoding: str | None) -> CorpusFile:
    """Bad files are refused before any long work begins."""
    source = CorpusFile(path, path.stat().st_size, encoding=encoding)
    with opened(source) as (file, _):
        if name := foreign_format(path, file.read(_START)):
            raise NotText(f"{path}: this is {name}, not plain text; convert it first")
    return source


@contextmanager
def opened(source: CorpusFile) -> Iterator[tuple[TextIO, Callable[[], int]]]:
    """The file's text, and a function that says how many of its bytes on disk are read.

    Bytes that are not UTF-8 come as surrogates: no look at a file's start can rule them out.
    """
    with unpacked(source.path) as (data, position):
        start = data.read(_START)
        data.seek(0)
        if not start:
            raise NotText(f"{source.path}: the file is empty")
        encoding = source.encoding or _unicode_form(source.path, start)
        try:
            if codecs.lookup(encoding).name.startswith("utf-8"):
                yield io.TextIOWrapper(data, "utf-8-sig", "surrogateescape"), position
            else:
                errors = "strict" if source.encoding else "replace"
                yield io.TextIOWrapper(data, encoding, errors), position
        except UnicodeError:
            raise ForetypeError(f"{source.path}: not in {encoding}; check --encoding") from None


@contextmanager
def unpacked(path: Path) -> Iterator[tuple[BinaryIO, Callable[[], int]]]:
    """The file's bytes, and a function that says how many of those on disk are read."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise ForetypeError(f"{path}: not a regular file; save the text to a file first")
    with path.open("rb") as raw:
        try:
            unpack = _UNPACKERS.get(path.suffix.lower())
            yield unpack(raw) if unpack else raw, raw.tell
        except EOFError:
            raise ForetypeError(f"{path}: the archive is truncated") from None
        except (lzma.LZMAError, zlib.error, OSError) as error:
            cause = os.strerror(code) if (code := getattr(error, "errno", 0)) else None
            raise ForetypeError(f"{path}: {cause or f'the archive is damaged ({error})'}") from None


def _unicode_form(path: Path, start: bytes) -> str:
    """UTF-16 or UTF-32 if the file is that, and else UTF-8."""
    start = _COLOUR_BYTES.sub(b"", start)
    if start.translate(None, _CONTROL) == start and not start.startswith(_ORDER_MARKS):
        return "utf-8"  # as most files are, which so need no detection
    if not (encoding := encoding_of(start)):
        raise NotText(f"{path}: not a text file; if it is one, name its --encoding")
    return encoding if encoding.lower().startswith(("utf-16", "utf-32")) else "utf-8"
