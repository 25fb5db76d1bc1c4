"""The words of a model, with their letter cases and frequencies."""

from collections.abc import Mapping, Set
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from .file import Arrays
from .packing import VALUES, Scores, codes
from .sorted_words import SortedWords, pack_words

_MARKER_SHARE = 0.01
_WORDS_A_SEARCH = 30  # reading so many in a row takes as long as searching for one
_WORDS_AT_ONCE = 2000  # which stay in the processor's cache
LOWER, CAPITAL, UPPER = range(3)


def case_of(word: str) -> int:
    """How a word starts: "iPhone" is LOWER, "GmbH" CAPITAL and "PDFs" UPPER."""
    return word[:1].isupper() * (1 + word[1:2].isupper())


def capitalised(word: str) -> str:
    return word[:1].title() + word[1:]


def pack(frequencies: Mapping[str, float]) -> Arrays:
    """The arrays of a vocabulary, from each word's share of the text."""
    words = sorted(frequencies, key=lambda word: (word.lower(), -frequencies[word], word))
    shares = [0.0] * markers.FIRST_WORD + [frequencies[word] for word in words]
    ids = {token: number for number, token in enumerate([*markers.NAMES, *words])}
    return {
        **pack_words(words),
        "cases": np.array([case_of(token) for token in ids], np.uint8),
        "twins": np.array([ids.get(capitalised(t), n) - n for t, n in ids.items()]).astype(np.int8),
        "frequencies": codes(np.array(shares)),
    }


class Vocabulary(SortedWords):
    """Markers come first. A word's case forms are neighbours, the commonest first."""

    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays)
        self._frequency_codes: NDArray[Any] = arrays["frequencies"]
        self.cases: NDArray[np.uint8] = arrays["cases"]
        # How far away each word's capitalised form is, if that is a word of its own.
        self.twins: NDArray[np.int8] = arrays["twins"]
        # How many compounds each word ends, in a language that makes them.
        self.endings: NDArray[np.uint8] | None = arrays.get("endings")

    @cached_property
    def frequencies(self) -> Scores:
        """Each word's share of the training text, and a rough one for the markers."""
        shares: Scores = VALUES.take(self._frequency_codes)
        shares[: markers.FIRST_WORD] = _MARKER_SHARE
        return shares

    def frequency(self, word: int) -> float:
        return float(VALUES[self._frequency_codes[word]])

    def frequency_of(self, word: str) -> float:
        """Of a written word, in all its case forms. 0 if it is unknown."""
        return sum(map(self.frequency, self.forms(word).values()))

    def forms(self, word: str) -> dict[str, int]:
        """The case forms of a word and their ids, the commonest first."""
        key, forms = word.lower(), {}
        for candidate in range(self.position(key), self._size):
            if (form := self[candidate]).lower() != key:
                break
            forms[form] = candidate
        return forms

    def forms_of_all(self, keys: Set[str]) -> dict[str, dict[str, int]]:
        """The `forms` of each lower-cased word. For many, one pass is quicker than searching."""
        if len(keys) * _WORDS_A_SEARCH < len(self):
            return {key: self.forms(key) for key in keys}
        found: dict[str, dict[str, int]] = {key: {} for key in keys}
        for low in range(markers.FIRST_WORD, len(self), _WORDS_AT_ONCE):
            words = self.between(low, min(low + _WORDS_AT_ONCE, len(self)))
            is_asked = map(found.__contains__, map(str.lower, words))
            for word, form in compress(enumerate(words, low), is_asked):
                found[form.lower()][form] = word
        return found

    def identify(self, word: str) -> tuple[int, int]:
        """The id of a written word: in mid-sentence, and at a sentence's start."""
        return identify(word, self.forms(word))


def identify(word: str, forms: Mapping[str, int]) -> tuple[int, int]:
    """Which of its `forms` a word is taken for, in mid-sentence and at a sentence's start."""
    usual = next(iter(forms.values()), markers.UNKNOWN)
    written = forms.get(word, usual)
    only_first_capital = word[0].isupper() and word[1:] == word[1:].lower()
    return written, usual if only_first_capital else written
