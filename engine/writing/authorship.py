"""Tells what the writer typed, when another editor reports only how the text changed.

Short insertions in a row are typed. Any other is pasted, reloaded or a formatter's, except where it
puts back what the writer had typed: wrapping, moving and redoing all delete and insert again.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from .buffer import Buffer, Change
from .origins import Origin

SHORT = 4  # characters other than white space; editors merge keys that come close together
_LONGEST_MOVE = 200  # characters that an editor takes to the next line along with a key
_TYPED = re.compile(re.escape(bytes([Origin.TYPED])) + b"+")
_CHUNK = re.compile(r"\S+")


class Authorship:
    def __init__(self, buffer: Buffer) -> None:
        self._buffer = buffer
        self._last_key: Change | None = None
        self._deleted: list[str] = []  # typed lines, without their white space
        # The lengths of the text before and after all that was put in without being typed.
        self._untouched: tuple[int, int] | None = None

    def apply(self, change: Change) -> None:
        if key := self._key_after_move(change):
            self._replace(change._replace(new=change.new[: -len(key)]))
            self.settle()
            change = Change(self._buffer.cursor, self._buffer.cursor, key)
        self._replace(change)

    def mark(self, start: int, end: int, origin: Origin = Origin.TYPED) -> None:
        self._buffer.origins[start:end] = bytes([origin]) * (end - start)

    def settle(self) -> None:
        """Find the typed text that was deleted and has come back."""
        if self._deleted and self._untouched:
            text, (before, after) = self._buffer.text, self._untouched
            for start, end in _places(self._deleted, text[before : len(text) - after]):
                self.mark(before + start, before + end)
        self._deleted, self._untouched = [], None

    def restart(self) -> None:
        """Forget what was typed so far: it has been learnt, or must never be."""
        self._last_key, self._deleted, self._untouched = None, [], None

    def _replace(self, change: Change) -> None:
        (start, end, new), buffer = change, self._buffer
        is_key = bool(new) and is_short(new)
        if is_key and start == end and self._follows_last_key(start):
            self.settle()  # the writer types again, so any rewriting is over
        self._note_deleted(start, end)
        is_typed = is_key and start > 0 and buffer.origins[start - 1] == Origin.TYPED
        buffer.replace(start, end, new, Origin.TYPED if is_typed else Origin.GIVEN)
        self._last_key = Change(start, buffer.cursor, new) if is_key else None
        if self._untouched or (new and not is_typed):
            following = len(buffer.text) - buffer.cursor
            before, after = self._untouched or (start, following)
            self._untouched = min(before, start), min(after, following)

    def _follows_last_key(self, position: int) -> bool:
        """Whether the last short insertion ends here. If so, it is marked as typed too."""
        # Editors that compare lines report a key a little late if the same letter follows it.
        if not (last := self._last_key) or abs(last.end - position) > SHORT:
            return False
        if follows := self._buffer.text.endswith(last.new, 0, position):
            self.mark(position - len(last.new), position)
        return follows

    def _key_after_move(self, change: Change) -> str:
        """The key within a change that also takes the begun word to a new line."""
        if not 0 < change.end - change.start <= _LONGEST_MOVE:
            return ""
        old, new = _squeezed(self._buffer.text[change.start : change.end]), _squeezed(change.new)
        key = new[len(old) :]
        fits = old and new.startswith(old) and is_short(key) and change.new.endswith(key)
        return key if fits else ""

    def _note_deleted(self, start: int, end: int) -> None:
        for run in _TYPED.finditer(bytes(self._buffer.origins[start:end])):
            lines = self._buffer.text[start + run.start() : start + run.end()].splitlines()
            self._deleted += filter(None, map(_squeezed, lines))


def is_short(text: str) -> bool:
    return len(text) <= _LONGEST_MOVE and len(_squeezed(text)) <= SHORT


def _places(lines: list[str], text: str) -> Iterator[tuple[int, int]]:
    """Where squeezed lines stand in a text, however it is spaced; each with the space after it."""
    chunks = list(_CHUNK.finditer(text))
    starts = [*(chunk.start() for chunk in chunks), len(text)]
    squeezed_starts = list(accumulate((len(chunk[0]) for chunk in chunks), initial=0))

    def place(index: int) -> int:
        chunk = bisect_right(squeezed_starts, index) - 1
        return starts[chunk] + index - squeezed_starts[chunk] if index else 0

    squeezed, end = _squeezed(text), 0
    for line in lines:  # which mostly come back in their order
        if (start := squeezed.find(line, end)) >= 0 or (start := squeezed.find(line)) >= 0:
            end = start + len(line)
            yield place(start), place(end)


def _squeezed(text: str) -> str:
    return "".join(text.split())
