"""Which rows are in view, and the movements that depend on them."""

from itertools import islice

from foretype.engine.writing.buffer import Buffer

from .rows import Row, Rows


class Viewport:
    def __init__(self, buffer: Buffer) -> None:
        self._buffer = buffer
        self._rows = Rows(buffer)
        self._top = 0  # a position in the first row
        self._height = 23
        self._goal = (-1, 0)  # where the last vertical move ended, and the column it aimed for

    def show(self, width: int, height: int) -> list[Row]:
        """The rows in view, after scrolling as little as will show the cursor."""
        self._rows.resize(width)
        self._height = height
        cursor = self._buffer.cursor
        self._top = min(self._top, cursor)
        rows = list(islice(self._rows.downwards(self._top), height))
        # One row always stays beneath the cursor, so that suggestions never make the text scroll.
        lowest = max(0, height - 2)
        if rows[: lowest + 1][-1].following <= cursor:
            self._top = self._rows.away(cursor, -lowest).start
            rows = list(islice(self._rows.downwards(self._top), height))
        return rows

    def in_view(self) -> tuple[int, int]:
        """The range of the text that the next picture will show."""
        rows = self.show(self._rows.width, self._height)
        return rows[0].start, rows[-1].end

    def by_rows(self, count: int) -> int:
        """The position `count` rows from the cursor, in the column where such moves began."""
        cursor = self._buffer.cursor
        column = self._goal[1] if self._goal[0] == cursor else self._rows.column(cursor)
        row = self._rows.away(cursor, count)
        if row == self._rows.at(cursor):
            return row.end if count > 0 else 0
        self._goal = (self._rows.position(row, column), column)
        return self._goal[0]

    def by_page(self, direction: int) -> int:
        count = direction * max(1, self._height - 2)
        self._top = self._rows.away(min(self._top, self._buffer.cursor), count).start
        return self.by_rows(count)
