"""The suggestions at the cursor, and which of them is highlighted."""

from collections.abc import Callable
from typing import NamedTuple

from foretype.engine.prediction.suggestion import Suggestion

from ..text.buffer import Buffer
from .predictors import SLOTS

_LONGEST_WORD = 40


class Offer(NamedTuple):
    suggestions: tuple[Suggestion, ...] = ()
    highlight: int = 0

    @property
    def highlighted(self) -> Suggestion | None:
        return self.suggestions[self.highlight] if self.suggestions else None


class Offers:
    """Suggestions are worked out when needed, but always as if each key had come slowly."""

    def __init__(self, buffer: Buffer, suggest_at: Callable[[int], list[Suggestion]]) -> None:
        self._buffer = buffer
        self._suggest_at = suggest_at
        self.enabled = True
        self.hidden = False  # until the next word
        self._offer: Offer | None = None
        self._letters_since = 0  # typed since that offer was, or would have been, made

    def reset(self) -> None:
        self._offer, self._letters_since = None, 0
        self.hidden = False

    def typed(self, key: str) -> None:
        if (key.isalnum() or key in "'’-") and self._letters_since < _LONGEST_WORD:
            self._letters_since += 1
        else:
            self.reset()

    def current(self) -> Offer:
        if self.hidden or not self.enabled or self._buffer.selected:
            return Offer()
        cursor = self._buffer.cursor
        begun = max(0, cursor - self._letters_since)
        offer = self._offer or Offer(tuple(self._suggest_at(begun)))
        for position in range(begun + 1, cursor + 1):
            offer = self._after_letter(offer, position)
        self._offer, self._letters_since = offer, 0
        return offer

    def move_highlight(self, step: int) -> None:
        offer = self.current()
        if offer.suggestions:
            highlight = (offer.highlight + step) % len(offer.suggestions)
            self._offer = offer._replace(highlight=highlight)

    def _after_letter(self, offer: Offer, position: int) -> Offer:
        """The highlighted word stays while it is being typed, and once it is, for a late Tab."""
        suggestions = self._suggest_at(position)
        kept = offer.highlighted
        if (
            kept
            and kept.text.startswith(self._buffer.text[kept.start : position])
            and kept.text not in (suggestion.text for suggestion in suggestions)
            and not self._buffer.text[position : position + 1].isalnum()
        ):
            suggestions = [kept, *suggestions[: SLOTS - 1]]
        return Offer(tuple(suggestions))
