"""Tells a common word that was mistyped from a new word."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ..model.vocabulary import Vocabulary

_COMMON = 1e-5  # a word's share of a text: about 7,000 words of English have as much
# Among short words and names, one letter makes another real one: "Tana", "Tina", "Dana".
_SHORTEST_WORD, _SHORTEST_NAME = 5, 7


class NearMisses:
    def __init__(self, vocabulary: Vocabulary) -> None:
        ids = np.flatnonzero(vocabulary.frequencies >= _COMMON).tolist()
        self._common = frozenset(map(vocabulary.__getitem__, ids))
        self._alphabet = vocabulary.alphabet

    def __contains__(self, word: str) -> bool:
        """For a word that the model lacks. Letter case counts: "Wether" may be a name."""
        return not word.isupper() and not self._common.isdisjoint(self._meant(word))

    def _meant(self, word: str) -> Iterator[str]:
        any_slip = len(word) >= (_SHORTEST_NAME if word[0].isupper() else _SHORTEST_WORD)
        for at, letter in enumerate(word):
            left, right = word[:at], word[at + 1 :]
            yield left + right[:1] + letter + right[1:]  # two letters were swapped
            if any_slip or (right.startswith(letter) and word.islower()):
                yield left + right
            if any_slip:
                for other in self._alphabet:
                    yield left + other + right
                    yield left + letter + other + right


near_misses = lru_cache(4)(NearMisses)
