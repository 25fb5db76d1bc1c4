"""Completes the last part of a compound that no source knows whole."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..model.model import Model
from ..model.vocabulary import CAPITAL, capitalised
from .casing import as_typed
from .forecast import Forecast
from .matches import best_first

_SHORTEST_HEAD, _SHORTEST_TAIL = 4, 2
_LEAST_ENDINGS = 3  # known compounds that a noun must end, before it may end a new one
_HYPHENATED, _JOINED = 3e-5, 3e-5  # the odds of a new compound, against its last part alone
_FAR_FETCHED = 0.05  # a last part with less of its letters' probability is not shown


def last_part(typed: str) -> int:
    """Where the part after the last hyphen starts; 0 if there is none."""
    return typed.rfind("-") + 1


def compounds(typed: str, forecast: Forecast, count: int) -> Iterator[tuple[float, str]]:
    """Scores and spellings: up to `count` for each way to split the typed letters."""
    if "_" in typed:  # a name in a program, which only the text can know
        return
    if cut := last_part(typed):
        yield from _hyphenated(typed[:cut], typed[cut:], forecast, count)
    yield from _joined(typed, cut, forecast, count)


def _hyphenated(
    head: str, tail: str, forecast: Forecast, count: int
) -> Iterator[tuple[float, str]]:
    part, language = forecast.extended(head), forecast.model.language
    matches = part.starting_with(tail.lower(), tail)
    # With no letter to go by, only what is known to follow the head is more than a guess.
    for score, word in islice(matches, count):
        spelling = part.symbols[word]
        fits = tail or (part.order(word) > 1 and spelling.lower() not in language.stop_words)
        if fits and score >= _FAR_FETCHED * matches.total:
            yield score * _HYPHENATED, head + as_typed(spelling, tail, language)


def _joined(typed: str, start: int, forecast: Forecast, count: int) -> Iterator[tuple[float, str]]:
    vocabulary = forecast.model.vocabulary
    if vocabulary.endings is None:
        return
    for cut in range(start + _SHORTEST_HEAD, len(typed) - _SHORTEST_TAIL + 1):
        low, high = vocabulary.span(typed[cut:].lower())
        if low < high and (odds := _head_odds(typed[start:cut].lower(), forecast.model)):
            endings = vocabulary.endings[low:high]
            fitness = np.sqrt(endings * (endings >= _LEAST_ENDINGS), dtype=np.float32)
            words = np.arange(low, high, dtype=np.int32)
            scores = forecast.chances.of(words) * fitness
            least = _FAR_FETCHED * float(scores.sum())
            for score, word in islice(best_first(scores, words), count):
                if score >= least:
                    yield (
                        score * odds * _JOINED,
                        capitalised(typed[:cut]) + vocabulary[word].lower(),
                    )


def _head_odds(head: str, model: Model, parts: int = 2) -> float:
    """Above 0 if `head` is one noun or two, with linking letters; more for common nouns."""
    vocabulary = model.vocabulary
    for link in filter(head.endswith, model.language.compound_links):
        stem = head.removesuffix(link)
        for word in vocabulary.forms(stem).values() if len(stem) >= _SHORTEST_HEAD else ():
            if vocabulary.cases[word] == CAPITAL:
                return float((vocabulary.frequency(word) / 1e-5) ** 0.5)
    if parts > 1:
        for cut in range(_SHORTEST_HEAD, len(head) - _SHORTEST_HEAD + 1):
            first = _head_odds(head[:cut], model, 1)
            if first and (second := _head_odds(head[cut:], model, 1)):
                return min(first, second) / 10
    return 0.0
