"""Undo and redo, stored as edits, so that their cost does not depend on the text's size."""

from collections.abc import Callable
from typing import NamedTuple


class Edit(NamedTuple):
    """`new` takes the place of `old` at `start`. Each has one origin byte a character."""

    start: int
    old: str
    new: str
    old_origins: bytes
    new_origins: bytes

    def inverse(self) -> Edit:
        return Edit(self.start, self.new, self.old, self.new_origins, self.old_origins)


class Step(NamedTuple):
    """What one undo takes back, and where the cursor then goes."""

    edits: list[Edit]
    cursor: int
    revert: Callable[[], None] | None = None  # undoes an action that changed no text


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.run: str | None = None

    def record(self, edit: Edit, cursor: int, run: str | None) -> None:
        """Edits in a row that name the same `run` make one step."""
        if run is None or run != self.run:
            self.done.append(Step([], cursor))
        self.amend(edit)
        self.undone.clear()
        self.run = run

    def amend(self, edit: Edit) -> None:
        """Add to the last step. Letters typed in a row become one edit, which saves memory."""
        edits = self.done[-1].edits
        if edits and not edit.old and edit.start == (last := edits[-1]).start + len(last.new):
            new, origins = last.new + edit.new, last.new_origins + edit.new_origins
            edits[-1] = Edit(last.start, last.old, new, last.old_origins, origins)
        else:
            edits.append(edit)

    def record_action(self, cursor: int, revert: Callable[[], None]) -> None:
        """A step that changed no text, such as forgetting a word. It cannot be redone."""
        self.done.append(Step([], cursor, revert))
        self.end_step()

    def end_step(self) -> None:
        self.run = None
