"""Tells a common word that was mistyped from a new word."""

from functools import cached_property

import numpy as np

from .wordbook import vocabulary_of

_COMMON = 1e-5  # a word's share of a text: about 7,000 words of English have as much
# Among short words and names, one letter makes another real one: "Tana", "Tina", "Dana".
_SHORTEST_WORD, _SHORTEST_NAME = 5, 7
_ANY = "?"  # stands for any letter
_MOST_VERDICTS = 100_000  # that are remembered


class NearMisses:
    """Its tables take some megabytes, and are only made when a word is asked about."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._verdicts: dict[str, bool] = {}

    def has(self, word: str) -> bool:
        """For a word that the model lacks. Letter case counts: "Wether" may be a name."""
        if word not in self._verdicts:
            if len(self._verdicts) >= _MOST_VERDICTS:
                self._verdicts.clear()
            self._verdicts[word] = self._is_near_miss(word)
        return self._verdicts[word]

    @cached_property
    def _common(self) -> frozenset[str]:
        if not (vocabulary := vocabulary_of(self._language)):
            return frozenset()
        ids = np.flatnonzero(vocabulary.frequencies >= _COMMON).tolist()
        return frozenset(map(vocabulary.__getitem__, ids))

    @cached_property
    def _with_gaps(self) -> frozenset[str]:
        """Each common word with one of its letters left open, as in "w?rd"."""
        return frozenset(
            word[:at] + _ANY + word[at + 1 :] for word in self._common for at in range(len(word))
        )

    def _is_near_miss(self, word: str) -> bool:
        """A short word is one only by swapped or doubled letters, a longer one by any slip."""
        any_slip = len(word) >= (_SHORTEST_NAME if word[0].isupper() else _SHORTEST_WORD)
        for at, letter in enumerate("" if word.isupper() else word):
            left, right = word[:at], word[at + 1 :]
            is_swapped = left + right[:1] + letter + right[1:] in self._common
            is_extra = left + right in self._common
            if is_swapped or (is_extra and (any_slip or right.startswith(letter))):
                return True
            # A wrong letter, or one that is missing after it. The first letter is rarely missed.
            if any_slip and not self._with_gaps.isdisjoint(
                (left + _ANY + right, left + letter + _ANY + right)
            ):
                return True
        return False
