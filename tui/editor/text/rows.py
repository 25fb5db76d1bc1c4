"""Soft wrap: lines become rows, broken at word boundaries. Only rows in use are laid out."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from foretype.engine.writing import motions
from foretype.engine.writing.buffer import Buffer
from foretype.engine.writing.history import Edit

from .columns import fitting, glyphs, is_plain, width_of

_LINE_ENDS = ("\n", "\r\n")
_FIRST_IDEOGRAPH, _LAST_IDEOGRAPH = "\u3040", "\u9fff"  # kana too, but not their punctuation


class Row(NamedTuple):
    """Shows `text[start:end]`, and holds the cursor positions from `start` up to `following`."""

    start: int
    end: int
    following: int  # past the text's length in the last row

    @property
    def wraps(self) -> bool:
        return self.end == self.following


def row_from(text: str, start: int, width: int) -> Row:
    """The row that begins at `start`. One space may hang in the column after `width`."""
    ahead = text[start : start + width + 2].partition("\n")[0]
    if not is_plain(ahead):
        return _measured_row(text, start, width)
    if len(ahead) <= width:
        return Row(start, start + len(ahead), start + len(ahead) + 1)
    end = start + (ahead.rfind(" ", 0, width + 1) + 1 or width)
    return Row(start, end, end)


def _measured_row(text: str, start: int, width: int) -> Row:
    gap = None  # the last place where the row may break
    for position, _, column in glyphs(text, start):
        first = text[position]
        if _FIRST_IDEOGRAPH <= first <= _LAST_IDEOGRAPH and position > start:
            gap = position  # these scripts have no spaces
        elif first in " \t":
            gap = position + 1 if column <= width + 1 else gap
        elif first in "\r\n" and text.startswith(_LINE_ENDS, position):
            return Row(start, position, motions.right(text, position))
        if column > width:
            end = gap or (position if position > start else motions.right(text, start))
            return Row(start, end, end)
    return Row(start, len(text), len(text) + 1)


class Rows:
    """The rows of a buffer. Their starts are remembered, so that a huge line stays quick."""

    def __init__(self, buffer: Buffer, width: int = 79) -> None:
        self._buffer = buffer
        self.width = width
        self._starts: dict[int, list[int]] = {}  # by the start of their line
        buffer.on_edit = self._forget

    def resize(self, width: int) -> None:
        if width != self.width:
            self.width, self._starts = width, {}

    def at(self, position: int) -> Row:
        text = self._buffer.text
        line = motions.line_start(text, position)
        starts = self._starts.setdefault(line, [line])
        row = row_from(text, starts[bisect_right(starts, position) - 1], self.width)
        while row.following <= position:
            starts.append(row.following)
            row = row_from(text, row.following, self.width)
        return row

    def downwards(self, position: int) -> Iterator[Row]:
        text, row = self._buffer.text, self.at(position)
        yield row
        while row.following <= len(text):
            row = row_from(text, row.following, self.width)
            yield row

    def away(self, position: int, count: int) -> Row:
        """The row `count` rows below that of `position`, or above if negative, within the text."""
        row = self.at(position)
        for _ in range(abs(count)):
            neighbour = row.following if count > 0 else row.start - 1
            if not 0 <= neighbour <= len(self._buffer.text):
                break
            row = self.at(neighbour)
        return row

    def column(self, position: int) -> int:
        return width_of(self._buffer.text[self.at(position).start : position])

    def position(self, row: Row, column: int) -> int:
        text = self._buffer.text
        last = motions.left(text, row.end) if row.wraps else row.end
        return row.start + fitting(text[row.start : last], column)

    def _forget(self, edit: Edit) -> None:
        line = motions.line_start(self._buffer.text, edit.start)
        starts = self._starts.get(line, [line])
        # A shortened word may move up a row, and a long one decides the break before that.
        del starts[max(1, bisect_right(starts, edit.start) - 3) :]
        self._starts = {line: starts}
