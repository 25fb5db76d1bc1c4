"""The words of a model. Ids follow the lower-cased spelling, so a prefix is a range of ids."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cached_property, lru_cache
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from .file import Arrays
from .packing import VALUES, Scores, codes

_HEAD = 8  # bytes of each lower-cased word that are stored as a number, for searches in C
_MARKER_SHARE = 0.01
_ALPHABET = 32  # letters, enough for the mistakes that people make
_WORDS_A_SEARCH = 30  # reading so many in a row takes as long as searching for one
_WORDS_AT_ONCE = 2000  # which stay in the processor's cache
_FEW = 60  # words are read quicker than all those letters are tried
LAST_CHARACTER = "\U0010ffff"
LOWER, CAPITAL, UPPER = range(3)


def case_of(word: str) -> int:
    """How a word starts: "iPhone" is LOWER, "GmbH" CAPITAL and "PDFs" UPPER."""
    return word[:1].isupper() * (1 + word[1:2].isupper())


def capitalised(word: str) -> str:
    return word[:1].title() + word[1:]


def pack(frequencies: Mapping[str, float]) -> Arrays:
    """The arrays of a vocabulary, from each word's share of the text."""
    words = sorted(frequencies, key=lambda word: (word.lower(), -frequencies[word], word))
    spellings = [token.encode() + b"\n" for token in (*markers.NAMES, *words)]
    shares = [0.0] * markers.FIRST_WORD + [frequencies[word] for word in words]
    tokens = [*markers.NAMES, *words]
    ids = {token: number for number, token in enumerate(tokens)}
    letters = Counter("".join(words[::7]).lower()).most_common(_ALPHABET)
    return {
        "alphabet": np.array([ord(letter) for letter, _ in letters], np.uint32),
        "cases": np.array([case_of(token) for token in tokens], np.uint8),
        # How far away each word's capitalised form is, if that is a word of its own.
        "twins": np.array([ids.get(capitalised(t), n) - n for t, n in ids.items()]).astype(np.int8),
        "spellings": np.frombuffer(b"".join(spellings), np.uint8),
        "spelling_starts": np.cumsum([0, *map(len, spellings)]).astype(np.uint32),
        "heads": _heads([b""] * markers.FIRST_WORD + [word.lower().encode() for word in words]),
        "frequencies": codes(np.array(shares)),
    }


def _heads(keys: Sequence[bytes]) -> NDArray[np.uint64]:
    return np.array(keys, f"S{_HEAD}").view(">u8").astype(np.uint64)


class Vocabulary:
    """Markers come first. A word's case forms are neighbours, the commonest first."""

    def __init__(self, arrays: Arrays) -> None:
        self._spellings = arrays["spellings"].data
        self._starts = arrays["spelling_starts"].data
        self._heads: NDArray[np.uint64] = arrays["heads"]
        self._head_list = self._heads.data  # bisect is quicker on this than NumPy on one value
        self._frequency_codes: NDArray[Any] = arrays["frequencies"]
        self.cases: NDArray[np.uint8] = arrays["cases"]
        self.twins: NDArray[np.int8] = arrays["twins"]
        self.endings: NDArray[np.uint8] | None = arrays.get(
            "endings"
        )  # how many compounds each ends
        self.alphabet = "".join(map(chr, arrays["alphabet"].tolist()))
        self.span = lru_cache(4096)(self._span)
        self.letters_after = lru_cache(256)(self._letters_after)
        self._with_head = lru_cache(256)(self._keys_with_head)

    def __len__(self) -> int:
        return len(self._heads)

    def __getitem__(self, word: int) -> str:
        return str(self._spellings[self._starts[word] : self._starts[word + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(self.between(0, len(self)))

    def between(self, low: int, high: int) -> list[str]:
        return str(self._spellings[self._starts[low] : self._starts[high]], "utf-8").splitlines()

    @cached_property
    def frequencies(self) -> Scores:
        """Each word's share of the training text, and a rough one for the markers."""
        shares = VALUES.take(self._frequency_codes)
        shares[: markers.FIRST_WORD] = _MARKER_SHARE
        return shares

    def frequency(self, word: int) -> float:
        return float(VALUES[self._frequency_codes[word]])

    def frequency_of(self, word: str) -> float:
        """Of a written word, in all its case forms. 0 if it is unknown."""
        return sum(map(self.frequency, self.forms(word).values()))

    def _span(self, prefix: str) -> tuple[int, int]:
        """The range of the words that start with a lower-cased prefix."""
        if not prefix:
            return markers.FIRST_WORD, len(self)
        low, high = self.span(prefix[:-1])  # which was mostly asked for a letter ago
        if low < high:
            low = self._position(prefix, low, high)
            high = self._position(prefix + LAST_CHARACTER, low, high)
        return low, high

    def has_words(self, prefix: str) -> bool:
        """Whether any word starts with a lower-cased prefix."""
        size = len(self._heads)
        first = self._position(prefix, markers.FIRST_WORD, size)
        return first < size and self[first].lower().startswith(prefix)

    def _position(self, key: str, low: int, high: int) -> int:
        """The first word in a range whose lower-cased spelling is not below `key`."""
        encoded = key.encode(errors="replace")
        head = int.from_bytes(encoded[:_HEAD].ljust(_HEAD, b"\0"))
        if len(encoded) <= _HEAD:
            return bisect_left(self._head_list, head, low, high)
        low, keys = self._with_head(head)
        return low + bisect_left(keys, key)

    def _keys_with_head(self, head: int) -> tuple[int, list[str]]:
        """The first of the words that start with these bytes, and all of them, lower-cased."""
        low = bisect_left(self._head_list, head, markers.FIRST_WORD)
        words = self.between(low, bisect_left(self._head_list, head + 1, low))
        return low, list(map(str.lower, words))

    def _letters_after(self, prefix: str) -> str:
        """Those with which a lower-cased prefix goes on in some word; or the whole alphabet."""
        low, high = self.span(prefix)
        if high - low > _FEW:
            return self.alphabet
        at = len(prefix)
        return "".join(sorted({word[at : at + 1].lower() for word in self.between(low, high)}))

    def starting_words(self, prefixes: Sequence[str]) -> list[str]:
        """Those of many lower-cased prefixes that start a word."""
        return list(
            filter(self.has_words, compress(prefixes, self.may_start_words(prefixes).tolist()))
        )

    def may_start_words(self, prefixes: Sequence[str]) -> NDArray[np.bool_]:
        """Tests many lower-cased prefixes at once, by their first bytes alone."""
        keys = [prefix.encode() for prefix in prefixes]
        low, high = _heads(keys), _heads([key + b"\xff" for key in keys])
        return self._heads.take(self._heads.searchsorted(low), mode="clip") - low <= high - low

    def forms(self, word: str) -> dict[str, int]:
        """The case forms of a word and their ids, the commonest first."""
        key, forms, size = word.lower(), {}, len(self._heads)
        for candidate in range(self._position(key, markers.FIRST_WORD, size), size):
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
