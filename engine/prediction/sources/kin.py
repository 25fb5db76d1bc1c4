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

_STEM = 5  # bytes. Four do as well, and seven gain half as much
_COMMON = 2e-5  # share of text above which a stem says less and less about the subject
_LEAST = 1e-3  # so that kin that does not fit here is not scaled up until it does


class Kin(Source):
    name = "kin"

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        if not isinstance(votes := evidence.get("nearby"), Votes):
            return None
        model, expected = context.model, chances_by("network", evidence)
        stems, near = _stems(model), votes.words[votes.words < context.symbols.known]
        if not len(near):
            return None
        used = stems.by_word.take(near)  # ascending, as the words are
        boosts = 1 / (stems.frequencies.take(used) + _COMMON)
        by_slot = np.zeros(stems.by_place[-1] + 1, np.float32)
        by_slot[stems.slots.take(used)] = boosts
        by_place = by_slot.take(stems.by_place)
        by_place[model.common.places(near)] = 0  # they have their votes
        by_place[-1] = boosts @ stems.rare.take(used)
        by_place *= expected.by_place
        total = float(by_place.sum()) + _LEAST
        by_place /= total
        boosts /= total

        def of_rare(words: Ids) -> Scores:
            asked = stems.by_word.take(words, mode="clip")
            at = used[:-1].searchsorted(asked)
            values: Scores = expected.of_rare(words) * boosts.take(at) * (used.take(at) == asked)
            return values

        return Expectation(Chances(model.common, by_place, of_rare), {self.name: log(total) / 4})


class _Stems(NamedTuple):
    """Words with the same first letters are neighbours, and their stem has a number."""

    by_word: Ids
    frequencies: Scores  # by stem
    rare: Scores  # by stem: its share of all rare words
    slots: Ids  # by stem: its number among those of common words; one more for all others
    by_place: NDArray[np.intp]  # the slot


@lru_cache(8)
def _stems(model: Model) -> _Stems:
    common, heads = model.common, model.file.arrays["heads"]
    is_first = np.append(True, (heads[1:] ^ heads[:-1]) >= np.uint64(1 << (64 - 8 * _STEM)))
    by_word = is_first.cumsum(dtype=np.int32) - 1
    totals = np.add.reduceat(model.vocabulary.frequencies, is_first.nonzero()[0])
    of_common, by_place = np.unique(by_word.take(common.ids), return_inverse=True)
    slots = np.full(len(totals), len(of_common), np.int32)
    slots[of_common] = np.arange(len(of_common))
    rare = totals.copy()
    rare[of_common] -= np.bincount(by_place, common.frequencies[:-1]).astype(np.float32)
    rare = rare.clip(0) / (common.frequencies[-1] or 1)
    return _Stems(by_word, totals, rare, slots, np.append(by_place, len(of_common)))
