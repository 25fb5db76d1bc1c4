"""The editor's state, and what keys do to it."""

import re
from collections.abc import Callable
from typing import Protocol

from foretype.engine.errors import ForetypeError
from foretype.engine.prediction.suggestion import Suggestion
from foretype.engine.text.language import Language, language

from .keymap import Keymap
from .session import Session
from .suggesting.offers import Offers
from .suggesting.predictors import AUTOMATIC
from .suggesting.surroundings import surroundings
from .text.git_message import USUAL_MARK
from .text.origins import Origin
from .text.reflow import reflow
from .text.typist import Typist
from .text.viewport import Viewport

# Esc and the next key, sent as one by tmux or a slow line, look just like that key with Alt.
_ESCAPE_AND_KEY = re.compile(r"alt-(.|tab|enter|ctrl-[a-z]|f\d+)")


class Dialog(Protocol):
    def press(self, key: str) -> None: ...
    def paste(self, text: str) -> None: ...


class Editor:
    def __init__(self, session: Session, keymap: Keymap) -> None:
        self.session = session
        self.keymap = keymap
        self.buffer = session.buffer
        self.predictors = session.predictors
        self.viewport = Viewport(self.buffer)
        self.typist = Typist(self.buffer, session.settings.automatic_space)
        self.offers = Offers(self.buffer, self._suggest_at)
        self.dialog: Dialog | None = None
        self.message = ""  # shown until the next key
        self.clipboard = ""
        self.sought = ""
        self.selecting = False  # without Shift
        self.roaming = False  # the cursor jumped, and suggestions wait until it rests
        self.exit: Callable[[int], None] = lambda status: None
        self._shifted = False

    @property
    def language(self) -> Language:
        return language(self.predictors.language)

    def press(self, key: str) -> None:
        self.message = ""
        action = self.keymap.action(key)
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

    def receive_paste(self, text: str) -> None:
        self.message = ""
        (self.dialog or self).paste(text)

    def unsettle(self, roaming: bool = True) -> None:
        """The text or the cursor changed, and not by typing."""
        self.typist.interrupt()
        self.offers.reset()
        self.roaming = roaming
        self.selecting &= self.buffer.anchor is not None

    # Writing

    def type(self, key: str) -> None:
        if self.buffer.anchor is not None:
            self.selecting = False
            self.unsettle()
        expected = self.buffer.cursor + len(key)
        self.typist.type(key, self.language.closing_quotes, self._origin)
        if self.buffer.cursor == expected:
            self.offers.typed(key)
        else:  # a space came or went
            self.offers.reset()
        self.roaming = False

    def paste(self, text: str) -> None:
        if text:
            self.buffer.replace(
                *self.buffer.selection, re.sub(r"\r\n?|\n", self.buffer.newline, text)
            )
            self.unsettle()

    def delete_to(self, position: int) -> None:
        buffer, hidden = self.buffer, self.offers.hidden
        start, end = buffer.selection if buffer.selected else sorted((buffer.cursor, position))
        one_letter = end - start == 1 and not buffer.text[start].isspace()
        if not one_letter:
            buffer.history.end_step()
        buffer.replace(start, end, "", run="delete" if end - start == 1 else None)
        self.unsettle(roaming=False)
        self.offers.hidden = hidden and one_letter

    def reflow(self) -> None:
        buffer, mark = self.buffer, self.session.git_mark or USUAL_MARK
        changes = reflow(buffer.text, buffer.cursor, buffer.newline, mark)
        buffer.rewrite(changes, self._origin)
        self.message = "" if changes else "Nothing to reflow"
        self.unsettle()

    def undo(self) -> None:
        self.message = "" if self.buffer.undo() else "Nothing to undo"
        self.unsettle()

    def redo(self) -> None:
        self.message = "" if self.buffer.redo() else "Nothing to redo"
        self.unsettle()

    # Moving and selecting

    def move(self, position: int) -> None:
        buffer = self.buffer
        anchor = buffer.cursor if buffer.anchor is None else buffer.anchor
        buffer.move(position, anchor if self._shifted or self.selecting else None)
        self.unsettle()

    def select(self, start: int, end: int) -> None:
        self.buffer.move(end, start if start != end else None)
        self.unsettle()

    def select_all(self) -> None:
        self.select(0, len(self.buffer.text))

    def toggle_selecting(self) -> None:
        self.selecting = not self.selecting
        self.buffer.anchor = self.buffer.cursor if self.selecting else None
        self.message = "Move to select" if self.selecting else ""

    def copy(self) -> None:
        self.clipboard, self.message = self.buffer.selected, "Copied"
        self.selecting = False

    def cut(self) -> None:
        if self.buffer.selected:
            self.clipboard = self.buffer.selected
            self.delete_to(self.buffer.cursor)
        else:
            self.message = "Nothing is selected: hold Shift and move"

    # Suggestions

    def accept(self, slot: int | None) -> None:
        """Take a suggestion; without a slot, the highlighted one or else a tab."""
        offer = self.offers.current()
        index = offer.highlight if slot is None else slot
        if index < len(offer.suggestions):
            word, start, *_ = offer.suggestions[index]
            self.typist.accept(word, start, self.language.closing_quotes, self._origin)
            self.offers.reset()
            self.roaming = self.selecting = False
        elif slot is None:
            self.type("\t")
            self.offers.hidden = True  # so that a second Tab types a second tab

    def highlight(self, step: int) -> None:
        self.offers.move_highlight(step)
        self.typist.keys += 1
        self.roaming = False

    def hide(self) -> None:
        self.offers.hidden = True
        self.buffer.anchor, self.selecting = None, False

    def toggle_suggestions(self) -> None:
        self.offers.enabled = not self.offers.enabled
        self.offers.reset()

    def forget(self) -> None:
        if not (suggestion := self.offers.current().highlighted):
            self.message = "No suggestion to forget"
            return
        try:
            self.predictors.forget(suggestion.text)
        except ForetypeError as error:
            self.message = f"Not forgotten: {error}"
        else:
            self.message = f"Forgot {suggestion.text}. To undo: foretype allow {suggestion.text}"
            self.offers.reset()

    def next_language(self) -> None:
        if self.predictors.ready:
            self.offers.current()  # the language may have changed with keys not yet drawn
        self.use_model(self.predictors.following())
        if key := self.keymap.label("automatic_language"):
            self.message = f"{self.language.name}, until {key} makes the language automatic"

    def automatic_language(self) -> None:
        self.use_model(AUTOMATIC)

    def use_model(self, model: str) -> None:
        self.predictors.use(model)
        self.offers.reset()
        self.rest()

    def rest(self) -> None:
        """Have the predictor catch up in the background, and suggest once it has."""
        self.roaming = False
        seen = surroundings(self.buffer.text, self.buffer.cursor, self.session.git_mark)
        self.predictors.prepare(*(seen[1:] if seen else ("", "")))

    def toggle_private(self) -> None:
        self.session.private = not self.session.private
        self.message = "Private: nothing is learnt" if self.session.private else "Learning on save"

    @property
    def _origin(self) -> Origin:
        return Origin.GIVEN if self.session.private else Origin.TYPED

    def _suggest_at(self, position: int) -> list[Suggestion]:
        buffer = self.buffer
        seen = surroundings(buffer.text, buffer.cursor, self.session.git_mark)
        if not seen:
            return []
        found = self.predictors.suggest(seen.before[: position - seen.offset], seen.after)
        return [each._replace(start=each.start + seen.offset) for each in found]
