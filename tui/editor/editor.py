"""The editor's state, and what keys do to it. The rules of writing are in `engine.writing`."""

import re
from collections.abc import Callable
from typing import Protocol

from foretype.engine.errors import ForetypeError
from foretype.engine.writing import motions
from foretype.engine.writing.kinds.commit import USUAL_MARK
from foretype.engine.writing.offers import Offer
from foretype.engine.writing.predictors import AUTOMATIC

from .keymap import Keymap
from .session import Session
from .text.reflow import reflow
from .text.viewport import Viewport

# Esc and the next key, sent as one by tmux or a slow line, look just like that key with Alt.
_ESCAPE_AND_KEY = re.compile(r"alt-(.|tab|enter|ctrl-[a-z]|f\d+)")


class Dialog(Protocol):
    def press(self, key: str) -> None: ...
    def paste(self, text: str) -> None: ...


class Editor:
    def __init__(self, session: Session, keymap: "Keymap[Editor]") -> None:
        self.session = session
        self.keymap = keymap
        self.writing = session.writing
        self.buffer = self.writing.buffer
        self.viewport = Viewport(self.buffer)
        self.offer = Offer()  # the one to draw
        self.dialog: Dialog | None = None
        self.message = ""  # shown until the next key
        self.clipboard = ""
        self.sought = ""
        self.roaming = True  # the cursor jumped, and suggestions wait until it rests
        self.exit: Callable[[int], None] = lambda status: None
        self._selecting = False  # without Shift
        self._shifted = False
        self._was_writing = False  # whether the last key typed or accepted something
        self._reported: set[str | None] = {None}

    def press(self, key: str) -> None:
        self.message = ""
        action, written = self.keymap.action(key), self.writing.keys
        if not action and (merged := _ESCAPE_AND_KEY.fullmatch(key)):
            self.press("escape")
            self.press(merged[1])
        elif self.dialog:
            self.dialog.press(key)
        elif action:
            action.run(self)
        elif len(key) == 1:
            self.type(key)
        elif (action := self.keymap.action(key.replace("shift-", ""))) and action.moves:
            self._shifted = True
            action.run(self)
            self._shifted = False
        self._selecting &= self.buffer.anchor is not None
        self._was_writing = self.writing.keys > written

    def receive_paste(self, text: str) -> None:
        self.message, self._was_writing = "", False
        (self.dialog or self).paste(text)

    @property
    def is_offering(self) -> bool:
        """Whether suggestions are due, and need not be waited for."""
        return not (self.roaming or self.dialog or self.writing.desk.worker.busy)

    def refresh(self) -> None:
        """Take the offer that is to be drawn, unless it would have to be waited for."""
        writing = self.writing
        self.offer = writing.offer_to_show() if self.is_offering else Offer()
        # The status line keeps saying that something is wrong. Why is said once.
        model = writing.predictors.trouble and f"No suggestions: {writing.predictors.trouble}"
        large = (cause := writing.desk.large.trouble) and f"Without the large model: {cause}"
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
            self.roaming, self._selecting = True, False

    def delete_to(self, position: int) -> None:
        self.writing.delete_to(position)
        self.roaming = False

    def reflow(self) -> None:
        buffer, commit = self.buffer, self.session.commit
        mark = commit.mark if commit else USUAL_MARK
        changes = reflow(buffer.text, buffer.cursor, buffer.newline, mark)
        self.writing.rewrite(changes, typed=True)
        self.message = "" if changes else "Nothing to reflow"
        self.roaming = True

    def undo(self) -> None:
        self.message = "" if self.writing.undo() else "Nothing to undo"
        self.roaming = True

    def redo(self) -> None:
        self.message = "" if self.writing.redo() else "Nothing to redo"
        self.roaming = True

    # Moving and selecting

    def move(self, position: int) -> None:
        buffer = self.buffer
        anchor = buffer.cursor if buffer.anchor is None else buffer.anchor
        self.writing.move(position, anchor if self._shifted or self._selecting else None)
        self.roaming = True

    def select(self, start: int, end: int) -> None:
        self.writing.move(end, start if start != end else None)
        self.roaming = True

    def select_all(self) -> None:
        self.select(0, len(self.buffer.text))

    def toggle_selecting(self) -> None:
        self._selecting = not self._selecting
        self.buffer.anchor = self.buffer.cursor if self._selecting else None
        self.message = "Move to select" if self._selecting else ""

    def copy(self) -> None:
        self.clipboard, self.message = self.buffer.selected, "Copied"
        self._selecting = False

    def cut(self) -> None:
        if self.buffer.selected:
            self.clipboard = self.buffer.selected
            self.delete_to(self.buffer.cursor)
        else:
            self.message = "Nothing is selected: hold Shift and move"

    # Suggestions

    def accept(self, slot: int | None) -> None:
        """Take a suggestion; without a slot, the highlighted one or else a tab."""
        if self.writing.accept(slot):
            self.roaming = False
        elif slot is None:
            self.type("\t")
            self.writing.offers.hidden = True  # so that a second Tab types a second tab

    def accept_phrase(self) -> None:
        """Or just the word, if no phrase follows it."""
        if self.writing.accept_phrase() or self.writing.accept():
            self.roaming = False

    def right(self) -> None:
        """Straight after typing or accepting, take the phrase if there is one."""
        is_meant = self._was_writing and not self._shifted
        if not (is_meant and self.writing.accept_phrase()):
            self.move(motions.right(self.buffer.text, self.buffer.cursor))

    def highlight(self, step: int) -> None:
        self.writing.move_highlight(step)
        self.roaming = False

    def hide(self) -> None:
        self.writing.offers.hidden = True
        self.buffer.anchor = None

    def toggle_suggestions(self) -> None:
        offers = self.writing.offers
        offers.enabled = not offers.enabled
        offers.reset()

    def forget(self) -> None:
        try:
            word = self.writing.forget()
        except ForetypeError as error:
            self.message = f"Not forgotten: {error}"
        else:
            self.message = (
                f"Forgot {word}. To undo: foretype allow {word}"
                if word
                else "No suggestion to forget"
            )

    def next_language(self) -> None:
        if not self.writing.desk.worker.busy:
            self.writing.offer()  # the language may have changed with keys not yet drawn
        self.use_model(self.writing.predictors.following())
        if key := self.keymap.label("automatic_language"):
            self.message = f"{self.writing.language.name}, until {key} makes the language automatic"

    def automatic_language(self) -> None:
        self.use_model(AUTOMATIC)

    def use_model(self, model: str) -> None:
        self.writing.use_model(model)
        self.rest()

    def toggle_private(self) -> None:
        self.writing.private = not self.writing.private
        self.message = "Private: nothing is learnt" if self.writing.private else "Learning on save"
