"""Bends the forecast towards what this writer has written before.

First the writer's words gain. Then, from the shortest context to the longest, what followed it
takes a share. Both weigh more, the more the text so far resembles the writer's earlier ones.
docs/learning.md gives the formulas, and how the constants were fitted.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import exp
from typing import NamedTuple

import numpy as np

from ...model.packing import Scores
from ...model.symbols import Symbols
from ...personal.profile import Profile
from ...personal.store.phrases import CONTEXT
from ...text.encoder import Ids
from ...text.markers import FIRST_WORD, UNKNOWN
from ..chances import Chances, blend, listed
from ..context import Context
from .own_words import OwnWords
from .source import Source

_DOUBT = (57, 37, 36, 7)  # by the context's length: sightings that the forecast so far is worth
_DOUBT_BY_LIKENESS = -2.95  # of its logarithm
_MOST_LIKENESS = 1.0  # a few rare words give more, but prove no more
_SEEN_ONCE = 0.3  # what a single sighting counts for
# Powers of the successors' mean count, by which single ones add to the variety, and the others.
_SINGLE, _RECURRING = 0.55, -2


class _Seen(NamedTuple):
    """What followed one context."""

    ids: Ids
    counts: Scores  # less a discount
    discount: float
    total: float
    variety: float  # about how many kinds of successors there are, and so how likely a new one


class Habits(Source):
    name = "habits"

    def __init__(self, profile: Profile, symbols: Symbols) -> None:
        self._profile, self._symbols = profile, symbols
        self._loaded: object = object()
        self._own: OwnWords | None = None
        self._after = lru_cache(512)(self._look_up)

    def version(self) -> object:
        return self._profile.revision()

    def revise(self, context: Context, chances: Chances) -> Chances:
        if not (own := self._current()):
            return chances
        likeness = own.likeness(context.history)
        rest, words, shares = _interpolated([words for words, _ in self._seen(context)], likeness)
        parts = [(rest * weight, part) for weight, part in own.favoured(chances, likeness)]
        return blend([*parts, (1, listed(chances.common, words, shares))] if len(words) else parts)

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        if not (own := self._current()):
            return marks
        levels = [marks for _, marks in self._seen(context)]
        rest, ids, shares = _interpolated(levels, own.likeness(context.history))
        marks = marks * rest
        np.add.at(marks, ids, shares * (ids != UNKNOWN))
        return marks

    def _current(self) -> OwnWords | None:
        if (version := self.version()) != self._loaded:
            self._after.cache_clear()
            learnt = self._profile.learnt(self._symbols.model.language.code)
            self._own = OwnWords(learnt, self._symbols) if learnt and learnt.has_words else None
            self._loaded = version
        return self._own

    def _seen(self, context: Context) -> Iterator[tuple[_Seen, _Seen]]:
        """For each context that the writer has used, the shortest first."""
        keys = tuple(self._symbols[token].lower() for token in context.history[-CONTEXT:].tolist())
        for length in range(1, len(keys) + 1):
            if not (found := self._after(keys[-length:])):
                return
            yield found

    def _look_up(self, keys: tuple[str, ...]) -> tuple[_Seen, _Seen] | None:
        """The words; and the markers, among which UNKNOWN stands for any word."""
        assert self._own
        numbers, counts = self._own.learnt.successors(keys)
        if not len(numbers):
            return None
        first = numbers.searchsorted(FIRST_WORD)
        marks = np.bincount(np.where(numbers < FIRST_WORD, numbers, UNKNOWN), counts)
        ids = marks.nonzero()[0].astype(np.int32)
        words = _weighed(self._own.ids.take(numbers[first:]), counts[first:].astype(np.float32))
        return words, _weighed(ids, marks.take(ids).astype(np.float32))


def _weighed(ids: Ids, counts: Scores) -> _Seen:
    is_single, total = counts == 1, float(counts.sum())
    singles = int(np.count_nonzero(is_single))
    mean = total / len(ids) if total else 1
    variety = singles * mean**_SINGLE + (len(ids) - singles) * mean**_RECURRING
    counts[is_single] = _SEEN_ONCE
    return _Seen(ids, counts, singles * (1 - _SEEN_ONCE), total, variety)


def _interpolated(levels: list[_Seen], likeness: float) -> tuple[float, Ids, Scores]:
    """The share that is left to the forecast, and the successors with theirs."""
    rest, ids, shares = 1.0, [np.zeros(0, np.int32)], [np.zeros(0, np.float32)]
    for doubt, seen in reversed(list(zip(_DOUBT, levels, strict=False))):
        if seen.total:
            prior = doubt * seen.variety * exp(_DOUBT_BY_LIKENESS * min(likeness, _MOST_LIKENESS))
            ids.append(seen.ids)
            shares.append(seen.counts * (rest / (seen.total + prior)))
            rest *= (seen.discount + prior) / (seen.total + prior)
    return rest, np.concatenate(ids), np.concatenate(shares)
