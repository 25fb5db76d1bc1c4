"""The search for the likeliest words with a prefix. Each letter typed only narrows a range."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.model import Model
from ..model.packing import Scores
from ..model.symbols import Symbols
from ..model.vocabulary import LAST_CHARACTER, LOWER, case_of
from .casing import case_odds
from .chances import NOTABLE, Chances

_SCORE = itemgetter(0)
_AMPLE = 10 * NOTABLE  # beside so much, the rare words' total can be estimated
_MOST_RARE = 1500  # that are scored for one prefix; the long tail must wait for more letters


class Prefix(NamedTuple):
    key: str  # lower-cased
    case: int  # as typed
    capitalise: bool  # whether any word would get a capital here

    @property
    def odds(self) -> Scores:
        """By a word's own case."""
        return case_odds(self.case, len(self.key), self.capitalise)


class Notables(NamedTuple):
    """The rare words that stand out, in alphabetical order."""

    keys: list[str]  # lower-cased
    words: list[tuple[float, int, int]]  # probability, case and id
    others: float  # the probability of all other rare words together


def notable_words(chances: Chances, symbols: Symbols) -> Notables:
    words, values = chances.notable_words
    pairs = zip(words.tolist(), values.tolist(), strict=True)
    spelt = ((symbols[word], p, word) for word, p in pairs if p > NOTABLE)
    # Not by id: those beyond the model depend on earlier texts.
    found = sorted([(spelling.lower(), spelling, p, word) for spelling, p, word in spelt])
    return Notables(
        [key for key, _, _, _ in found],
        [(p, case_of(spelling), word) for _, spelling, p, word in found],
        max(0, chances.by_place.item(-1) - sum(p for _, _, p, _ in found)),
    )


class Matches:
    """Iterating gives scores and ids, the best first, and uses them up.

    The common and the notable words are searched first, and mostly that is enough.
    """

    def __init__(
        self, chances: Chances, notables: Notables, symbols: Symbols, prefix: Prefix, least: float
    ) -> None:
        """Words whose score is below `least` are of no use, and may be left out."""
        self._wants_rare = least < NOTABLE
        self._chances, self._symbols, self._prefix = chances, symbols, prefix
        self._range = span = _range(symbols.model, prefix)
        scores = chances.by_place[span.places] * span.odds
        if span.merged:
            scores[span.merged[1]] += scores[span.merged[0]]
            scores[span.merged[0]] = 0
        self._common, self.total = scores, float(np.add.reduce(scores))
        self._rare: tuple[Scores, NDArray[np.int32]] | None = None
        self._notable: list[tuple[float, int]] = []  # the best first
        likely, low = self.total, bisect_left(notables.keys, prefix.key)
        if low < (high := bisect_left(notables.keys, prefix.key + LAST_CHARACTER, low)):
            odds = prefix.odds.tolist()
            self._notable = [(p * odds[case], word) for p, case, word in notables.words[low:high]]
            self._notable.sort(key=_SCORE, reverse=True)
            likely += sum(map(_SCORE, self._notable))
        if likely > _AMPLE or not self._wants_rare:
            self.total = likely + span.rare_share * notables.others
        else:
            self.total += float(np.add.reduce(self._all_rare()[0]))

    def __iter__(self) -> Iterator[tuple[float, int]]:
        common, rare = best_first(self._common, self._range.words), iter(self._notable)
        given: list[int] = []
        one, other, more_to_search = next(common, _NONE), next(rare, _NONE), self._wants_rare
        while True:
            if one[0] <= NOTABLE and other[0] <= NOTABLE and more_to_search:
                rare = (pair for pair in best_first(*self._all_rare()) if pair[1] not in given)
                other, more_to_search = next(rare, _NONE), False
            if other[0] > one[0]:
                yield other
                given.append(other[1])
                other = next(rare, _NONE)
            elif one[0]:
                yield one
                one = next(common, _NONE)
            else:
                return

    def _all_rare(self) -> tuple[Scores, NDArray[np.int32]]:
        if self._rare is None:
            model, odds = self._symbols.model, self._prefix.odds
            words = _rare_words(model, self._prefix.key)
            notable = [word for _, word in self._notable if word < self._symbols.known]
            if notable and len(words) == _MOST_RARE:
                words = np.union1d(words, notable).astype(np.int32)
            cases = model.vocabulary.cases.take(words)
            if extras := self._symbols.extras(self._prefix.key):
                cases = np.append(cases, [case_of(self._symbols[word]) for word in extras])
                words = np.append(words, np.array(extras, np.int32))
                ascending = np.sort(words)
                scores = self._chances.of_rare(ascending).take(ascending.searchsorted(words))
            else:
                scores = self._chances.of_rare(words) if len(words) else odds[:0]
            self._rare = scores * odds.take(cases), words
        return self._rare


_NONE = (0.0, 0)


@lru_cache(512)
def _rare_words(model: Model, key: str) -> NDArray[np.int32]:
    """The ids, ascending, of those with a prefix. Of very many, only the commonest."""
    words = np.arange(*model.vocabulary.span(key), dtype=np.int32)
    words = words[model.common.places(words) == model.common.rare_place]
    if len(words) > _MOST_RARE:
        rarity = -model.vocabulary.frequencies.take(words)
        words = np.sort(words.take(rarity.argpartition(_MOST_RARE)[:_MOST_RARE]))
    return words


def best_first(scores: Scores, words: NDArray[Any]) -> Iterator[tuple[float, int]]:
    """Those above 0; of equals, the earlier. It uses `scores` up."""
    while len(scores) and (score := scores.item(at := scores.argmax())) > 0:
        scores[at] = 0
        yield score, words.item(at)


class _Range(NamedTuple):
    """The common words with a prefix, and how its letter case bears on them."""

    places: slice
    words: NDArray[np.intp]
    odds: Scores
    merged: tuple[NDArray[np.intp], NDArray[np.intp]] | None  # a capital turns these into those
    rare_share: float  # of all rare words' frequency, that of those with the prefix


@lru_cache(4096)
def _range(model: Model, prefix: Prefix) -> _Range:
    vocabulary, common = model.vocabulary, model.common
    low, high = vocabulary.span(prefix.key)
    places = slice(*common.ids.searchsorted((low, high)).tolist())
    words, merged = common.ids[places], None
    if prefix.case != LOWER or (prefix.capitalise and not prefix.key):
        twins = vocabulary.twins.take(words)
        lower = np.flatnonzero(twins)
        capital = common.places(words[lower] + twins[lower]).astype(np.intp)
        is_common = capital != common.rare_place
        merged = (lower[is_common], capital[is_common] - places.start) if len(lower) else None
    frequencies, odds = vocabulary.frequencies[low:high], prefix.odds
    scaled = odds.take(vocabulary.cases.take(words))
    rare = frequencies @ odds.take(vocabulary.cases[low:high]) - common.frequencies[places] @ scaled
    return _Range(
        places, words, scaled, merged, max(0, rare.item() / (common.frequencies.item(-1) or 1))
    )
