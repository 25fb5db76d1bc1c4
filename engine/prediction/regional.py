"""A language's second spelling, such as British English: its words, and whether a text has it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..model.model import Model
from ..model.symbols import Symbols
from ..text.encoder import Ids
from ..text.markers import FIRST_WORD
from .context import Context

# The sources mostly have the usual spelling. So a second form that is about as common ("grey")
# says nothing about its writer, and one that is far commoner ("advertise") is no second form.
_TELLING, _NO_PAIR = 0.7, 3
_UNREAD = np.iinfo(np.int8).max


@lru_cache(16_384)
def regional_form(model: Model, word: str) -> str:
    """`word` in the second spelling."""
    regional = model.language.regional
    for usual, other in regional.pairs:
        if usual in word.lower():
            changed = _replaced(word, usual, other)
            if regional.always or _ratio(model, word, changed) < _NO_PAIR:
                return regional_form(model, changed)  # "colorize" has two such places
    return word


@lru_cache(16_384)
def usual_form(model: Model, word: str) -> str:
    """`word` in the usual spelling."""
    for usual, other in model.language.regional.pairs:
        if other in word.lower():
            changed = _replaced(word, other, usual)
            if _ratio(model, changed, word) < _NO_PAIR:
                return usual_form(model, changed)
    return word


def is_telling(model: Model, word: str) -> bool:
    """Whether only those who use the second spelling write `word`."""
    return _ratio(model, usual_form(model, word), word) < _TELLING


def _replaced(word: str, old: str, new: str) -> str:
    if word.lower().startswith(old) and word[0].isupper():
        return new.capitalize() + word[len(old) :]
    return word.replace(old, new)


def _ratio(model: Model, usual: str, other: str) -> float:
    """How many times as common the second form is. Infinite if the two are no pair."""
    regional, vocabulary = model.language.regional, model.vocabulary
    own, others = vocabulary.frequency_of(usual), vocabulary.frequency_of(other)
    # A spelling that changes all words is kept out of the vocabulary: "Masse" is a word of its own.
    is_pair = own and bool(others) != regional.always and usual.lower() not in regional.exceptions
    return others / own if is_pair and usual != other else float("inf")


class Regions(NamedTuple):
    """Names such as "en-GB", of any languages. The first that fits a language counts."""

    chosen: Sequence[str] = ()  # these hold whatever the text shows
    assumed: Sequence[str] = ()  # these hold while it shows nothing


NO_REGIONS = Regions()


class Spelling:
    """Whether a writer wants the second spelling. None stands for not knowing."""

    def __init__(self, symbols: Symbols, regions: Regions) -> None:
        self._symbols, language = symbols, symbols.model.language
        self._chosen, self._assumed = (language.is_regional_in(names) for names in regions)
        self._votes = np.zeros(FIRST_WORD, np.int8)  # by id

    def is_regional(self, context: Context) -> bool | None:
        if self._chosen is not None or not context.model.language.regional.pairs:
            return self._chosen
        leaning = self._leaning(context.history)
        if context.after:
            leaning += self._leaning(context.following)
        return leaning > 0 if leaning else self._assumed

    def _leaning(self, words: Ids) -> int:
        """Above 0 for the second spelling, and below 0 for the usual one."""
        if (missing := len(self._symbols) - len(self._votes)) > 0:
            self._votes = np.pad(self._votes, (0, missing + 4096), constant_values=_UNREAD)
        votes = self._votes.take(words)
        if votes.max(initial=0) == _UNREAD:
            for word in set(words[votes == _UNREAD].tolist()):
                self._votes[word] = self._vote(self._symbols[word])
            votes = self._votes.take(words)
        return int(votes.sum())

    def _vote(self, word: str) -> int:
        model = self._symbols.model
        if not model.language.regional.may_differ(word):
            return 0
        if usual_form(model, word) != word:
            return is_telling(model, word)
        return -(regional_form(model, word) != word)
