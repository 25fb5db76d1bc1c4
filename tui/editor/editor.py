"""The editor's state, and what keys do to it. The rules of writing are in `engine.writing`."""

import re
from collections.abc import Callable
from typing import Protocol

from foretype.engine.errors import ForetypeError
from foretype.engine.writing import whole_lines
from foretype.engine.writing.offers import Offer

from .keymap import Action, Keymap
from .session import Session
from .text.viewport import Viewport

# Esc and the next key, sent as one by tmux or a slow line, look just like that key with Alt.
_ESCAPE_AND_KEY = re.compile(r"alt-(.|tab|enter|ctrl-[a-z]|f\d+)")


class Dialog(Protocol):
    def press(self, key: str) -> None: ...
    def paste(self, text: str) -> None: ...


class Editor:
    def __init__(self, session: Session, keymap: Keymap[Editor]) -> None:
        self.session = session
        self.keymap = keymap
        self.writing = session.writing
        self.buffer = self.writing.buffer
        self.viewport = Viewport(self.buffer)
        self.offer = Offer()  # the one to draw
        self.dialog: Dialog | None = None
        self.message = ""  # shown until the next key
        self.clipboard = ""
        self.sought = ""  # the last phrase that was searched for
        self.roaming = True  # the cursor jumped, and suggestions wait until it rests
        self.exit: Callable[[int], None] = lambda status: None
        self.send: Callable[[str], None] = lambda sequence: None  # straight to the terminal
        self.action = self.last_action = ""  # the names of those of this key and the one before
        self.selecting = False  # whether moving selects, even without Shift
        self.shifted = False  # whether Shift is held with the key at work
        self.was_writing = False  # whether the last key typed or accepted something
        self._reported: set[str | None] = {None}

    @property
    def wants_words(self) -> bool:
        """Whether suggestions belong at the cursor: not where Tab indents."""
        buffer = self.buffer
        return not (
            whole_lines.is_in_indent(buffer) or whole_lines.is_at_item(buffer, self.writing.kind)
        )

    def press(self, key: str) -> None:
        self.message, self.last_action, self.action = "", self.action, ""
        action, written = self.keymap.action(key), self.writing.keys
        if not action and (merged := _ESCAPE_AND_KEY.fullmatch(key)):
            self.press("escape")
            self.press(merged[1])
        elif self.dialog:
            self.dialog.press(key)
        elif action:
            self.run(action)
        elif len(key) == 1:
            self.type(key)
        elif (action := self.keymap.action(key.replace("shift-", ""))) and action.moves:
            self.shifted = True
            action.run(self)
            self.shifted = False
        self.selecting &= self.buffer.anchor is not None
        self.was_writing = self.writing.keys > written

    def run(self, action: Action[Editor]) -> None:
        self.action = action.name
        action.run(self)

    def receive_paste(self, text: str) -> None:
        self.message, self.action, self.was_writing = "", "", False
        (self.dialog or self).paste(text)

    @property
    def is_offering(self) -> bool:
        """Whether suggestions are due, and need not be waited for."""
        return (
            not (self.roaming or self.dialog or self.writing.desk.worker.busy) and self.wants_words
        )

    def refresh(self) -> None:
        """Take the offer that is to be drawn, unless it would have to be waited for."""
        writing = self.writing
        self.offer = writing.offer_to_show() if self.is_offering else Offer()
        # The status line keeps saying that something is wrong. Why is said once.
        model = writing.predictors.warning
        large = writing.desk.large.warning
        for trouble in (model, large, writing.desk.trouble, self.session.recovery.trouble):
            if trouble and trouble not in self._reported:
                self._reported.add(trouble)
                self.message = trouble

    def rest(self) -> None:
        """Suggest again, once the predictor has caught up in the background."""
        self.roaming = False
        self.writing.prepare()

    # Writing

    def type(self, key: str) -> None:
        self.writing.type(key)
        self.roaming = False

    def paste(self, text: str) -> None:
        if text:
            self.writing.paste(text)
            self.roaming, self.selecting = True, False

    def delete_to(self, position: int) -> None:
        self.writing.delete_to(position)
        self.roaming = False

    def new_line(self) -> None:
        self.writing.new_line()
        self.roaming = False

    def backspace(self) -> None:
        self.writing.backspace()
        self.roaming = False

    def undo(self) -> None:
        try:
            self.message = "" if self.writing.undo() else "Nothing to undo"
        except ForetypeError as error:  # a forgotten word goes back into the store
            self.message = f"Not undone: {error}"
        self.roaming = True

    def redo(self) -> None:
        self.message = "" if self.writing.redo() else "Nothing to redo"
        self.roaming = True

    # Moving and selecting

    def move(self, position: int) -> None:
        buffer = self.buffer
        anchor = buffer.cursor if buffer.anchor is None else buffer.anchor
        self.writing.move(position, anchor if self.shifted or self.selecting else None)
        self.roaming = True

    def select(self, start: int, end: int) -> None:
        self.writing.move(end, start if start != end else None)
        self.roaming = True

    def place_cursor(self, position: int) -> None:
        """With nothing selected."""
        self.select(position, position)

    def select_all(self) -> None:
        self.select(0, len(self.buffer.text))

    def toggle_selecting(self) -> None:
        self.selecting = not self.selecting
        self.buffer.anchor = self.buffer.cursor if self.selecting else None
        self.message = "Move to select" if self.selecting else ""

    def toggle_private(self) -> None:
        self.writing.private = not self.writing.private
        self.message = "Private: nothing is learnt" if self.writing.private else "Learning on save"
