"""Words that start like one near the cursor: its other forms, its derivatives and compounds."""

from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...model.model import Model
from ...model.packing import Scores
from ...text.encoder import Ids
from ..chances import Chances
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Expectation, Source, Votes

_STEM = 5  # bytes. Four or seven gain less
_COMMON = 2e-5  # share of text above which a stem says less and less about the subject
_LEAST = 1e-3  # so that kin that does not fit here is not scaled up until it does


class Kin(Source):
    name = "kin"

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        if not isinstance(votes := evidence.get("nearby"), Votes):
            return None
        model, expected = context.model, chances_by("network", evidence)
        stems, near = _stems(model), votes.words[votes.words < context.symbols.known]
        used = stems.by_word.take(near)
        boosts = np.zeros(len(stems.frequencies), np.float32)
        boosts[used] = 1 / (stems.frequencies.take(used) + _COMMON)
        boosts[0] = 0  # the markers
        by_place = boosts.take(stems.by_place)
        by_place[model.common.places(near)] = 0  # they have their votes
        by_place *= expected.by_place
        by_place[-1] = boosts.take(used) @ stems.rare.take(used) * expected.by_place[-1]
        total = float(by_place.sum()) + _LEAST
        by_place /= total

        def of_rare(words: Ids) -> Scores:
            return (
                expected.of_rare(words)
                * boosts.take(stems.by_word.take(words, mode="clip"))
                / total
            )

        return Expectation(Chances(model.common, by_place, of_rare), {self.name: log(total) / 4})


class _Stems(NamedTuple):
    """Words with the same first letters are neighbours, and their stem has a number."""

    by_word: Ids
    by_place: NDArray[np.intp]
    frequencies: Scores  # by stem
    rare: Scores  # by stem: its share of all rare words


@lru_cache(8)
def _stems(model: Model) -> _Stems:
    common, frequencies = model.common, model.vocabulary.frequencies
    heads = model.file.arrays["heads"] >> np.uint64(64 - 8 * _STEM)
    by_word = np.cumsum(np.append(False, heads[1:] != heads[:-1]), dtype=np.int32)
    by_place = np.append(by_word.take(common.ids), 0).astype(np.intp)
    totals = np.bincount(by_word, frequencies)
    rare = totals - np.bincount(by_place[:-1], common.frequencies[:-1], len(totals))
    rare = rare.clip(0) / (common.frequencies[-1] or 1)
    return _Stems(by_word, by_place, totals.astype(np.float32), rare.astype(np.float32))
