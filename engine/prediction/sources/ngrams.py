"""The model's n-grams: the whole vocabulary, and fixed phrases."""

from functools import lru_cache

import numpy as np

from ...model.model import Model
from ...model.ngrams import Match
from ...model.packing import Scores
from ...text.encoder import Ids
from ..context import Context
from .modelled import Stored, confidence, given_a_word
from .source import Evidence, Expectation, Source, amount


class NgramSource(Source):
    name = "ngrams"

    def __init__(self, model: Model) -> None:
        self._model = model

    def expect(self, context: Context, evidence: Evidence) -> Expectation:
        model, matches = self._model, matches_at(context)
        common, unigrams = model.common, model.ngrams.unigrams
        # Each order is scaled by the back-off weights of all the longer contexts.
        scales = np.cumprod([1.0] + [match.backoff for match in reversed(matches)]).tolist()
        lowest = scales.pop()
        by_place = _unigrams(model) * lowest
        stored: list[Stored] = []
        rare_total = by_place.item(-1)
        for match in matches:
            words, values = match.stored()
            values *= scales.pop()
            places = common.places(words)
            by_place[places] = values
            if len(rare := np.flatnonzero(places == common.rare_place)):
                stored.append((words.take(rare), values.take(rare)))
                rare_total += float(stored[-1][1].sum())
        by_place[-1] = rare_total

        def of_rare(asked: Ids) -> Scores:
            scores: Scores = unigrams.take(asked) * lowest
            for words, values in stored:
                at = words[:-1].searchsorted(asked)
                np.copyto(scores, values.take(at), where=words.take(at) == asked)
            return scores

        chances, marks = given_a_word(model, by_place, of_rare, stored)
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


def matches_at(context: Context) -> list[Match]:
    ngrams = context.model.ngrams
    return ngrams.matches(context.symbols.within_model(context.history[-ngrams.order :]).tolist())


@lru_cache(8)
def _unigrams(model: Model) -> Scores:
    return model.common.summed(model.ngrams.unigrams)
