"""Words that start like one near the cursor: its other forms, its derivatives and compounds."""

from bisect import bisect_left
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...model.model import Model
from ...model.packing import Scores
from ...model.scores import mass
from ...text.encoder import Ids
from ..chances import Chances
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Expectation, Source, Votes

_STEM = 5  # bytes. Four do as well, and seven gain half as much
_COMMON = 2e-5  # share of text above which a stem says less and less about the subject
_LEAST = 1e-3  # so that kin that does not fit here is not scaled up until it does


class Kin(Source):
    name = "kin"

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        if not isinstance(votes := evidence.get("nearby"), Votes):
            return None
        model, expected = context.model, chances_by("network", evidence)
        stems = _stems(model)
        near = votes.words[: bisect_left(votes.words.data, context.symbols.known)]
        if not len(near):
            return None
        used = stems.by_word.take(near)
        boosts = np.zeros(len(stems.boosts), np.float32)  # by stem
        boosts[used] = stems.boosts.take(used)
        by_place = boosts.take(stems.by_place, mode="wrap")  # quicker than checking the bounds
        by_place[model.common.places(near)] = 0  # they have their votes
        by_place[-1] = mass(stems.rare.take(used))
        by_place *= expected.by_place
        total = mass(by_place) + _LEAST
        by_place *= 1 / total

        def of_rare(words: Ids) -> Scores:
            asked = stems.by_word.take(words, mode="clip")
            return expected.of_rare(words) * boosts.take(asked) / total

        return Expectation(Chances(model.common, by_place, of_rare), {self.name: log(total) / 4})


class _Stems(NamedTuple):
    """Words with the same first letters are neighbours, and their stem has a number."""

    by_word: Ids
    by_place: NDArray[np.intp]
    boosts: Scores  # by stem: what its words gain, once one of them is near
    rare: Scores  # by stem: its share of all rare words, times that


@lru_cache(8)
def _stems(model: Model) -> _Stems:
    common, is_first = model.common, model.vocabulary.stem_starts(_STEM)
    by_word = is_first.cumsum(dtype=np.int32) - 1
    totals = np.add.reduceat(model.vocabulary.frequencies, is_first.nonzero()[0])
    by_place = by_word.take(common.ids).astype(np.intp)
    boosts = np.reciprocal(totals + _COMMON, dtype=np.float32)
    rare = totals - np.bincount(by_place, common.frequencies[:-1], len(totals)).astype(np.float32)
    rare = rare.clip(0) * boosts / (common.frequencies[-1] or 1)
    return _Stems(by_word, np.append(by_place, 0), boosts, rare)
