"""Counts a text's n-grams, with the counter that training uses.

Here an n-gram is a run of words with no punctuation, number or address between them.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..corpus.parallel import threaded
from ..sorting import Column
from ..text.encoder import Ids
from ..text.markers import FIRST_WORD, SENTENCE, UNKNOWN
from ..training.counting import Distinct, count_distinct
from ..training.shards import Shards
from ..training.spool import Spool

ORDER = 4
_MEMORY = 1_000_000_000  # for the n-grams; the rest spill to disk

# Words that occur once share an id, which keeps rows narrow and sorting quick. No count is lost:
# each occurrence of an n-gram with such a word is an n-gram of its own.
_SINGLE = UNKNOWN
_HAS_MARKER, _HAS_SINGLE, _HAS_STOP_WORD = 1, 2, 4


class Phrase(NamedTuple):
    words: list[int]
    occurrences: int
    context: int  # how often all but its last word occur


class Phrases(NamedTuple):
    """The n-grams of one order. The lists hold none that occur only once."""

    distinct: int
    commonest: list[Phrase]
    without_stop_words: list[Phrase]


class PhraseCounter:
    def __init__(
        self, ranked: Column, counts: Column, is_stop_word: NDArray[np.bool_], top: int
    ) -> None:
        """`ranked` lists the text's words, the commonest first; the arrays go by word id."""
        repeated = ranked[counts[ranked] > 1]
        self._top = top
        self._words = np.pad(repeated, (FIRST_WORD, 0))  # by their ids in the shards
        self._table = np.where(counts == 1, _SINGLE, SENTENCE).astype(np.int32)
        self._table[:FIRST_WORD] = SENTENCE
        self._table[repeated] = np.arange(FIRST_WORD, len(self._words))
        self._frequencies = np.bincount(self._table, counts, len(self._words))
        self._flags = (is_stop_word[self._words] * _HAS_STOP_WORD).astype(np.uint8)
        self._flags[:FIRST_WORD] = _HAS_MARKER
        self._flags[_SINGLE] = _HAS_SINGLE

    def count(self, blocks: Iterable[Ids], report: Callable[[float], None]) -> list[Phrases]:
        """From bigrams up. `report` hears of the share of the work that is done."""
        totals = [Phrases(0, [], [])] * (ORDER - 1)
        tokens = max(self._frequencies.sum(), 1)
        with Spool(_MEMORY) as spool:
            shards = Shards(ORDER, self._frequencies, [1], spool)
            for done in shards.fill((1, self._table.take(ids)) for ids in blocks):
                report(done / tokens / 2)

            def count_shard(shard: int) -> list[Phrases]:
                levels = count_distinct(shards.rows(shard), continuations=False)
                return self._survey(levels, totals)

            filled = [shard for shard in range(len(shards)) if shards.size(shard)]
            for done, found in enumerate(threaded(count_shard, filled), 1):
                totals = list(map(self._merged, totals, found, strict=True))
                report(0.5 + done / len(filled) / 2)
        return totals

    def _survey(self, levels: list[Distinct], so_far: list[Phrases]) -> list[Phrases]:
        """One shard's n-grams. Those that cannot beat the best `so_far` are not listed."""
        found, flags = [], self._flags  # a bigram's suffix is its word
        for n, (level, best) in enumerate(zip(levels, so_far, strict=True), 1):
            flags = flags.take(level.suffix) | self._flags.take(level.oldest)
            kinds = flags & (_HAS_MARKER | _HAS_SINGLE)
            distinct = np.count_nonzero(kinds == 0)
            distinct += level.count[kinds == _HAS_SINGLE].sum(dtype=np.int64)
            commonest = self._rivals(levels[:n], kinds == 0, best.commonest)
            plain = self._rivals(levels[:n], flags == 0, best.without_stop_words)
            found.append(Phrases(int(distinct), commonest, plain))
        return found

    def _rivals(self, levels: list[Distinct], wanted: Column, best: list[Phrase]) -> list[Phrase]:
        """The wanted n-grams of the last level that might join the best found so far."""
        counts = levels[-1].count
        to_beat = best[-1].occurrences if len(best) == self._top else 1
        rows = np.flatnonzero(wanted & (counts > to_beat))
        rows = rows[(-counts[rows]).argsort(kind="stable")[: self._top]]
        if not len(rows):
            return []
        contexts, at = [], np.arange(len(counts))
        for level in reversed(levels):
            contexts.append(level.oldest.take(at))
            at = level.suffix.take(at)
        rivals = []
        for row in rows:
            same = np.logical_and.reduce([column == column[row] for column in contexts])
            words = self._words[[*(column[row] for column in contexts), at[row]]].tolist()
            rivals.append(Phrase(words, int(counts[row]), int(counts[same].sum(dtype=np.int64))))
        return rivals

    def _merged(self, first: Phrases, second: Phrases) -> Phrases:
        def best(phrases: list[Phrase]) -> list[Phrase]:
            return sorted(phrases, key=lambda phrase: -phrase.occurrences)[: self._top]

        return Phrases(
            first.distinct + second.distinct,
            best(first.commonest + second.commonest),
            best(first.without_stop_words + second.without_stop_words),
        )
