"""How text fills a terminal's columns."""

import re
from collections.abc import Iterator
from functools import lru_cache

from foretype.engine.text.width import TAB_STOP, columns
from foretype.engine.writing.motions import CHARACTER

from ...printable import printable

# Latin, Cyrillic and common punctuation take one column a code point, and need no measuring.
is_plain = re.compile(r"[ -~\xa0-\xac\xae-\u02ff\u0400-\u0482\u2010-\u2027€→│]*").fullmatch


def glyphs(text: str, start: int = 0) -> Iterator[tuple[int, str, int]]:
    """For each character of a row: its position, what is drawn, and the column after it."""
    column = 0
    for character in CHARACTER.finditer(text, start):
        glyph, width = _glyph(character[0], column % TAB_STOP)
        column += width
        yield character.start(), glyph, column


@lru_cache(1 << 16)
def _glyph(character: str, past_tab_stop: int) -> tuple[str, int]:
    glyph = " " * (TAB_STOP - past_tab_stop) if character == "\t" else printable(character)
    if not columns(glyph):  # the cursor must not stop at something that isn't there
        glyph = " " + glyph if CHARACTER.fullmatch(" " + glyph) else " "
    return glyph, columns(glyph)


def drawn(text: str) -> str:
    return text if is_plain(text) else "".join(glyph for _, glyph, _ in glyphs(text))


def width_of(text: str) -> int:
    return len(text) if is_plain(text) else max((end for _, _, end in glyphs(text)), default=0)


def fitting(text: str, width: int) -> int:
    """How many code points of `text` fit in `width` columns."""
    if is_plain(text):
        return max(0, min(width, len(text)))
    return next((position for position, _, end in glyphs(text) if end > width), len(text))


def shortened(text: str, width: int, keep_end: bool = False) -> str:
    if keep_end:
        return shortened(text[::-1], width)[::-1]
    return text if width_of(text) <= width else text[: fitting(text, width - 1)] + "…"
