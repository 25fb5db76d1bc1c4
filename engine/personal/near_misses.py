"""Tells a common word that was mistyped from a new word."""

from functools import lru_cache

import numpy as np

from ..model.vocabulary import Vocabulary

_COMMON = 1e-5  # a word's share of a text: about 7,000 words of English have as much
# Among short words and names, one letter makes another real one: "Tana", "Tina", "Dana".
_SHORTEST_WORD, _SHORTEST_NAME = 5, 7
_ANY = "?"  # stands for any letter


class NearMisses:
    def __init__(self, vocabulary: Vocabulary) -> None:
        ids = np.flatnonzero(vocabulary.frequencies >= _COMMON).tolist()
        self._common = frozenset(map(vocabulary.__getitem__, ids))
        # Each common word with one of its letters left open, as in "w?rd".
        self._open = frozenset(
            word[:at] + _ANY + word[at + 1 :] for word in self._common for at in range(len(word))
        )
        self.has = lru_cache(50_000)(self._has)

    def _has(self, word: str) -> bool:
        """For a word that the model lacks. Letter case counts: "Wether" may be a name."""
        any_slip = len(word) >= (_SHORTEST_NAME if word[0].isupper() else _SHORTEST_WORD)
        for at, letter in enumerate("" if word.isupper() else word):
            left, right = word[:at], word[at + 1 :]
            is_swapped = left + right[:1] + letter + right[1:] in self._common
            is_extra = left + right in self._common
            if is_swapped or (is_extra and (any_slip or right.startswith(letter))):
                return True
            # A wrong letter, or one that is missing after it. The first letter is rarely missed.
            if any_slip and not self._open.isdisjoint(
                (left + _ANY + right, left + letter + _ANY + right)
            ):
                return True
        return False


near_misses = lru_cache(4)(NearMisses)
