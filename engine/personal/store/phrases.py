"""Counts of what came after what, as one sorted array.

Each token that was written makes one row: the tokens before it, the nearest first, and then the
token itself. So the rows for a context of any length are neighbours, and hold all its successors.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...sorting import changes, row_order
from ...text.encoder import Ids
from ...text.markers import SENTENCE, UNKNOWN

CONTEXT = 4  # tokens. Where fewer are known, the rest are UNKNOWN
type PhraseRows = NDArray[np.uint32]  # (phrases, CONTEXT + 1): ids of tokens, and last a spelling's
type Counts = NDArray[np.int32]

_ID = np.dtype(">u4")  # big-endian, so that rows sort as their bytes do
_ROW = np.dtype(f"S{_ID.itemsize * (CONTEXT + 1)}")
_COUNT = np.dtype("<i4")


class PhraseCounts(NamedTuple):
    rows: PhraseRows  # sorted and distinct
    counts: Counts

    @classmethod
    def counted(cls, rows: NDArray[np.integer], counts: Counts) -> Self:
        """From rows in any order. A context ends at its first UNKNOWN, and may not be empty."""
        columns = np.array(rows.T, np.int32, order="C")
        for back in range(1, CONTEXT):
            np.putmask(columns[back], columns[back - 1] == UNKNOWN, UNKNOWN)
        return cls._summed(columns, counts * (columns[[0, CONTEXT]] != UNKNOWN).all(axis=0))

    @classmethod
    def merged(cls, parts: Sequence[PhraseCounts]) -> Self:
        """The counts of equal rows add up. Negative ones take away."""
        counts = np.concatenate([part.counts for part in parts])
        columns = np.empty((CONTEXT + 1, len(counts)), np.int32)
        np.concatenate([part.rows.T for part in parts], axis=1, out=columns)
        return cls._summed(columns, counts)

    @classmethod
    def _summed(cls, columns: Ids, counts: Counts) -> Self:
        """`columns` is (CONTEXT + 1, phrases). PhraseRows whose sum is not positive are dropped."""
        order = row_order(list(columns))
        columns = columns.take(order, axis=1)
        firsts = np.flatnonzero(changes(list(columns)))
        sums = np.add.reduceat(counts.take(order), firsts, dtype=np.int32).astype(_COUNT)
        return cls(columns.take(firsts[sums > 0], axis=1).T.astype(_ID, "C"), sums[sums > 0])

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        size = len(packed) // (_ROW.itemsize + _COUNT.itemsize)
        rows = np.ndarray((size, CONTEXT + 1), _ID, packed)
        return cls(rows, np.ndarray(size, _COUNT, packed, rows.nbytes))

    def packed(self) -> bytes:
        return b"".join([self.rows.data, self.counts.data])

    def only(self, kept: NDArray[np.bool_]) -> PhraseCounts:
        return PhraseCounts(self.rows.compress(kept, axis=0), self.counts[kept])

    def after(self, context: Sequence[int]) -> tuple[PhraseRows, Counts]:
        """The successors of a context, the nearest token first. One may come several times.

        If the farthest token starts a sentence, any other that does so will do in its place.
        """
        *nearer, farthest = context
        least, most = (0, SENTENCE) if farthest <= SENTENCE else (farthest, farthest)
        rest = [0] * (CONTEXT - len(nearer))
        bounds = np.array([[*nearer, least, *rest], [*nearer, most + 1, *rest]], _ID)
        low, high = _keys(self.rows).searchsorted(_keys(bounds)).tolist()
        return self.rows[low:high, CONTEXT], self.counts[low:high]


def _keys(rows: PhraseRows) -> NDArray[np.bytes_]:
    return rows.reshape(-1).view(_ROW)
