"""What the n-grams and the network have in common: they score markers as well as words."""

from collections.abc import Callable
from math import sqrt

import numpy as np

from ...model.model import Model
from ...model.packing import Scores
from ...model.scores import largest, mass
from ...text.encoder import Ids
from ...text.markers import FIRST_WORD, SENTENCE, UNKNOWN
from ..chances import NO_WORDS, Chances
from .source import Evidence, Expectation

_USUAL_ENDS = np.array([0.05, 0.05, 0.75, 0.08, 0.07], np.float32)  # in the order of the markers
_NETWORK = 0.85  # its share of the markers' probabilities, as tuned on mail and news


def given_a_word(
    model: Model,
    by_place: Scores,
    of_rare: Callable[[Ids], Scores],
    notable: Callable[[float], list[int]],
) -> tuple[Chances, Scores]:
    """The chances of words, given that one comes, and the odds of each marker against a word.

    The scores are given as for `Chances`, but on any scale. `by_place` is used up, and `of_rare`
    gets only words of the model.
    """
    total = mass(by_place[FIRST_WORD:]) + by_place.item(UNKNOWN)
    by_place *= 1 / total
    marks = by_place[:FIRST_WORD].copy()
    by_place[:FIRST_WORD] = 0
    by_place[UNKNOWN], marks[UNKNOWN] = marks.item(UNKNOWN), 0
    known, last = len(model.vocabulary), (NO_WORDS, by_place[:0])

    def scaled(words: Ids) -> Scores:
        nonlocal last  # other sources build on this one, and ask for the same words
        if words is not last[0]:
            if len(words) and words.item(-1) >= known:
                values = of_rare(np.minimum(words, known - 1)) * (words < known)
            else:
                values = of_rare(words)
            last = words, values / total
        return last[1]

    return Chances(model.common, by_place, scaled, lambda least: notable(least * total)), marks


def confidence(chances: Chances) -> float:
    return sqrt(largest(chances.by_place[:-1]))


def chances_by(name: str, evidence: Evidence) -> Chances:
    """Those of the network or the n-grams. The n-grams stand in for a network that is missing."""
    expectation = evidence.get(name) or evidence["ngrams"]
    assert isinstance(expectation, Expectation)
    return expectation.chances


def model_marks(evidence: Evidence) -> Scores:
    """The probability of each marker, by the n-grams and the network together."""
    odds = {name: e.marks for name, e in evidence.items() if isinstance(e, Expectation)}
    said = {name: marks / (1 + mass(marks)) for name, marks in odds.items() if marks is not None}
    by_ngrams, by_network = said["ngrams"], said.get("network")
    # The n-grams have one marker for all the ways in which a sentence ends.
    ends = _USUAL_ENDS if by_network is None else by_network[: SENTENCE + 1] + 1e-9
    marks = by_ngrams.copy()
    marks[: SENTENCE + 1] = ends * (by_ngrams[SENTENCE] / ends.sum())
    return marks if by_network is None else marks + _NETWORK * (by_network - marks)
