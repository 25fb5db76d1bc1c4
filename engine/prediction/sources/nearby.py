"""The words near the cursor, each a vote for its coming again: this text's names and phrases."""

from collections.abc import Iterator
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.packing import Scores
from ...text.encoder import Ids
from ...text.markers import FIRST_WORD, SENTENCE, UNKNOWN
from ..chances import of_each
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Source, Votes, amount

_MATCHES = (1, 2, 3, 5)  # lengths of the text's end whose earlier successors are counted
_LAST = np.ones(1, bool)
_RECENT = 30  # tokens after which a word's last use counts a half
_SCALE = 1e4  # brings the logarithms of probabilities near 0
# How many sightings the marks' probabilities so far are worth, after one token, two and so on.
_TRUST = (20, 4, 1.5, 1)


class NearbyWords(Source):
    name = "nearby"

    def expect(self, context: Context, evidence: Evidence) -> Votes | None:
        tokens = context.history
        if context.after:
            tokens = np.concatenate([context.following, tokens])
        distinct, which, counts, youngest = _distinct(tokens)
        size, known = len(distinct), context.symbols.known
        if (first := int(distinct.searchsorted(np.int32(FIRST_WORD)))) == size:
            return None
        # To the model, the words that it lacks are all one.
        of_model, vocabulary = context.symbols.within_model(distinct), context.model.vocabulary
        frequencies = vocabulary.frequencies.take(of_model) * _SCALE
        by_ngrams, by_network = of_each(
            [chances_by("ngrams", evidence), chances_by("network", evidence)], of_model
        )
        recency = _RECENT / np.arange(_RECENT + len(tokens), _RECENT, -1)
        amounts: dict[str, NDArray[Any]] = {
            "count": counts,
            "recent_count": np.bincount(which, recency),
            "age": youngest,
            "frequency": frequencies,
            "by_ngrams": by_ngrams * _SCALE,
            "by_network": by_network * _SCALE,
        }
        tallies: dict[str, NDArray[Any]] = {
            "unknown": distinct >= known,
            "capital": vocabulary.cases.take(of_model),
            "is_last": youngest == 1,
        }
        features = {
            "last_frequency": log(frequencies[which[-1]]) / 4,
            "last_is_unknown": tokens.item(-1) >= known,
            "variety": size / len(tokens),
        }
        for name, places in _precedents(tokens):
            tallies[f"after_{name}"] = np.bincount(which.take(places), minlength=size)
            features[f"matches_{name}"] = amount(len(places)) * 2
            if name == "1":
                tallies["lately_after_1"] = np.bincount(which[places], recency[places] * 3, size)

        traits = np.array([row[first:] for row in (amounts | tallies).values()], np.float32)
        traits[: len(amounts)] = np.log(traits[: len(amounts)] + 1e-5) / 3
        traits[len(amounts) :] = np.log1p(traits[len(amounts) :])
        return Votes(distinct[first:], features, (*amounts, *tallies), traits)

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        tokens = context.history
        for trust, places in zip(_TRUST, _successors(tokens, len(_TRUST)), strict=False):
            seen = np.bincount(tokens[places].clip(0, FIRST_WORD), minlength=FIRST_WORD + 1)
            seen[UNKNOWN] = 0
            marks = ((seen[:-1] + trust * marks) / (len(places) + trust)).astype(np.float32)
        return marks


def _distinct(tokens: Ids) -> tuple[Ids, NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """The distinct tokens, ascending; each token's index among them; their counts; their ages."""
    size = len(tokens)
    keys = tokens.astype(np.int64) << 32 | np.arange(size)
    keys.sort()
    ranked, order = keys >> 32, keys & 0xFFFFFFFF
    ends = np.concatenate([ranked[1:] != ranked[:-1], _LAST]).nonzero()[0]
    counts = ends.copy()
    counts[1:] -= ends[:-1]
    counts[0] += 1
    which = np.empty(size, np.intp)
    which[order] = np.arange(len(ends)).repeat(counts)
    return ranked.take(ends).astype(np.int32), which, counts, size - order.take(ends)


def _precedents(tokens: Ids) -> Iterator[tuple[str, NDArray[np.intp]]]:
    """For each way of being like the text's end: the earlier places that are so."""
    tokens = np.maximum(tokens, SENTENCE)  # a sentence starts alike, however the last one ended
    for length, places in enumerate(_successors(tokens, _MATCHES[-1]), 1):
        if length in _MATCHES:
            yield str(length), places
    yield "second_last", (tokens[:-2] == tokens[-2:][0]).nonzero()[0] + 2


def _successors(tokens: Ids, longest: int) -> Iterator[NDArray[np.intp]]:
    """The places that follow an earlier use of the last token, the last two and so on, if any."""
    places = (tokens[:-1] == tokens[-1]).nonzero()[0] + 1
    for back in range(2, longest + 2):
        if not len(places):
            return
        yield places
        places = places[(places >= back) & (tokens[places - back] == tokens[-back])]
