"""The words near the cursor, each a vote for its coming again: this text's names and phrases."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...model.packing import Scores
from ...text.encoder import Ids
from ...text.markers import FIRST_WORD, UNKNOWN
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Source, Votes, amount

_MATCHES = (1, 2, 3, 5)  # lengths of the text's end whose earlier successors are counted
_RECENT = 30  # tokens after which a word's last use counts a half
_SCALE = 1e4  # brings the logarithms of probabilities near 0
# How many sightings the marks' probabilities so far are worth, after one token, two and so on.
_TRUST = (8, 2.5, 1.5, 1)


class NearbyWords(Source):
    name = "nearby"

    def expect(self, context: Context, evidence: Evidence) -> Votes | None:
        tokens = np.concatenate([context.following, context.history])
        distinct, which, counts = np.unique(tokens, return_inverse=True, return_counts=True)
        size, known = len(distinct), context.symbols.known
        first, end = distinct.searchsorted(np.array([FIRST_WORD, known], np.int32)).tolist()
        if first == size:
            return None
        ages = np.arange(len(tokens), 0, -1)
        youngest = np.full(size, len(tokens))
        np.minimum.at(youngest, which, ages)
        # To the model, the words that it lacks are all one.
        of_model, spread = (
            np.append(distinct[:end], np.int32(UNKNOWN)),
            np.arange(size).clip(0, end),
        )
        frequencies = context.model.vocabulary.frequencies.take(of_model).take(spread) * _SCALE
        logarithmic = {
            "count": counts,
            "recent_count": np.bincount(which, _RECENT / (_RECENT + ages)),
            "age": youngest,
            "frequency": frequencies,
            "by_ngrams": chances_by("ngrams", evidence).of(of_model).take(spread) * _SCALE,
            "by_network": chances_by("network", evidence).of(of_model).take(spread) * _SCALE,
        }
        last = which.item(-1)
        features = {
            "last_frequency": float(np.log(frequencies[last])) / 4,
            "last_is_unknown": last >= end,
            "variety": size / len(tokens),
        }
        tallies = {"unknown": distinct >= known, "is_last": youngest == 1}
        for length, places in enumerate(_successors(tokens, _MATCHES[-1]), 1):
            if length in _MATCHES:
                tallies[f"after_{length}"] = np.bincount(which.take(places), minlength=size)
                features[f"matches_{length}"] = amount(len(places)) * 2
        skipping = tokens[:-2] == tokens[-2:][0]
        tallies["after_second_last"] = np.bincount(which[2:][skipping], minlength=size)
        features["matches_second_last"] = amount(int(skipping.sum()))

        traits = np.array([row[first:] for row in (logarithmic | tallies).values()], np.float32)
        amounts, counted = traits[: len(logarithmic)], traits[len(logarithmic) :]
        amounts[:], counted[:] = np.log(amounts + 1e-5) / 3, np.log1p(counted)
        return Votes(distinct[first:], features, (*logarithmic, *tallies), traits)

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        tokens = context.history
        for trust, places in zip(_TRUST, _successors(tokens, len(_TRUST)), strict=False):
            seen = np.bincount(tokens[places].clip(0, FIRST_WORD), minlength=FIRST_WORD + 1)
            seen[UNKNOWN] = 0
            marks = ((seen[:-1] + trust * marks) / (len(places) + trust)).astype(np.float32)
        return marks


def _successors(tokens: Ids, longest: int) -> Iterator[NDArray[np.intp]]:
    """The places that follow an earlier use of the last token, the last two and so on, if any."""
    places = np.flatnonzero(tokens[:-1] == tokens[-1]) + 1
    for back in range(2, longest + 2):
        if not len(places):
            return
        yield places
        places = places[(places >= back) & (tokens[places - back] == tokens[-back])]
