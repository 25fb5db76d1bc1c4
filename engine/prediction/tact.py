"""Keeps delicate words and phrases back until it is clear that the writer wants them."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np

from ..model.model import Model
from ..text.patterns import Patterns
from .context import Context
from .facts import facts_of

_CLEAR_LETTERS = 4  # fewer always have an innocent reading, if only as the start of a name
_INNOCENT_SHARE = 0.02  # a word this common beside a delicate one is a reading to be reckoned with
_REMEMBERED = 100_000  # characters on either side of the cursor
_WORD = re.compile(r"[\w']+")
_CLAUSE_END = re.compile(r"[,;:?!]|\n\s*\n")


class Tact:
    """At one place."""

    def __init__(self, context: Context, has_used: Callable[[str], bool]) -> None:
        """`has_used` tells whether the writer has used a word in other texts."""
        self._context, self._has_used = context, has_used

    def is_delicate(self, word: str) -> bool:
        """By itself, or as the end of a phrase."""
        return facts_of(self._context.model, word).is_delicate or self.ends_phrase(word)

    def allows(self, word: str, key: str) -> bool:
        """Whether `word` may be offered for the lower-cased letters `key`, which start it."""
        if not self.is_delicate(word):
            return True
        if self.ends_phrase(word):
            is_own = self._is_in_text(f"{self._lead.rpartition(' ')[2]} {word.lower()}")
        else:
            is_own = self._is_in_text(word.lower()) or self._has_used(word)
        return is_own or self._is_only_reading(word, key)

    def ends_phrase(self, word: str) -> bool:
        return bool(self._endings) and any(word in endings for endings in self._endings)

    def _is_only_reading(self, word: str, key: str) -> bool:
        if len(key) < min(_CLEAR_LETTERS, len(word)):
            return False
        model = self._context.model
        least = _INNOCENT_SHARE * max(model.vocabulary.frequency_of(word), 1e-6)
        for frequency, other in _readings(model, key):
            if frequency < least:
                break
            # "breastfeed" is no other reading of "breas", for it goes on from the same word.
            if not (self.is_delicate(other) or other.lower().startswith(word.lower())):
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

    @cached_property
    def _lead(self) -> str:
        """The last words of the clause, each after a space."""
        clause = _CLAUSE_END.split(self._context.before[-50:].lower().replace("’", "'"))[-1]
        return " " + " ".join(_WORD.findall(clause))

    @cached_property
    def _endings(self) -> list[Patterns]:
        phrases = self._context.model.language.delicate_phrases
        return [endings for leads, endings in phrases if self._lead.endswith(leads)]


@lru_cache(256)
def _readings(model: Model, key: str) -> list[tuple[float, str]]:
    """The commonest words that go on from `key`, with their frequencies."""
    vocabulary = model.vocabulary
    low, high = vocabulary.span(key)
    commonest = np.argsort(-vocabulary.frequencies[low:high], kind="stable")[:40] + low
    readings = ((vocabulary.frequency(word), vocabulary[word]) for word in commonest.tolist())
    return [(frequency, word) for frequency, word in readings if word.lower() != key]
