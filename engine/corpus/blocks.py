"""Reads sources in blocks of bounded size, cut where no sentence is harmed."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TextIO

from ..progress import Progress
from ..text.encoding import encoding_of
from ..text.lines import USUAL_WRAP
from .sources import COLOUR_CODE, CorpusFile, opened

BLOCK_SIZE = 2_000_000  # characters
_COLOURS = re.compile(COLOUR_CODE)
_STRAY = re.compile("[\udc80-\udcff]")


class Block(NamedTuple):
    source: int  # its index among the sources
    text: str  # starts with the break before it; a file's first block, with a blank line
    wrap: int | None  # for the encoder: None if every line stands for itself


def read_blocks(
    sources: Sequence[CorpusFile], progress: Progress, stage: str = "Reading"
) -> Iterator[Block]:
    total, done = sum(source.size for source in sources), 0
    for index, source in enumerate(sources):
        strays, wrap, taken_for = 0, None, None
        with opened(source) as (file, position):
            for number, piece in enumerate(_pieces(file)):
                text = _COLOURS.sub("", piece) if "\x1b" in piece else piece
                if count := _strays(text):
                    taken_for = None if source.encoding else _legacy_encoding(text, count)
                    text, strays = _repaired(text, taken_for), strays + count
                if number == 0:
                    wrap = _wrap_width(text)
                yield Block(index, text, wrap)
                progress.update(stage, done + position(), total)
        done += source.size
        if strays:
            bytes_ = "1 byte is" if strays == 1 else f"{strays:,} bytes are"
            progress.note(
                f"{source.path}: {bytes_} not UTF-8, and taken for {taken_for or 'Windows-1252'}; "
                "if that is wrong, give --encoding"
            )


def _pieces(file: TextIO) -> Iterator[str]:
    text = "\n\n"
    while more := file.read(BLOCK_SIZE):
        text += more.replace("\0", "").replace("\x1a", "")
        if len(text) >= BLOCK_SIZE:
            cuts = (text.rfind(gap, len(text) // 2) for gap in ("\n\n", "\n", " "))
            cut = next((cut for cut in cuts if cut > 0), len(text))
            yield text[:cut]
            text = text[cut:]
    yield text.rstrip()


def _strays(text: str) -> int:
    """How many bytes were not UTF-8."""
    try:
        text.encode("utf-16")  # the quickest way to show that there are none
    except UnicodeEncodeError:
        return len(text) - len(text.encode(errors="ignore").decode())
    return 0


def _legacy_encoding(text: str, strays: int) -> str | None:
    """The text's real encoding. None if it is UTF-8 but for some bytes or lines."""
    if strays < 0.8 * (len(text) - len(text.encode("ascii", "ignore"))):  # some fit by chance
        return None
    telling = "\n".join(filter(_STRAY.search, text.split("\n")))
    return encoding_of(telling.encode(errors="surrogateescape"))


def _repaired(text: str, encoding: str | None) -> str:
    if encoding:
        return text.encode(errors="surrogateescape").decode(encoding, "replace")
    from ftfy import fix_encoding  # saves the good UTF-8 around a broken byte

    return "\n".join(
        fix_encoding(line.encode(errors="surrogateescape").decode("sloppy-windows-1252"))
        if _STRAY.search(line)
        else line
        for line in text.split("\n")
    )


def _wrap_width(text: str) -> int | None:
    """How long a wrapped line is at least, or None if this is not hard-wrapped prose.

    In wrapped prose most lines are full: the next line's first word would not have fitted.
    And unlike in a list of messages, full stops fall inside the lines.
    """
    lines = [line.rstrip() for line in text[:50_000].split("\n")]
    pairs = [(line, below.split()[0]) for line, below in pairwise(lines) if line and below]
    if not pairs:
        return None
    width = sorted(len(line) for line, _ in pairs)[len(pairs) * 9 // 10]
    full = sum(len(line) + 1 + len(word) > 0.9 * width for line, word in pairs)
    run_on = sum(line[-1] not in ".?!" for line, _ in pairs)
    is_prose = sum(line.count(". ") + line.endswith(".") for line in lines) >= len(pairs) / 20
    if 30 <= width <= 100 and min(full, run_on) >= 0.6 * len(pairs) and is_prose:
        return min(USUAL_WRAP, width * 2 // 3)
    return None
