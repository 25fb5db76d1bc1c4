"""Completes the last part of a compound that no source knows whole."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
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
_FAR_FETCHED = 0.02  # a last part with less of its letters' probability is not shown
_SHORTEST_IN_NAME = 2  # letters after an underscore, before any word may be meant
_SEEN, _SEEN_AFTER_HEAD = 0.05, 0.5  # the chance of a part that this text's compounds have
_REACH = 3000  # characters
_LATER_PART = re.compile(r"[-_]([^\W\d_]{2,})")


def last_part(typed: str) -> int:
    """Where the part after the last hyphen or underscore starts; 0 if there is none."""
    return max(typed.rfind("-"), typed.rfind("_")) + 1


def compounds(typed: str, forecast: Forecast, count: int) -> Iterator[tuple[float, str]]:
    """Scores and spellings: a few for each way to split the typed letters."""
    if cut := last_part(typed):
        head, tail = typed[:cut], typed[cut:]
        parts = _parts_in_text(head, tail, forecast)
        if head[-1] == "-" or len(tail) >= _SHORTEST_IN_NAME:
            for part, chance in _likely_parts(head, tail, forecast, count):
                parts[part] += chance
        for part, chance in parts.items():
            yield chance * _HYPHENATED, head + as_typed(part, tail, forecast.model.language)
    yield from _joined(typed, cut, forecast, count)


def _parts_in_text(head: str, tail: str, forecast: Forecast) -> dict[str, float]:
    """Those of other compounds nearby: "load_pack_index" speaks for "open_pack_index"."""
    text, previous = forecast.context.written[-_REACH:], head[last_part(head[:-1]) : -1]
    parts: dict[str, float] = defaultdict(float)
    for found in _LATER_PART.finditer(text):
        if found[1].startswith(tail) and found[1] != tail:
            if text.endswith(previous, 0, found.start()):
                parts[found[1]] += _SEEN_AFTER_HEAD
            elif tail and found[0][0] == head[-1]:
                parts[found[1]] += _SEEN
    return parts


def _likely_parts(
    head: str, tail: str, forecast: Forecast, count: int
) -> Iterator[tuple[str, float]]:
    part, stop_words = forecast.extended(head), forecast.model.language.stop_words
    total, matches = part.starting_with(tail.lower(), tail)
    for score, word in islice(matches, count + 1):
        spelling = part.symbols[word]
        # With no letter to go by, only what is known to follow the head is more than a guess.
        fits = tail or (part.order(word) > 1 and spelling.lower() not in stop_words)
        if fits and spelling != tail and score >= _FAR_FETCHED * total:
            yield spelling, score


def _joined(typed: str, start: int, forecast: Forecast, count: int) -> Iterator[tuple[float, str]]:
    vocabulary = forecast.model.vocabulary
    if vocabulary.endings is None:
        return
    for cut in range(start + _SHORTEST_HEAD, len(typed) - _SHORTEST_TAIL + 1):
        if odds := _head_odds(typed[start:cut].lower(), forecast.model):
            low, high = vocabulary.span(typed[cut:].lower())
            if low == high:
                continue
            endings = vocabulary.endings[low:high]
            fitness = np.sqrt(endings * (endings >= _LEAST_ENDINGS), dtype=np.float32)
            words = np.arange(low, high, dtype=np.int32)
            scores = forecast.chances.of(words) * fitness
            least = _FAR_FETCHED * float(scores.sum())
            for score, word in islice(best_first(scores, words), count):
                spelling = capitalised(typed[:cut]) + vocabulary[word].lower()
                if score >= least:
                    yield score * odds * _JOINED, spelling


@lru_cache(256)  # each letter asks for the same heads again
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
