"""A model's common words, few enough to work out the probability of each after every word."""

from bisect import bisect_left
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from ..text.encoder import Ids
from .packing import Scores
from .vocabulary import Vocabulary

# About 17,000 words of English and 18,000 of German: 96 % and 92 % of the known words in a text.
_LEAST_FREQUENCY = 2.5e-6


class Common:
    """Gives the markers and the common words a place each, in the order of their ids.

    All other words, the rare ones, share the last place. A marker's place is its id.
    Among themselves the rare words have ranks, in the order of their ids too.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._frequencies = vocabulary.frequencies
        self.ids: NDArray[np.intp] = np.flatnonzero(self._frequencies >= _LEAST_FREQUENCY)
        self.rare_place = len(self.ids)
        self.size = self.rare_place + 1
        self._places = np.full(len(vocabulary) + 1, self.rare_place, np.int32)
        self._places[self.ids] = np.arange(self.rare_place)
        self.frequencies = self.summed(self._frequencies)
        self.count_below = partial(bisect_left, self.ids.data)  # the places with a lower id

    @cached_property
    def rare_ids(self) -> Ids:
        """By rank."""
        return np.flatnonzero(self._frequencies < _LEAST_FREQUENCY).astype(np.int32)

    def places(self, words: Ids | NDArray[np.intp]) -> Ids:
        """Also of words beyond the model."""
        return self._places.take(words, mode="clip")

    def place(self, word: int) -> int:
        return int(self._places.item(min(word, len(self._places) - 1)))

    def summed(self, by_word: Scores) -> Scores:
        """A value for each place, from one for each word of the vocabulary."""
        own = by_word.take(self.ids)
        return np.append(own, np.maximum(0, by_word.sum() - own.sum()))

    def shares(self, words: Ids) -> Scores:
        """What part of its place's frequency each word of the vocabulary has."""
        return self._frequencies.take(words) / self.frequencies.take(self.places(words))
