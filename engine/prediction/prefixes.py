"""Where the words with a prefix lie in a model, and how its letter case bears on them."""

from bisect import bisect_left
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..model.model import Model
from ..model.packing import Scores
from ..model.vocabulary import LOWER
from .casing import CaseOdds, case_odds

type Places = NDArray[np.intp]
_SAMPLE = 50  # every so many words tell the letter cases of all


class Prefix:
    def __init__(self, model: Model, key: str, case: int, capitalise: bool) -> None:
        """`key` is lower-cased, and `case` as typed. With `capitalise`, any word gets a capital."""
        common, self.key = model.common, key
        self.low, self.high = low, high = model.vocabulary.span(key)
        first, end = common.count_below(low), common.count_below(high)
        self.places, self.ranks = slice(first, end), slice(low - first, high - end)
        self.common_ids = common.ids[first:end]
        self.odds = case_odds(case, len(key), capitalise)
        self.odds_by_case, by_place, of_a_rare_word = _odds_in(model, self.odds)
        self.common_odds = by_place[first:end]
        # About what the rare words' scores come to, for each of all rare words' probability.
        self.rare_share = (high - end - low + first) * of_a_rare_word
        # Among these places, the words that a capital turns into others, and those others.
        self.twins: tuple[Places, Places] | None = None
        if case != LOWER or (capitalise and not key):
            listed, lower, capital = _twins(model)
            if (at := bisect_left(listed, first)) < (stop := bisect_left(listed, end)):
                self.twins = lower[at:stop] - first, capital[at:stop] - first


prefix_in = lru_cache(512)(Prefix)  # the same first letters keep coming


@lru_cache(64)
def _odds_in(model: Model, odds: CaseOdds) -> tuple[Scores, Scores, float]:
    """By case; by place; and the rare words' mean, divided by their number."""
    cases, by_case = model.vocabulary.cases, np.array(odds, np.float32)
    mean, rare = by_case[cases[::_SAMPLE]].mean().item(), len(cases) - model.common.rare_place
    return by_case, by_case.take(cases.take(model.common.ids)), mean / max(1, rare)


@lru_cache(8)
def _twins(model: Model) -> tuple[list[int], Places, Places]:
    """The places of the common words whose capitalised form is common too, and that form's."""
    common = model.common
    distances = model.vocabulary.twins.take(common.ids)
    capital = common.places(common.ids + distances)
    lower = np.flatnonzero((distances != 0) & (capital != common.rare_place))
    return lower.tolist(), lower, capital[lower].astype(np.intp)
