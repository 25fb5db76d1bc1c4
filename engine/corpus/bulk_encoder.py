"""An encoder for millions of words, which finds most chunks with array operations.

Looking chunks up one by one takes most of the plain encoder's time. Here a hash table in NumPy
stands in front of it. The table is only a cache: a slot holds the last run of bytes that fell
into it, and every run that is not found goes to the plain encoder. So the numbers are the same.
"""

import numpy as np
from numpy.typing import NDArray

from ..sorting import Indexes
from ..text.encoder import Encoder, Ids

_WORTH_ARRAYS = 5000  # characters
_SLICE = 200_000  # bytes whose arrays fit in the processor's cache
_FEWEST_BITS, _MOST_BITS = 16, 20  # of a slot's index. A large table is slow to set up
_NUMBERS_A_SLOT = 3  # with more in its pool, a table is replaced: by a larger one, at first
_NUMBER_BYTES = 4
_KEY_BYTES = 16  # a key is a run's first bytes, then zeros; longer runs are not kept
_MASKS = np.tril(np.full((_KEY_BYTES + 1, _KEY_BYTES), 255, np.uint8), -1).view(np.uint64)
_MIXERS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)  # large and odd


class BulkEncoder(Encoder):
    _table: _RunTable | None = None

    def _look_up(self, text: str) -> Ids:
        if len(text) < _WORTH_ARRAYS:
            return super()._look_up(text)
        if not self._table:
            self._table = _RunTable(_FEWEST_BITS)
        elif self._table.is_full:
            self._table = _RunTable(min(self._table.bits + 2, _MOST_BITS))
        data, parts, start = text.encode(errors="surrogatepass"), [], 0
        while start < len(data):
            end = data.find(b" ", start + _SLICE) + 1 or len(data)
            parts.append(self._table.numbers(data[start:end], self))
            start = end
        return np.concatenate(parts)


class _RunTable:
    """A run is the bytes between two spaces: mostly one chunk, but it may be none or several."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        # A slot: the two halves of a key, then the start and length of its numbers in the pool.
        self._slots = np.zeros((1 << bits, 4), np.int64)
        self._pool = bytearray()  # of token numbers

    @property
    def is_full(self) -> bool:
        return len(self._pool) > len(self._slots) * _NUMBERS_A_SLOT * _NUMBER_BYTES

    def numbers(self, data: bytes, encoder: Encoder) -> Ids:
        starts, ends, keys = _runs(data)
        mixed = keys[:, 0] * _MIXERS[0] + keys[:, 1] * _MIXERS[1]
        slots = (mixed >> np.uint64(64 - self.bits)).view(np.int64)
        found, keys = self._slots.take(slots, axis=0), keys.view(np.int64)
        fits = ends - starts < _KEY_BYTES
        is_found = (found[:, 0] == keys[:, 0]) & (found[:, 1] == keys[:, 1]) & fits
        if len(missed := np.flatnonzero(~is_found)):
            runs = zip(starts.take(missed).tolist(), ends.take(missed).tolist(), strict=True)
            places = self._add([data[start:end] for start, end in runs], encoder)
            found[missed] = np.column_stack([keys[missed], *places])
            kept = missed[fits[missed]]
            self._slots[slots[kept]] = found[kept]
        return np.frombuffer(self._pool, np.int32).take(_ranges(found[:, 2], found[:, 3]))

    def _add(self, runs: list[bytes], encoder: Encoder) -> tuple[Indexes, Indexes]:
        """Put the numbers of runs into the pool. Returns their starts and lengths there."""
        spelt = b" ".join(runs).decode(errors="surrogatepass").split(" ")
        packed = [b"".join(map(encoder.__getitem__, run.split())) for run in spelt]
        lengths = np.fromiter(map(len, packed), np.intp, len(packed)) // _NUMBER_BYTES
        starts = len(self._pool) // _NUMBER_BYTES + lengths.cumsum() - lengths
        self._pool += b"".join(packed)
        return starts, lengths


def _runs(data: bytes) -> tuple[Indexes, Indexes, NDArray[np.uint64]]:
    """The start, the end and the key of each run. Keys are (runs, 2)."""
    # Spaces become zeros, so that no byte of a run looks like the padding of its key.
    codes = np.frombuffer(data + b" " * _KEY_BYTES, np.uint8) ^ ord(" ")
    ends = np.flatnonzero(codes[: len(data) + 1] == 0)
    starts = np.append(0, ends[:-1] + 1)
    windows = np.ndarray(len(data) + 1, f"V{_KEY_BYTES}", codes, strides=(1,))
    keys = windows[starts].view(np.uint64).reshape(-1, 2)
    keys &= _MASKS.take(ends - starts, axis=0, mode="clip")
    return starts, ends, keys


def _ranges(starts: Indexes, lengths: Indexes) -> Indexes:
    """The ranges with these starts and lengths, one after the other."""
    ends = lengths.cumsum()
    indexes: Indexes = (starts + lengths - ends).repeat(lengths) + np.arange(ends[-1])
    return indexes
