"""Keeps blocked words back, and delicate ones until it is clear that the writer wants them."""

import re
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from ..model.model import Model
from .context import Context
from .facts import Facts, facts_of

if TYPE_CHECKING:
    from ..personal.profile import Profile

_CLEAR_LETTERS = 4  # fewer always have an innocent reading, if only as the start of a name
_INNOCENT_SHARE = 0.02  # a word this common beside a delicate one is a reading to be reckoned with
_REMEMBERED = 100_000  # characters on either side of the cursor
_WORD = re.compile(r"[\w']+")
_CLAUSE_END = re.compile(r"[,;:?!]|\n\s*\n")


def bars(facts: Facts, profile: Profile | None) -> bool:
    """Whether a word must never be offered."""
    if profile is None:
        return facts.is_blocked
    word = facts.spelling
    return profile.is_forgotten(word) or (facts.is_blocked and not profile.is_allowed(word))


class Tact:
    """At one place."""

    def __init__(self, context: Context, profile: Profile | None) -> None:
        self._context, self._profile = context, profile
        clause = _CLAUSE_END.split(context.before[-50:].lower().replace("’", "'"))[-1]
        words = _WORD.findall(clause)
        self._last_word = words[-1] if words else ""
        phrases = context.model.language.delicate_phrases.get(self._last_word, ())
        text = f" {' '.join(words)}"
        self._endings = [endings for lead, endings in phrases if text.endswith(f" {lead}")]

    def bars(self, facts: Facts) -> bool:
        return bars(facts, self._profile)

    def allows(self, facts: Facts, key: str | None) -> bool:
        """Whether a word may be offered for its lower-cased start `key`, or for None as a guess."""
        if bars(facts, self._profile):
            return False
        word = facts.spelling
        ends_phrase = self._endings and self._ends_phrase(word)
        if not (facts.is_delicate or ends_phrase):
            return True
        if key is None:
            return False
        if ends_phrase:
            is_own = self._is_in_text(f"{self._last_word} {word.lower()}")
        else:
            is_own = self._is_in_text(word.lower()) or self._has_used(word)
        return is_own or self._is_only_reading(word, key)

    def _ends_phrase(self, word: str) -> bool:
        return any(word in endings for endings in self._endings)

    def _has_used(self, word: str) -> bool:
        """In other texts."""
        profile = self._profile
        return bool(profile and (profile.is_allowed(word) or profile.has_used(word)))

    def _is_only_reading(self, word: str, key: str) -> bool:
        if len(key) < min(_CLEAR_LETTERS, len(word)):
            return False
        model = self._context.model
        least = _INNOCENT_SHARE * max(model.vocabulary.frequency_of(word), 1e-6)
        for frequency, other in _readings(model, key):
            if frequency < least:
                break
            is_delicate = facts_of(model, other).is_delicate or self._ends_phrase(other)
            # "breastfeed" is no other reading of "breas", for it goes on from the same word.
            if not (is_delicate or other.lower().startswith(word.lower())):
                return False
        return True

    def _is_in_text(self, words: str) -> bool:
        text = self._text
        return words in text and any(
            not text[found.start() - 1].isalpha()
            for found in re.finditer(rf"{re.escape(words)}(?!\w)", text)
        )

    @cached_property
    def _text(self) -> str:
        context = self._context
        return f" {context.written[-_REMEMBERED:]} {context.after[:_REMEMBERED]}".lower()


@lru_cache(256)
def _readings(model: Model, key: str) -> list[tuple[float, str]]:
    """The commonest words that go on from `key`, with their frequencies."""
    vocabulary = model.vocabulary
    low, high = vocabulary.span(key)
    commonest = np.argsort(-vocabulary.frequencies[low:high], kind="stable")[:40] + low
    readings = ((vocabulary.frequency(word), vocabulary[word]) for word in commonest.tolist())
    return [(frequency, word) for frequency, word in readings if word.lower() != key]
