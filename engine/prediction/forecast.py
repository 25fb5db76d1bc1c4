"""The probability of every word at one place, and the search for the best with a prefix.

It is worked out once, where a word starts. Each letter typed then only narrows a range.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.ngrams import longest_order
from ..model.packing import Scores
from ..model.vocabulary import LOWER, Vocabulary, case_of
from ..text import markers
from ..text.encoder import Ids
from .casing import case_odds, is_in_capitals
from .evidence import Gatherer
from .mixture import mix
from .nearby import BEFORE

# Each word takes a few arrays as long as the vocabulary. glibc would hand their pages back each
# time, and faulting them in again doubles the cost, unless it has once freed a larger block
# (see M_MMAP_THRESHOLD in mallopt(3)).
np.empty(4_000_000, np.uint8)


class _Range(NamedTuple):
    """The vocabulary's words with a prefix, and how its letter case bears on them."""

    low: int
    odds: Scores
    merged: (
        tuple[NDArray[np.intp], NDArray[np.intp]] | None
    )  # words that a capital turns into another word, and those


@lru_cache(2048)
def _range(vocabulary: Vocabulary, key: str, case: int, capitalise: bool) -> _Range:
    low, high = vocabulary.span(key)
    odds = case_odds(case, len(key), capitalise).take(vocabulary.cases[low:high])
    if case == LOWER and (key or not capitalise):
        return _Range(low, odds, None)
    twins = vocabulary.twins[low:high]
    lower = np.flatnonzero(twins)
    return _Range(low, odds, (lower, lower + twins[lower]))


class Matches:
    """Words with their scores. Iterating gives the best first, and uses them up."""

    def __init__(self, scores: Scores, low: int, size: int, extra_ids: Ids | None) -> None:
        self._scores, self._low, self._size, self._extra_ids = scores, low, size, extra_ids
        self.total = float(np.add.reduce(scores))

    def __iter__(self) -> Iterator[tuple[float, int]]:
        scores = self._scores
        while len(scores) and (score := scores.item(at := int(scores.argmax()))) > 0:
            scores[at] = 0
            if at < self._size or self._extra_ids is None:
                yield score, self._low + at
            else:
                yield score, self._extra_ids.item(at - self._size)


class Forecast:
    def __init__(self, gatherer: Gatherer, before: str, after: str, aside: bool = False) -> None:
        evidence = gatherer.gather(before, after, aside)
        self._gatherer, self._before = gatherer, before
        self._parts: dict[str, Forecast] = {}
        self.model, self.symbols = gatherer.model, gatherer.symbols
        self.scores = mix(evidence, len(self.symbols))
        self._matches = evidence.matches
        *earlier, last = evidence.history[-2:].tolist()
        after_salutation = last <= markers.LINE and earlier == [markers.COMMA]
        self.capitalise = last <= markers.SENTENCE and not (
            after_salutation and self.model.language.lower_after_salutation
        )
        self._in_capitals = is_in_capitals(before)

    def caps_lock(self, typed: str) -> bool:
        """Whether a capital that was typed is the first of a whole word of them."""
        return self._in_capitals and typed.isupper()

    def starting_with(self, key: str, typed: str) -> Matches:
        """The words with the lower-cased prefix `key`, weighed by the letter case of `typed`."""
        case, capitalise = case_of(typed), self.capitalise or self.caps_lock(typed)
        low, odds, merged = _range(self.model.vocabulary, key, case, capitalise)
        scores = self.scores[low : low + len(odds)] * odds
        if merged:
            scores[merged[1]] += scores[merged[0]]
            scores[merged[0]] = 0
        if not self.symbols.has_extras(key):
            return Matches(scores, low, len(odds), None)
        ids, cases = self.symbols.extras(key)
        extra = self.scores.take(ids) * case_odds(case, len(key), capitalise).take(cases)
        return Matches(np.concatenate([scores, extra]), low, len(odds), ids)

    def next_part(self, head: str) -> "Forecast":
        """For what follows the hyphen or underscore that ends `head`: as if all were spaces."""
        if head not in self._parts:
            text = (self._before[-BEFORE:] + head).replace("-", " ").replace("_", " ")
            self._parts = {head: Forecast(self._gatherer, text, "", aside=True)}
        return self._parts[head]

    def has_words(self, key: str) -> bool:
        low, high = self.model.vocabulary.span(key)
        return low < high or self.symbols.has_extras(key)

    def order(self, word: int) -> int:
        return longest_order(self._matches, word) if word < self.symbols.known else 0
