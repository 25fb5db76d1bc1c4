"""The text being edited, with its cursor, selection and history."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .history import Edit, History
from .origins import Origin

_COUNTED_AT_ONCE = 1 << 16


class Change(NamedTuple):
    """`new` is to take the place of a range. Once made, it is an `Edit` in the history."""

    start: int
    end: int
    new: str


class Buffer:
    """Line ends stay in `text` as the file has them, so saving changes only what was edited."""

    def __init__(self, text: str = "") -> None:
        self.on_edit: Callable[[Edit], None] = lambda edit: None
        self.reset(text)

    def reset(self, text: str) -> None:
        """Begin again with another text, and no history."""
        self.text = text
        self.origins = bytearray(len(text))
        self.cursor = 0
        self.anchor: int | None = None  # the selection's other end
        self.newline = newline_of(text)
        self.history = History()
        self._words: int | None = None

    @property
    def words(self) -> int:
        """Counted when first asked for, and from then on edit by edit."""
        if self._words is None:
            self._words = count_words(self.text)
        return self._words

    @property
    def selection(self) -> tuple[int, int]:
        """Start and end; both are the cursor if nothing is selected."""
        if self.anchor is None:
            return self.cursor, self.cursor
        return min(self.anchor, self.cursor), max(self.anchor, self.cursor)

    @property
    def selected(self) -> str:
        return "" if self.anchor is None else self.text[slice(*self.selection)]

    def move(self, position: int, anchor: int | None = None) -> None:
        self.cursor, self.anchor = position, anchor
        self.history.end_step()

    def replace(
        self, start: int, end: int, new: str, origin: Origin = Origin.GIVEN, run: str | None = None
    ) -> None:
        """Put `new` in a range's place, and the cursor after it.

        Edits in a row that name the same `run`, such as "type", are undone together.
        """
        self._edit(start, end, new, bytes([origin]) * len(new), run)
        self.cursor = start + len(new)

    def amend(self, start: int, end: int, new: str, origin: Origin) -> None:
        """Change something before or after the cursor, as a part of the last edit."""
        edit = self._edit_of(start, end, new, bytes([origin]) * len(new))
        self.history.amend(edit)
        self._apply(edit)
        if start < self.cursor:
            self.cursor += len(new) - (end - start)

    def rewrite(self, changes: Sequence[Change], origin: Origin) -> None:
        """Make changes, sorted and apart, as one edit. The text between keeps its origin."""
        if not changes:
            return
        pieces, origins = [], bytearray()
        reached, cursor = changes[0].start, self.cursor
        for start, end, new in changes:
            pieces += [self.text[reached:start], new]
            origins += self.origins[reached:start] + bytes([origin]) * len(new)
            if start < self.cursor:
                cursor += len(new) - (min(end, self.cursor) - start)
            reached = end
        self._edit(changes[0].start, reached, "".join(pieces), bytes(origins), None)
        self.cursor = cursor

    def undo(self) -> bool:
        if not self.history.done:
            return False
        if (step := self.history.done[-1]).revert:
            step.revert()  # if that fails, the step stays
        else:
            self.history.undone.append(step)
        self.history.done.pop()
        for edit in reversed(step.edits):
            self._apply(edit.inverse())
        self.move(step.cursor)
        return True

    def redo(self) -> bool:
        if not self.history.undone:
            return False
        self.history.done.append(step := self.history.undone.pop())
        cursor = step.edits[0].start
        for edit in step.edits:
            self._apply(edit)
            if edit.start <= cursor:
                cursor = max(edit.start, cursor - len(edit.old)) + len(edit.new)
        self.move(cursor)
        return True

    def _edit(self, start: int, end: int, new: str, origins: bytes, run: str | None) -> None:
        self.anchor = None
        edit = self._edit_of(start, end, new, origins)
        if edit.old or edit.new:
            self.history.record(edit, self.cursor, run)
            self._apply(edit)

    def _edit_of(self, start: int, end: int, new: str, origins: bytes) -> Edit:
        return Edit(start, self.text[start:end], new, bytes(self.origins[start:end]), origins)

    def _apply(self, edit: Edit) -> None:
        end = edit.start + len(edit.old)
        before, after = self.text[: edit.start], self.text[end:]
        self.text = "".join((before, edit.new, after))
        self.origins[edit.start : end] = edit.new_origins
        if self._words is not None:
            self._words += count_words(before[-1:] + edit.new + after[:1])
            self._words -= count_words(before[-1:] + edit.old + after[:1])
        self.on_edit(edit)


def newline_of(text: str) -> str:
    """The commoner line end."""
    return "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"


def count_words(text: str) -> int:
    """Counts piece by piece, because a list of all the words takes ten times the text's memory."""
    count = 0
    for start in range(0, len(text), _COUNTED_AT_ONCE):
        count += len(text[start : start + _COUNTED_AT_ONCE].split())
        if start and not (text[start - 1].isspace() or text[start].isspace()):
            count -= 1
    return count
