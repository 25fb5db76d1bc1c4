"""Between the protocol's positions and indexes in the text. No key costs a pass over the text."""

import re

import numpy as np
from lsprotocol.types import Position, Range

from foretype.engine.writing.buffer import Buffer
from foretype.engine.writing.history import Edit

_LINE_END = re.compile(r"\r\n?|\n")
# For each position encoding, the codec and how many of its bytes make a unit.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Lines:
    def __init__(self, buffer: Buffer, encoding: str) -> None:
        self._buffer = buffer
        self._codec, self._unit = _CODECS[encoding]
        self._starts = np.array([0, *self._starts_within(1, len(buffer.text))])
        buffer.on_edit = self._follow

    def index(self, position: Position) -> int:
        """One past the end of its line, or of the text, stands for that end."""
        text, starts = self._buffer.text, self._starts
        if position.line >= len(starts):
            return len(text)
        start = int(starts[position.line])
        end = int(starts[position.line + 1]) if position.line + 1 < len(starts) else len(text)
        before = text[start : min(end, start + position.character)].rstrip("\r\n")
        if not before.isascii():
            units = before.encode(self._codec)[: position.character * self._unit]
            before = units.decode(self._codec, "ignore")  # half a character is none
        return start + len(before)

    def span(self, place: Range) -> tuple[int, int]:
        start, end = self.index(place.start), self.index(place.end)
        return min(start, end), max(start, end)

    def position(self, index: int) -> Position:
        line = int(self._starts.searchsorted(index, "right")) - 1
        before = self._buffer.text[self._starts[line] : index]
        units = len(before) if before.isascii() else len(before.encode(self._codec)) // self._unit
        return Position(line, units)

    def range(self, start: int, end: int) -> Range:
        return Range(self.position(start), self.position(end))

    def _follow(self, edit: Edit) -> None:
        first, starts = max(1, edit.start), self._starts
        kept, resumed = starts.searchsorted([first, edit.start + len(edit.old) + 1])
        added = np.array(self._starts_within(first, edit.start + len(edit.new)), starts.dtype)
        shifted = starts[resumed:] + (len(edit.new) - len(edit.old))
        self._starts = np.concatenate([starts[:kept], added, shifted])

    def _starts_within(self, first: int, last: int) -> list[int]:
        ends = _LINE_END.finditer(self._buffer.text, first - 1, last + 1)
        return [end.end() for end in ends if end.end() <= last]
