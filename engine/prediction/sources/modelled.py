"""What the n-grams and the network have in common: they score markers as well as words."""

from collections.abc import Callable
from math import sqrt

import numpy as np

from ...model.model import Model
from ...model.packing import Scores
from ...text.encoder import Ids
from ...text.markers import FIRST_WORD, SENTENCE, UNKNOWN
from ..chances import NO_WORDS, Chances
from .source import Evidence, Expectation

Stored = tuple[Ids, Scores]
_USUAL_ENDS = np.array([0.05, 0.05, 0.75, 0.08, 0.07], np.float32)  # in the order of the markers
_NETWORK = 0.85  # its share of the markers' probabilities, as tuned on mail and news


def given_a_word(
    model: Model, by_place: Scores, of_rare: Callable[[Ids], Scores], stored: list[Stored]
) -> tuple[Chances, Scores]:
    """The chances of words, given that one comes, and those of the markers.

    The scores may have any scale, and `by_place` is used up. `of_rare` gets only words of the
    model, and `stored` lists the rare words that may stand out.
    """
    marks = by_place[:FIRST_WORD].copy()
    by_place[:FIRST_WORD] = 0
    by_place[UNKNOWN], marks[UNKNOWN] = marks[UNKNOWN], 0
    total = float(by_place.sum())
    by_place *= 1 / total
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

    def notable(least: float) -> Ids:
        return np.concatenate([NO_WORDS, *(ids[values > least * total] for ids, values in stored)])

    return Chances(model.common, by_place, scaled, notable), marks / (total + marks.sum())


def confidence(chances: Chances) -> float:
    return sqrt(chances.by_place[:-1].max())


def chances_by(name: str, evidence: Evidence) -> Chances:
    """Those of the network or the n-grams. The n-grams stand in for a network that is missing."""
    expectation = evidence.get(name) or evidence["ngrams"]
    assert isinstance(expectation, Expectation)
    return expectation.chances


def model_marks(evidence: Evidence) -> Scores:
    """The probability of each marker, by the n-grams and the network together."""
    said = {name: e.marks for name, e in evidence.items() if isinstance(e, Expectation)}
    by_ngrams, by_network = said["ngrams"], said.get("network")
    assert by_ngrams is not None
    # The n-grams have one marker for all the ways in which a sentence ends.
    ends = _USUAL_ENDS if by_network is None else by_network[: SENTENCE + 1] + 1e-9
    marks = by_ngrams.copy()
    marks[: SENTENCE + 1] = ends * (by_ngrams[SENTENCE] / ends.sum())
    return marks if by_network is None else marks + _NETWORK * (by_network - marks)
