"""The words that both the n-grams and the network expect: their geometric mean."""

import numpy as np

from ...model.scores import mass
from ..chances import Chances
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Expectation, Source


class Agreement(Source):
    name = "agreement"

    def expect(self, context: Context, evidence: Evidence) -> Expectation:
        one, other = chances_by("ngrams", evidence), chances_by("network", evidence)
        by_place = np.sqrt(one.by_place * other.by_place)
        total = mass(by_place)
        by_place *= 1 / total
        chances = Chances(
            one.common,
            by_place,
            lambda words: np.sqrt(one.of_rare(words) * other.of_rare(words)) / total,
        )
        return Expectation(chances, {"agreement": total})
