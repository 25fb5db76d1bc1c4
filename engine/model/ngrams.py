"""The back-off model: P(word | context) is stored, or else that of a shorter context, scaled.

Contexts form a trie that is read backwards, from the last word. For each order n from 2:

    contexts.n    (oldest word, back-off weight), sorted by parent context, then word
    children.n    where the contexts of each parent, a context of order n - 1, start
    successors.n  (word, probability), sorted by context, then word
    firsts.n      where the successors of each context start
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..text.encoder import Ids
from ..text.markers import SENTENCE
from .file import Arrays
from .packing import CODE_BITS, CODE_MASK, VALUES, Scores

PARTS = ("contexts", "children", "successors", "firsts")


class Level(NamedTuple):
    contexts: memoryview
    children: memoryview
    successors: memoryview
    firsts: memoryview


class Match(NamedTuple):
    """A stored context that ends the text, and the range of its successors."""

    successors: memoryview
    start: int
    end: int
    backoff: float

    def entry(self, word: int) -> int | None:
        at = bisect_left(self.successors, word << CODE_BITS, self.start, self.end)
        found = at < self.end and self.successors[at] >> CODE_BITS == word
        return self.successors[at] if found else None

    def stored(self) -> tuple[Ids, Scores]:
        """The successors, ascending, and their probabilities."""
        entries: NDArray[np.uint32] = np.asarray(self.successors[self.start : self.end])
        return (entries >> CODE_BITS).view(np.int32), VALUES.take(entries & CODE_MASK)


class Ngrams:
    def __init__(self, arrays: Arrays, order: int) -> None:
        self.order = order
        self._unigram_codes = arrays["unigrams"]
        self.levels = [
            Level(*(arrays[f"{part}.{n}"].data for part in PARTS)) for n in range(2, order + 1)
        ]

    @cached_property
    def unigrams(self) -> Scores:
        return VALUES.take(self._unigram_codes)

    def matches(self, history: Sequence[int]) -> list[Match]:
        """The stored contexts that end `history`, the shortest first."""
        found, node = [], 0
        for level, token in zip(self.levels, reversed(history), strict=False):
            word = max(token, SENTENCE)
            end = level.children[node + 1]
            node = bisect_left(level.contexts, word << CODE_BITS, level.children[node], end)
            if node == end or level.contexts[node] >> CODE_BITS != word:
                break
            backoff = float(VALUES[level.contexts[node] & CODE_MASK])
            first, last = level.firsts[node : node + 2]
            found.append(Match(level.successors, first, last, backoff))
        return found

    def score(self, matches: Sequence[Match], word: int) -> float:
        """The score of one word: 4-gram, else trigram, else bigram, else unigram."""
        scale = 1.0
        for match in reversed(matches):
            if (entry := match.entry(word)) is not None:
                return scale * float(VALUES[entry & CODE_MASK])
            scale *= match.backoff
        return scale * float(self.unigrams[word])


def longest_order(matches: Sequence[Match], word: int) -> int:
    """Of the stored n-grams that end in `word`. Pruning keeps the suffixes of each."""
    order, least = 1, word << CODE_BITS
    for successors, start, end, _ in matches:
        at = bisect_left(successors, least, start, end)
        if at == end or successors[at] >> CODE_BITS != word:
            break
        order += 1
    return order
