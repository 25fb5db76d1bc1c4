"""Bends the forecast towards what this writer has written before.

First each word is scaled by how much more the writer uses it than the model's texts do. Then, from
the shortest context to the longest, the writer's counts take a share that grows with their number
and shrinks with their variety. docs/learning.md gives the formula.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...model.packing import Scores
from ...model.symbols import Symbols
from ...personal.profile import Profile
from ...personal.store.learnt import Learnt
from ...personal.store.phrases import CONTEXT
from ...text import markers
from ...text.encoder import Ids
from ..chances import Chances, blend, listed
from ..context import Context
from .source import Source

POWER, PRIOR, UNKNOWN_SHARE = 0.4, 10000.0, 0.5
DISCOUNT = [0.5, 0.5, 0.5, 0.5]
CAUTION = [7.5, 3.0, 3.0, 3.0]
MARK_CAUTION = [6.0, 2.0, 1.0, 1.0]


class _Successors(NamedTuple):
    words: Ids
    counts: Scores
    marks: Scores  # counts by marker id; words count as UNKNOWN


class Habits(Source):
    name = "habits"

    def __init__(self, profile: Profile, symbols: Symbols) -> None:
        self._profile, self._symbols = profile, symbols
        self._loaded: object = object()
        self._learnt: Learnt | None = None
        self._successors = lru_cache(256)(self._look_up)

    def version(self) -> object:
        return self._profile.revision()

    def revise(self, context: Context, chances: Chances) -> Chances:
        if not self._load():
            return chances
        scaled = chances.times(self._by_place, lambda ids: self._factors.take(ids, mode="clip"))
        new = chances.by_place.item(markers.UNKNOWN) * UNKNOWN_SHARE
        rest, words, shares = 1.0, [], []
        for length, found in reversed(list(enumerate(self._found(context)))):
            if kinds := len(found.words):
                total = float(found.counts.sum()) + CAUTION[length] * kinds
                words.append(found.words)
                shares.append((found.counts - DISCOUNT[length]) * (rest / total))
                rest *= (CAUTION[length] + DISCOUNT[length]) * kinds / total
        rest /= float(scaled.by_place.sum()) + new
        parts = [(rest, scaled), (rest * new, self._new_words)]
        if words:
            parts.append((1, listed(chances.common, np.concatenate(words), np.concatenate(shares))))
        return blend(parts)

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        for length, found in enumerate(self._found(context) if self._load() else ()):
            prior = MARK_CAUTION[length] * np.count_nonzero(found.marks)
            marks = (found.marks + prior * marks) / (found.marks.sum() + prior)
            marks[markers.UNKNOWN] = 0
        return marks

    def _found(self, context: Context) -> list[_Successors]:
        keys = tuple(self._symbols[token].lower() for token in context.history[-CONTEXT:].tolist())
        levels = []
        for length in range(1, len(keys) + 1):
            if not (found := self._successors(keys[-length:])):
                break
            levels.append(found)
        return levels

    def _look_up(self, keys: tuple[str, ...]) -> _Successors | None:
        assert self._learnt
        numbers, counts = self._learnt.successors(keys)
        if not len(numbers):
            return None
        first = numbers.searchsorted(markers.FIRST_WORD)
        marks = np.zeros(markers.FIRST_WORD, np.float32)
        marks[numbers[:first]] = counts[:first]
        marks[markers.UNKNOWN] += counts[first:].sum()
        return _Successors(
            self._ids.take(numbers[first:]), counts[first:].astype(np.float32), marks
        )

    def _load(self) -> bool:
        if (version := self.version()) != self._loaded:
            self._loaded = version
            self._successors.cache_clear()
            symbols, model = self._symbols, self._symbols.model
            self._learnt = learnt = self._profile.learnt(model.language.code)
            words = self._profile.words(model.language.code)
            self._has = bool(words and learnt)
            if not (self._has and learnt):
                return False
            own = [symbols.identify(word)[0] for word in learnt.words[markers.FIRST_WORD :]]
            self._ids = np.array([*range(markers.FIRST_WORD), *own], np.int32)
            ids = np.array([symbols.identify(word)[0] for word in words], np.int32)
            counts = np.bincount(ids, list(words.values()), len(symbols)).astype(np.float32)
            frequencies = model.vocabulary.frequencies
            known, new = (
                counts[: symbols.known],
                np.flatnonzero(counts[symbols.known :]) + symbols.known,
            )
            self._factors: Scores = np.append(
                (1 + known / (PRIOR * frequencies + 0.3)) ** POWER, np.float32(1)
            )
            self._by_place = (
                model.common.summed(self._factors[:-1] * frequencies) / model.common.frequencies
            )
            self._new_words = listed(
                model.common, new.astype(np.int32), counts[new] / (counts[new].sum() + 10)
            )
        return self._has
