"""Rare words from anywhere in a long text: mostly names, worth remembering from far away."""

from collections import Counter

import numpy as np

from ...model.symbols import Symbols
from ...text import markers
from ..chances import NO_WORDS, listed
from ..changes import changes
from ..context import Context
from ..window import BEFORE, next_space
from .source import Evidence, Expectation, Source

_RARE = 1e-5  # share of text below which a word counts
_FEW = 30  # added to the number of words, so that the first few don't get all the weight
_SLICE = 500_000  # characters that are read at a time, to bound memory


class RareWords(Source):
    """Those of the document, kept up to date at the cost of what changed."""

    name = "rare_words"

    def __init__(self, symbols: Symbols) -> None:
        self._symbols, self._text = symbols, ("", "")
        self._counts: Counter[int] = Counter()
        self._expectation: Expectation | None = None

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        if len(context.written) <= BEFORE and not context.after:  # each word has a vote already
            return None
        self.catch_up(context)
        return self._expectation

    def catch_up(self, context: Context) -> None:
        self._follow(context.written, context.after)

    def _follow(self, before: str, after: str) -> None:
        change: Counter[int] = Counter()
        for old, new in changes(*self._text, before, after):
            change.subtract(self._count(old))
            change.update(self._count(new))
        self._text = before, after
        if any(change.values()):
            self._counts.update(change)
            self._expectation = self._expected()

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

    def _expected(self) -> Expectation | None:
        words = np.fromiter(self._counts, NO_WORDS.dtype, len(self._counts))
        counts = np.fromiter(self._counts.values(), np.float32, len(words))
        if not (total := float(counts.sum())):
            return None
        chances = listed(self._symbols.model.common, words, counts / (total + _FEW))
        return Expectation(chances, {})


class HintedWords(RareWords):
    """Those of the hints."""

    name = "hinted_words"

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        self.catch_up(context)
        return self._expectation

    def catch_up(self, context: Context) -> None:
        if context.hints != self._text[0]:
            self._follow(context.hints, "")
