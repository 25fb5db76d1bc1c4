"""Spellings in the order of their lower case, so that a prefix is a range of ids.

The first bytes of each lower-cased word are also stored as a number, its head. Searches compare
those in C, and read words only where many share a head.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from .file import Arrays

LAST_CHARACTER = "\U0010ffff"
_HEAD = 8  # bytes
_ALPHABET = 32  # letters, enough for the mistakes that people make
_FEW = 60  # reading so many words is quicker than trying all those letters


def pack_words(words: Sequence[str]) -> Arrays:
    """`words` are in order. The markers come before them."""
    spellings = [token.encode() + b"\n" for token in (*markers.NAMES, *words)]
    letters = Counter("".join(words[::7]).lower()).most_common(_ALPHABET)
    return {
        "alphabet": np.array([ord(letter) for letter, _ in letters], np.uint32),
        "spellings": np.frombuffer(b"".join(spellings), np.uint8),
        "spelling_starts": np.cumsum([0, *map(len, spellings)]).astype(np.uint32),
        "heads": _heads([b""] * markers.FIRST_WORD + [word.lower().encode() for word in words]),
    }


def _heads(keys: Sequence[bytes]) -> NDArray[np.uint64]:
    return np.array(keys, f"S{_HEAD}").view(">u8").astype(np.uint64)


class SortedWords:
    """Prefixes are given in lower case."""

    def __init__(self, arrays: Arrays) -> None:
        self._spellings = arrays["spellings"].data
        self._starts = arrays["spelling_starts"].data
        self._heads: NDArray[np.uint64] = arrays["heads"]
        self._head_list = self._heads.data  # bisect is quicker on this than NumPy on one value
        self._size = len(self._heads)
        self.alphabet = "".join(map(chr, arrays["alphabet"].tolist()))
        self.span = lru_cache(4096)(self._span)
        self.letters_after = lru_cache(256)(self._letters_after)
        self._with_head = lru_cache(256)(self._read_with_head)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, word: int) -> str:
        return str(self._spellings[self._starts[word] : self._starts[word + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(self.between(0, len(self)))

    def between(self, low: int, high: int) -> list[str]:
        return str(self._spellings[self._starts[low] : self._starts[high]], "utf-8").splitlines()

    def position(self, prefix: str) -> int:
        """The first word that is not below `prefix`."""
        encoded = prefix.encode(errors="replace")
        if len(encoded) <= _HEAD:
            head = int.from_bytes(encoded.ljust(_HEAD, b"\0"))
            return bisect_left(self._head_list, head, markers.FIRST_WORD)
        first, keys = self._with_head(encoded[:_HEAD])
        return first + bisect_left(keys, prefix)

    def has_words(self, prefix: str) -> bool:
        first = self.position(prefix)
        return first < self._size and self[first].lower().startswith(prefix)

    def starting_words(self, prefixes: Sequence[str]) -> list[str]:
        """Those of many prefixes that start a word. Most are ruled out at once, by their heads."""
        keys = [prefix.encode(errors="replace") for prefix in prefixes]
        low, high = _heads(keys), _heads([key + b"\xff" for key in keys])
        fits = self._heads.take(self._heads.searchsorted(low), mode="clip") - low <= high - low
        possible = compress(zip(prefixes, keys, strict=True), fits.tolist())
        return [prefix for prefix, key in possible if len(key) < _HEAD or self.has_words(prefix)]

    def stem_starts(self, length: int) -> NDArray[np.bool_]:
        """By word: whether its first `length` bytes, 8 at most, differ from the last word's."""
        least = np.uint64(256 ** (_HEAD - length))
        return np.append(True, self._heads[1:] ^ self._heads[:-1] >= least)

    def _span(self, prefix: str) -> tuple[int, int]:
        """The range of the words that start with `prefix`."""
        if not prefix:
            return markers.FIRST_WORD, self._size
        if len(encoded := prefix.encode(errors="replace")) > _HEAD:
            return self.position(prefix), self.position(prefix + LAST_CHARACTER)
        return self._span_of_bytes(encoded, *self.span(prefix[:-1]))  # known from the last letter

    def _span_of_bytes(self, start: bytes, low: int, high: int) -> tuple[int, int]:
        least = int.from_bytes(start.ljust(_HEAD, b"\0"))
        low = bisect_left(self._head_list, least, low, high)
        return low, bisect_left(self._head_list, least + 256 ** (_HEAD - len(start)), low, high)

    def _read_with_head(self, head: bytes) -> tuple[int, list[str]]:
        """The id of the first word with this head, and all such words, lower-cased."""
        low, high = self._span_of_bytes(head, markers.FIRST_WORD, self._size)
        return low, list(map(str.lower, self.between(low, high)))

    def _letters_after(self, prefix: str) -> str:
        """Those with which `prefix` goes on in some word, or else the whole alphabet."""
        low, high = self.span(prefix)
        if high - low > _FEW:
            return self.alphabet
        at = len(prefix)
        return "".join(sorted({word[at : at + 1].lower() for word in self.between(low, high)}))
