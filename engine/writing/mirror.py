"""A text that lives in another editor, which reports its changes and applies offers by itself.

There a space could not give way to punctuation, so an accepted word gets none. The suggestions that
follow it begin with one.
"""

import re
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..text.comparing import shared_ends
from ..text.tokens import LONGEST_WORD
from .authorship import SHORT, Authorship
from .buffer import Change
from .desk import Desk
from .motions import line_end, line_start
from .offers import Offer
from .origins import Origin
from .privacy import is_private
from .spacing import Spacing
from .writing import Writing

_REMEMBERED = 8  # offers; editors go on showing one while the next letters are typed
_PATIENCE = 0.05  # seconds to wait for a large model, as a reply cannot be improved later
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_WORD_END = re.compile(r"(?<=\w)(?![\w'’-])|(?<=\S)(?!\S)")


class Offered(NamedTuple):
    """A text that the editor was offered, remembered to know it when it is put in."""

    start: int
    text: str
    origin: Origin  # that it has once it is accepted


class Mirror:
    def __init__(
        self,
        desk: Desk,
        text: str,
        *,
        path: Path | None = None,
        language_id: str = "",
        model: str | None = None,
        private: bool = False,
    ) -> None:
        self.writing = writing = Writing(
            desk, text, path=path, model=model, private=private, language_id=language_id
        )
        self.buffer = writing.buffer
        writing.spacing = Spacing(self.buffer, automatic=False)
        self._path = path
        self._authorship = Authorship(self.buffer)
        self._offered: deque[list[Offered]] = deque(maxlen=_REMEMBERED)
        self._accepted_end: int | None = None  # of the word that the last change accepted
        self._is_asked = False  # for offers, since the last change

    # What the editor reports

    def change(self, reported: Change) -> None:
        writing, buffer = self.writing, self.buffer
        change, cursor = _smallest(buffer.text, reported), buffer.cursor
        if change.new or change.start < change.end:
            self._authorship.apply(change)
            buffer.history.done.clear()  # undoing is the editor's business
        accepted = self._completed_by(reported) or self._completed_by(change)
        self._accepted_end = accepted and accepted.start + len(accepted.text)
        self._is_asked = False
        if accepted:
            end = accepted.start + len(accepted.text)
            self._authorship.mark(accepted.start, max(end, buffer.cursor), accepted.origin)
            writing.move(max(end, buffer.cursor))
        elif change.start == change.end == cursor and len(change.new) == 1:
            writing.spacing.settle()
            writing.offers.typed(change.new)
        else:
            writing.move(buffer.cursor)

    def confirm_accepted(self) -> None:
        """The editor says that it put in an offer.

        `change` cannot tell that from a key, if the word lacked one letter or none.
        """
        cursor, text = self.buffer.cursor, self.buffer.text
        ends_here = (o for offer in self._offered for o in offer if o.start + len(o.text) == cursor)
        if self._accepted_end is None and any(text.startswith(o.text, o.start) for o in ends_here):
            self._accepted_end = cursor

    def saved(self) -> None:
        """Saving may have made the file, and only now shows who may read it."""
        self.writing.private |= is_private(self._path, self.writing.desk.settings)
        self._authorship.settle()
        self.writing.learn()
        self._authorship.restart()

    def toggle_private(self) -> None:
        """Either way, nothing that was typed before is learnt."""
        self.writing.private, self._path = not self.writing.private, None  # the writer decides
        self._authorship.restart()
        self._authorship.mark(0, len(self.buffer.text), Origin.GIVEN)

    def reconsider(self) -> None:
        """The writer's words or the language have changed."""
        self.writing.desk.worker.wait()
        self.writing.offers.reset()
        self.writing.slips.reconsider()

    # What it asks for

    def choices(self, cursor: int) -> list[Change]:
        """The suggestions, in their order."""
        self._go_to(cursor)
        return self._as_changes(self._in_time(self.writing.offer)._replace(phrase=""))

    def extensions(self, cursor: int) -> list[Change]:
        """Those that add to the typed letters, as ghost text must; the first with its phrase."""
        self._go_to(cursor)
        text = self.buffer.text
        return [
            Change(start, end, new)
            for start, end, new in self._as_changes(self._in_time(self.writing.offer_with_phrase))
            if new.startswith(text[start:end]) and len(new) > end - start
        ]

    def word_at(self, cursor: int) -> str | None:
        start = max(0, cursor - LONGEST_WORD)
        words = _WORD.finditer(self.buffer.text, start, cursor + LONGEST_WORD)
        return next((word[0] for word in words if word.start() <= cursor <= word.end()), None)

    def _go_to(self, cursor: int) -> None:
        """A second request at one place is worked out anew: another program may have learnt."""
        writing = self.writing
        if self._is_asked or cursor != self.buffer.cursor or cursor == self._accepted_end:
            writing.move(cursor)
        if cursor == self._accepted_end:
            writing.spacing.end_word()
        self._is_asked = True

    def _in_time(self, make: Callable[[], Offer]) -> Offer:
        """Make an offer, with the large model's help if that comes soon enough."""
        deadline = time.monotonic() + _PATIENCE
        with self.writing.desk.large.awaited(lambda: time.monotonic() > deadline):
            offer = make()
        self.writing.foresee()
        return offer

    def _as_changes(self, offer: Offer) -> list[Change]:
        """The edit for each suggestion. All are remembered as offered."""
        changes, offered = [], []
        for slot, (word, start, *_) in enumerate(offer.suggestions):
            new = (word if slot else word + offer.phrase).replace("\n", self.buffer.newline)
            changes.append(Change(start, self.buffer.cursor, new))
            if offer.has_shortcut and not slot:
                offered.append(Offered(start, new, Origin.GIVEN))
            else:  # a phrase can be taken word by word
                ends = {len(new), *(end.start() for end in _WORD_END.finditer(new))}
                offered += (Offered(start, new[:end], Origin.TYPED) for end in ends)
        self._offered.append(offered)
        return changes

    def _completed_by(self, change: Change) -> Offered | None:
        """The offer that a change has put in, perhaps with the next key."""
        if not change.new or (change.start == change.end and len(change.new) == 1):
            return None
        last = change.start + len(change.new)
        fitting = [
            offered
            for offer in self._offered
            for offered in offer
            if offered.start <= change.start < (end := offered.start + len(offered.text))
            and last <= end + SHORT
            and self.buffer.text.startswith(offered.text, offered.start)
        ]
        return max(fitting, key=lambda offered: len(offered.text), default=None)


def _smallest(text: str, change: Change) -> Change:
    """`change` less what it leaves as it was: some editors report a whole text for one key."""
    old, new = text[change.start : change.end], change.new
    head, tail = shared_ends(old, new)
    if min(len(old), len(new)) - head - tail > SHORT:  # authorship looks for whole lines in it
        head, tail = line_start(new, head), len(new) - line_end(new, len(new) - tail)
    return Change(change.start + head, change.end - tail, new[head : len(new) - tail])
