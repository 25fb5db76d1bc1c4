"""Every word of a corpus, whatever its letter case."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from ..text.encoder import Ids
from ..training.stream import Stream


class Lexicon:
    """Markers keep their ids. `table` gives the id for each place of the stream."""

    def __init__(self, stream: Stream) -> None:
        self._tokens = stream.tokens
        self._ids: dict[str, int] = {}
        ids = np.array(
            [self._ids.setdefault(key, len(self._ids)) for key in map(str.lower, self._tokens)],
            np.int32,
        )
        self.table: Ids = ids.repeat(2)
        # The last assignment stands, and that is the commonest spelling in mid-sentence.
        order = stream.counts[0 : len(self.table) : 2].argsort(kind="stable")
        self._spellings = np.zeros(len(self), np.int64)
        self._spellings[ids[order]] = order

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, word: int) -> str:
        return self._tokens[int(self._spellings[word])]

    def capitalised(self) -> NDArray[np.bool_]:
        """For each id, whether its commonest spelling begins with a capital."""
        return np.array([token[0].isupper() for token in self._tokens])[self._spellings]

    def ids_of(self, words: Iterable[str]) -> Ids:
        ids = map(self._ids.get, map(str.lower, words), repeat(markers.UNKNOWN))
        return np.fromiter(ids, np.int32)

    def among(self, words: Iterable[str]) -> NDArray[np.bool_]:
        """For each id, whether it is one of `words`."""
        found = np.zeros(len(self), bool)
        found[self.ids_of(words)] = True
        return found
