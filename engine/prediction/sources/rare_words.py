"""Rare words from anywhere in a long text: mostly names, worth remembering from far away."""

from array import array
from collections import Counter

import numpy as np

from ...model.symbols import Symbols
from ...text import markers
from ..chances import Chances, blend, listed
from ..changes import changed_chunks
from ..context import Context
from ..window import BEFORE, next_space
from .source import Evidence, Expectation, Source, amount

_RARE = 1e-5  # share of text below which a word counts
_FEW = 30  # added to the number of words, so that the first few don't get all the weight
# The document's rare words get this. It is not fitted, for corpora have too few long documents.
_SHARE = 0.01
_SLICE = 500_000  # characters that are read at a time, to bound memory


class RareWords(Source):
    """Those of the document."""

    name = "rare_words"

    def __init__(self, symbols: Symbols) -> None:
        self._tally = _Tally(symbols)

    def revise(self, context: Context, chances: Chances) -> Chances:
        if len(context.written) <= BEFORE and not context.after:  # each word has a vote already
            return chances
        self.catch_up(context)
        if not self._tally.chances:
            return chances
        share = _SHARE * self._tally.total / (self._tally.total + _FEW)
        return blend([(1 - share, chances), (share, self._tally.chances)])

    def catch_up(self, context: Context) -> None:
        self._tally.follow(context.written, context.after)


class HintedWords(Source):
    """Those of the hints."""

    name = "hinted_words"

    def __init__(self, symbols: Symbols) -> None:
        self._tally = _Tally(symbols)

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        self.catch_up(context)
        if not self._tally.chances:
            return None
        return Expectation(self._tally.chances, {self.name: amount(self._tally.total)})

    def catch_up(self, context: Context) -> None:
        self._tally.follow(context.hints, "")


class _Tally:
    """The rare words of a text, kept up to date at the cost of what changed."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols, self._text = symbols, ("", "")
        self._slots: dict[int, int] = {}  # by word: its index in the two arrays
        self._words, self._counts = array("i"), array("f")
        self.chances: Chances | None = None
        self.total = 0

    def follow(self, before: str, after: str) -> None:
        if (before, after) == self._text:
            return
        change: Counter[int] = Counter()
        for old, new in changed_chunks(*self._text, before, after):
            change.subtract(self._count(old))
            change.update(self._count(new))
        self._text = before, after
        if any(change.values()):
            self._add(change)

    def _add(self, change: Counter[int]) -> None:
        for word, count in change.items():
            if (slot := self._slots.setdefault(word, len(self._words))) == len(self._words):
                self._words.append(word)
                self._counts.append(0)
            self._counts[slot] += count
        self.total += change.total()
        words, shares = np.array(self._words), np.array(self._counts) / (self.total or 1)
        self.chances = listed(self._symbols.model.common, words, shares) if self.total else None

    def _count(self, text: str) -> Counter[int]:
        counts: Counter[int] = Counter()
        frequencies, start = self._symbols.model.vocabulary.frequencies, 0
        while start < len(text):
            end = next_space(text, start + _SLICE)
            ids = self._symbols.read_words(text[start:end])
            rare = (frequencies.take(ids, mode="clip") <= _RARE) | (ids >= self._symbols.known)
            counts.update(ids[rare & (ids >= markers.FIRST_WORD)].tolist())
            start = end
        return counts
