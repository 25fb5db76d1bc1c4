"""Keeps arrays in memory up to a budget, and the rest in a file that has no name."""

import math
import tempfile
import threading
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray


class Spilled(NamedTuple):
    """An array in the file."""

    offset: int
    dtype: np.dtype[Any]
    shape: tuple[int, ...]


type Spooled = NDArray[Any] | Spilled  # what `put` gives, and `get` takes


class Spool:
    def __init__(self, budget: int, folder: Path | None = None) -> None:
        self._room, self._folder = budget, folder
        self._lock = threading.Lock()
        self._end = 0

    def __enter__(self) -> Self:
        self._file = tempfile.TemporaryFile(dir=self._folder)
        return self

    def __exit__(self, *_: object) -> None:
        self._file.raw.close()  # the buffer is worthless, and flushing it fails on a full disk

    def put(self, array: NDArray[Any]) -> Spooled:
        with self._lock:
            if array.nbytes <= self._room or not array.size:
                self._room -= array.nbytes
                return array
            spilled = Spilled(self._end, array.dtype, array.shape)
            self._file.seek(self._end)
            self._end += self._file.write(np.ascontiguousarray(array).view(np.uint8).data)
            return spilled

    def get(self, spooled: Spooled, start: int = 0, end: int | None = None) -> NDArray[Any]:
        """Rows `start` to `end` of an array."""
        if not isinstance(spooled, Spilled):
            return spooled[start:end]
        length, *row = spooled.shape
        array = np.empty(((length if end is None else end) - start, *row), spooled.dtype)
        with self._lock:
            self._file.seek(spooled.offset + start * math.prod(row) * array.itemsize)
            self._file.readinto(array.view(np.uint8).data)
        return array
