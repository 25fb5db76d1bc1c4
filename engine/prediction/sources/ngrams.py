"""The model's n-grams: the whole vocabulary, and fixed phrases."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...model.model import Model
from ...model.ngrams import Match
from ...model.packing import Scores
from ...model.scores import mass
from ...text.encoder import Ids
from ..context import Context
from .modelled import confidence, given_a_word
from .source import Evidence, Expectation, Source, amount

_MANY = 300  # successors, as only common words have


class NgramSource(Source):
    name = "ngrams"

    def expect(self, context: Context, evidence: Evidence) -> Expectation:
        model, matches = context.model, context.ngram_contexts
        backoffs = [match.backoff for match in matches]
        by_place = _unigrams(model) * (lowest := prod(backoffs))
        of_all_rare, stored = by_place.item(-1), list[tuple[Ids, Scores]]()
        for order, match in enumerate(matches, 2):
            # Each order is scaled by the back-off weights of all the longer contexts.
            scale = prod(backoffs[order - 1 :])
            read = _remembered if match.end - match.start > _MANY else _successors
            places, values, rare_words, rare_values = read(model, order, match.start, match.end)
            by_place[places] = values * scale
            if len(rare_words):
                stored.append((rare_words, rare_values * scale))
                of_all_rare += mass(rare_values) * scale
        by_place[-1] = of_all_rare

        def of_rare(asked: Ids) -> Scores:
            scores: Scores = model.ngrams.unigrams.take(asked) * lowest
            for words, values in stored:
                at = words[:-1].searchsorted(asked)
                np.putmask(scores, words.take(at) == asked, values.take(at))
            return scores

        def stand_out(least: float) -> list[int]:
            return [word for ids, values in stored for word in ids[values > least].tolist()]

        chances, marks = given_a_word(model, by_place, of_rare, stand_out)
        features = {
            "starts_sentence": context.starts_sentence,
            "tokens": amount(len(context.history)),
            "has_bigrams": len(matches) > 0,
            "has_trigrams": len(matches) > 1,
            "has_4grams": len(matches) > 2,
            "backoff": matches[-1].backoff ** 0.5 if matches else 1.0,
            "ngram_confidence": confidence(chances),
        }
        return Expectation(chances, features, marks)


class _Successors(NamedTuple):
    places: NDArray[np.intp]
    values: Scores
    rare_words: Ids
    rare_values: Scores


def _successors(model: Model, order: int, start: int, end: int) -> _Successors:
    words, values = Match(model.ngrams.levels[order - 2].successors, start, end, 1).stored()
    places = model.common.places(words).astype(np.intp)
    rare = (places == model.common.rare_place).nonzero()[0]
    return _Successors(places, values, words.take(rare), values.take(rare))


_remembered = lru_cache(128)(_successors)


@lru_cache(8)
def _unigrams(model: Model) -> Scores:
    return model.common.summed(model.ngrams.unigrams)
