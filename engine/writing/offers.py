"""What is on offer at the cursor, and what stays on offer."""

import time
from collections.abc import Callable
from typing import NamedTuple

from ..prediction.suggestion import Suggestion
from ..text.tokens import LONGEST_WORD
from .buffer import Buffer

_UNREAD = 0.08  # seconds in which nobody has read an offer; a mere reflex takes twice as long


class Offer(NamedTuple):
    """Straight after punctuation or an accepted word, each text starts with the space it needs."""

    suggestions: tuple[Suggestion, ...] = ()
    highlight: int = 0
    has_shortcut: bool = False  # whether the first suggestion is a shortcut's text
    phrase: str = ""  # what goes on after the first suggestion

    @property
    def highlighted(self) -> Suggestion | None:
        return self.suggestions[self.highlight] if self.suggestions else None

    @property
    def leading_word(self) -> Suggestion | None:
        """The suggestion that a phrase can follow."""
        return None if self.highlight or self.has_shortcut else self.highlighted


class _Fresh(NamedTuple):
    """What an offer was made from. Until the writer can have read it, it may be made again."""

    earlier: Offer | None
    letters: int  # typed since the earlier offer
    until: float  # by the monotonic clock


class Offers:
    """An offer is made when it is asked for, but comes out as if one had been made at each key."""

    def __init__(self, buffer: Buffer, offer_at: Callable[[int], Offer], slots: int) -> None:
        self._buffer = buffer
        self._offer_at = offer_at
        self._slots = slots
        self.enabled = True
        self.reset()

    def reset(self) -> None:
        self.hidden = False  # until the next word
        # What follows each word that has led here; None while that is being worked out.
        self.phrases: dict[str, str | None] = {}
        self._offer: Offer | None = None
        self._letters_since = 0  # typed since that offer was, or would have been, made
        self._fresh: _Fresh | None = None

    def typed(self, key: str) -> None:
        """Within a word, the next offer follows from the last. Any other key starts afresh."""
        if (key.isalnum() or key in "'’-") and self._letters_since < LONGEST_WORD:
            self._letters_since += 1
            self._fresh = None
        else:
            self.reset()

    def current(self) -> Offer:
        if self.hidden or not self.enabled or self._buffer.selected:
            return Offer()
        offer = self._offer if self._offer and not self._letters_since else self._catch_up()
        phrase = self.phrases and (word := offer.leading_word) and self.phrases.get(word.text)
        return offer._replace(phrase=phrase) if phrase else offer

    def reconsider(self) -> None:
        """Better suggestions are to be had. Make the offer again, unless it may have been read."""
        if self._fresh and time.monotonic() < self._fresh.until:
            self._offer, self._letters_since, _ = self._fresh

    def move_highlight(self, step: int) -> None:
        offer = self.current()
        if offer.suggestions:
            highlight = (offer.highlight + step) % len(offer.suggestions)
            self._offer = offer._replace(highlight=highlight, phrase="")
            self._fresh = None

    def _catch_up(self) -> Offer:
        """Make the offer, by way of those for the letters that were typed unseen."""
        if not self._fresh:
            self._fresh = _Fresh(self._offer, self._letters_since, time.monotonic() + _UNREAD)
        cursor = self._buffer.cursor
        begun = max(0, cursor - self._letters_since)
        offer = self._offer or self._offer_at(begun)
        for position in range(begun + 1, cursor + 1):
            offer = self._after_letter(offer, position)
        self._offer, self._letters_since = offer, 0
        return offer

    def _after_letter(self, last: Offer, position: int) -> Offer:
        """The highlighted word stays on offer while it is typed, even in full: Tab may be late."""
        offer, kept, text = self._offer_at(position), last.highlighted, self._buffer.text
        if (
            kept
            and not (last.has_shortcut or offer.has_shortcut)
            and kept.text.startswith(text[kept.start : position])
            and kept.text not in (suggestion.text for suggestion in offer.suggestions)
            and not text[position : position + 1].isalnum()
        ):
            return Offer((kept, *offer.suggestions[: self._slots - 1]))
        return offer
