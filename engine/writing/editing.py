"""What the writer's keys do to a text: spacing, the aids, lists and wrapping all meet here."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from ..text.language import Language
from . import lists, motions, wrapping
from .aids import Aids, due_capital
from .buffer import Buffer, Change
from .desk import Desk
from .kinds.plain import Plain
from .offers import Offers
from .origins import Origin, without_loose_spaces
from .spacing import Spacing


class Editing(ABC):
    """The part of a `Writing` that needs no predictor. It tells the offers what has changed."""

    kind: Plain
    offers: Offers

    def __init__(self, desk: Desk, text: str, private: bool) -> None:
        self.desk = desk
        self.buffer = Buffer(text)
        self.private = private
        self.spacing = Spacing(self.buffer, desk.settings.automatic_space)
        self.keys = self.characters = 0  # the keys pressed to write, and what they wrote
        self._aids = Aids(self.buffer)

    @property
    @abstractmethod
    def language(self) -> Language: ...

    @property
    def finished_text(self) -> str:
        """The text as it is saved."""
        return self.kind.finished(without_loose_spaces(self.buffer.text, self.buffer.origins))

    def begin(self) -> None:
        """Put the cursor where writing begins in this kind of text."""
        start, _, room = self.kind.opening(text := self.buffer.text)
        if room:
            self.buffer.reset(text[:start] + room + text[start:])
        self.move(start)

    def type(self, key: str) -> None:
        """One character or line end, in the place of any selection."""
        buffer = self.buffer
        if buffer.anchor is not None:
            self._interrupt()
        start, end = buffer.selection
        length = len(buffer.text) - (end - start)
        self._aids.settle()
        self.spacing.type(key, self._origin, self.language)
        if key == " " and (doubled := lists.doubled_lead(buffer)):
            buffer.amend(*doubled, Origin.GIVEN)
        if self._has_aids:
            self._aids.follow(key, self.language, self.spacing)
        self._wrap()
        self._count(len(buffer.text) - length)
        if buffer.cursor == start + len(key):
            self.offers.typed(key)
        else:  # a space came or went
            self.offers.reset()

    def capitalises(self, keys: str) -> bool:
        """Whether the aids would make a capital of the first of these keys, once all are typed."""
        before = self.buffer.text[: self.buffer.cursor]
        return self._has_aids and due_capital(before + keys, self.language) == len(keys)

    def new_line(self) -> None:
        """Enter, which goes on with a list, a quote or an indent."""
        buffer = self.buffer
        if empty := lists.empty_lead(buffer, self.kind):
            buffer.history.end_step()
            buffer.replace(*empty, run="type")
            self._interrupt()
        lead = lists.next_lead(buffer, self.kind)
        self.type(buffer.newline)
        if lead:
            end = buffer.cursor + buffer.text.startswith(" ", buffer.cursor)
            buffer.replace(buffer.cursor, end, lead, Origin.LAYOUT, "type")
            self._interrupt()

    def backspace(self) -> None:
        """Delete a character; or straight after an aid, take back what that did."""
        buffer = self.buffer
        if self._aids.take_back():
            self.spacing.settle()
            self.offers.reset()
        else:
            start = wrapping.break_before(buffer)
            self.delete_to(motions.left(buffer.text, buffer.cursor) if start is None else start)

    def delete_to(self, position: int) -> None:
        """Delete the selection, or else from the cursor to `position`."""
        buffer, hidden = self.buffer, self.offers.hidden
        start, end = buffer.selection if buffer.selected else sorted((buffer.cursor, position))
        one_letter = end - start == 1 and not buffer.text[start].isspace()
        if not one_letter:
            buffer.history.end_step()
        buffer.replace(start, end, "", run="delete" if end - start == 1 else None)
        self.spacing.changed_from(start)
        self._aids.settle()
        if start < end:
            self._wrap(only_wrapped=True)
        self.offers.reset()
        self.offers.hidden = hidden and one_letter

    def paste(self, text: str) -> None:
        self.buffer.replace(*self.buffer.selection, self._with_own_line_ends(text))
        self._interrupt()

    def rewrite(self, changes: Sequence[Change], typed: bool = False) -> None:
        """Make changes as one edit. What they put in is learnt only if it counts as `typed`."""
        self.buffer.rewrite(changes, self._origin if typed else Origin.GIVEN)
        self._interrupt()

    def correct(self, change: Change) -> None:
        """Correct a word while writing goes on: a loose space at the cursor stays loose."""
        cursor = self.buffer.cursor
        self.buffer.rewrite([change], self._origin)
        self.spacing.follow(cursor)
        self._aids.settle()
        self._wrap()
        self.offers.reset()

    def move(self, position: int, anchor: int | None = None) -> None:
        self.buffer.move(position, anchor)
        self._interrupt()

    def undo(self) -> bool:
        self._interrupt()
        return self.buffer.undo()

    def redo(self) -> bool:
        self._interrupt()
        return self.buffer.redo()

    def _take(self, words: str, start: int, origin: Origin) -> None:
        """Put in a suggestion."""
        cursor = self.buffer.cursor
        self._aids.settle()
        self.spacing.accept(self._with_own_line_ends(words), start, origin, self.language)
        self._wrap()
        self._count(self.buffer.cursor - cursor)
        self.offers.reset()

    def _wrap(self, only_wrapped: bool = False) -> None:
        if self.kind.IS_MESSAGE and self.desk.settings.wrap:
            cursor = self.buffer.cursor
            wrapping.wrap(self.buffer, self.kind, only_wrapped)
            self.spacing.follow(cursor)

    def _with_own_line_ends(self, text: str) -> str:
        return re.sub(r"\r\n?|\n", self.buffer.newline, text)

    @property
    def _has_aids(self) -> bool:
        kind, buffer = self.kind, self.buffer
        is_wanted = self.desk.settings.aids and kind.IS_PROSE
        return is_wanted and kind.role_at(buffer.text, buffer.cursor).is_prose

    @property
    def _origin(self) -> Origin:
        return Origin.GIVEN if self.private else Origin.TYPED

    def _interrupt(self) -> None:
        """The text or the cursor changed, and not by typing."""
        self.spacing.settle()
        self._aids.settle()
        self.offers.reset()

    def _count(self, characters: int) -> None:
        self.keys += 1
        self.characters += characters
