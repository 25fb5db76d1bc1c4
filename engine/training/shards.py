"""Deals a corpus's n-grams into shards by the last word of their context.

An n-gram, its suffixes and their contexts all share that word. So each shard can be counted,
smoothed and pruned alone, on any core, and the results are simply joined in order.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..batching import batches
from ..corpus.parallel import threaded
from ..sorting import Column, changes, fitting
from ..text.encoder import Ids
from ..text.markers import SENTENCE
from .spool import Spool

NOTHING = 0  # fills a context that would reach back over the start of its sentence

_SHARD_ROWS = 250_000  # small enough for the processor's cache
_MOST_SHARDS = 2000
_BATCH_ROWS = 2_000_000
_LIMB_BITS = 64
_BOUNDARY = np.array([SENTENCE], np.int32)


class ShardRows(NamedTuple):
    """Distinct n-grams of the highest order, sorted by the columns of `words`."""

    words: list[Column]  # the context's last word, the next word, then older and older ones
    weights: Column
    counts: Column


class Shards:
    """A row is an n-gram of the highest order and its source's weight, as fields of some bits.

    The fields are packed into as few 64-bit numbers, the limbs, as hold them. Mostly that is one,
    and sorting a shard is then sorting plain numbers.
    """

    def __init__(
        self, order: int, frequencies: Column, weights: Iterable[float], spool: Spool
    ) -> None:
        self.words = len(frequencies)
        self._order, self._spool = order, spool
        self._weights = np.array(sorted(set(weights)), np.float32)
        widths = [len(frequencies).bit_length()] * (order - 1)
        widths.append((len(self._weights) - 1).bit_length())
        # A row holds its first word as the distance from that of its shard, which takes few bits.
        spare = _LIMB_BITS - sum(widths)
        self._widths = [min(spare, 12) if spare >= 5 else 12, *widths]
        self._firsts = _first_words(frequencies, 1 << self._widths[0])
        sizes = np.diff(self._firsts, append=len(frequencies))
        self._shard_of = np.arange(len(sizes), dtype=np.uint16).repeat(sizes)
        self._distance = (np.arange(len(frequencies)) - self._firsts.repeat(sizes)).astype(np.int32)
        self._limbs = fitting(self._widths, _LIMB_BITS)

    def __len__(self) -> int:
        return len(self._firsts)

    def fill(self, blocks: Iterable[tuple[float, Ids]]) -> Iterator[int]:
        """Deal out weighted blocks of word ids, and yield how many tokens are done."""
        self._batches, starts, done = [], [], 0
        portions = batches(blocks, lambda block: len(block[1]), _BATCH_ROWS)
        for rows, offsets, length in threaded(self._deal, portions):
            self._batches.append(self._spool.put(rows))
            starts.append(offsets)
            yield (done := done + length)
        self._starts = np.array(starts).T

    def _deal(self, batch: list[tuple[float, Ids]]) -> tuple[Column, Column, int]:
        """The rows in the order of their shards, where each shard starts, and the tokens read."""
        dealt = [self._rows(weight, ids) for weight, ids in _joined(batch)]
        rows, shards = (np.concatenate(part) for part in zip(*dealt, strict=True))
        offsets = np.append(0, np.bincount(shards, minlength=len(self)).cumsum())
        length = sum(len(ids) for _, ids in batch)
        return rows.take(shards.argsort(kind="stable"), axis=0), offsets, length

    def _rows(self, weight: float, ids: Ids) -> tuple[Column, Column]:
        """A packed row for each word and each sentence's end, and the shard of each row."""
        reach = self._order - 1
        text = np.maximum(np.pad(ids, (reach, 1)), SENTENCE)
        is_word = text > SENTENCE
        wanted = is_word | np.roll(is_word, 1)  # several boundaries in a row are one
        wanted[:reach] = True
        text = text[wanted]
        word, last, *older = (text[reach - back : len(text) - back] for back in range(reach + 1))
        columns: list[Column] = [self._distance.take(last), word]
        newer = last
        for column in older:
            columns.append(newer := column * (newer > SENTENCE))
        columns.append(self._weights.searchsorted(np.full(1, weight, np.float32)))
        rows = np.zeros((len(word), len(self._limbs)), np.uint64)
        for limb, fields in zip(rows.T, self._limbs, strict=True):
            for field in fields:
                limb <<= np.uint64(self._widths[field])
                np.bitwise_or(limb, columns[field], out=limb, dtype=np.uint64, casting="unsafe")
        return rows, self._shard_of.take(last)

    def size(self, shard: int) -> int:
        return int((self._starts[shard + 1] - self._starts[shard]).sum())

    def rows(self, shard: int) -> ShardRows:
        ranges = zip(self._batches, *self._starts[shard : shard + 2].tolist(), strict=True)
        rows = np.concatenate([self._spool.get(*part) for part in ranges])
        if len(self._limbs) == 1:
            rows.ravel().sort()
        else:
            rows = rows[np.lexsort(rows.T[::-1])]
        starts = np.flatnonzero(changes(list(rows.T)))
        counts = np.diff(starts, append=len(rows)).astype(np.float32)
        rows = rows.take(starts, axis=0)
        columns = {}
        for limb, fields in zip(rows.T, self._limbs, strict=True):
            for field in reversed(fields):
                columns[field] = limb.astype(np.int32) & (1 << self._widths[field]) - 1
                limb >>= np.uint64(self._widths[field])
        *words, weights = (columns[field] for field in range(len(columns)))
        words[0] += self._firsts[shard]
        return ShardRows(words, self._weights.take(weights), counts)


def _joined(blocks: Iterable[tuple[float, Ids]]) -> Iterator[tuple[float, Ids]]:
    """Small blocks of one weight as one, with boundaries between. A folder may have thousands."""
    for weight, alike in groupby(blocks, lambda block: block[0]):
        for some in batches((ids for _, ids in alike), len, _SHARD_ROWS):
            yield weight, np.concatenate([part for ids in some for part in (ids, _BOUNDARY)])


def _first_words(frequencies: Column, most_words: int) -> Column:
    """Where each shard starts. A word that is too common for a shard gets one to itself."""
    rows = max(_SHARD_ROWS, frequencies.sum() // _MOST_SHARDS)
    large = np.flatnonzero(frequencies > rows)
    full = np.flatnonzero(np.diff(frequencies.cumsum() // rows)) + 1
    starts = np.concatenate([np.arange(0, len(frequencies), most_words), large, full])
    return np.unique(starts[starts < len(frequencies)]).astype(np.int32)
