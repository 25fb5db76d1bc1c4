"""The rare words of the whole document, kept up to date at the cost of what changed."""

from collections.abc import Iterator

import numpy as np

from ..model.packing import Scores
from ..model.symbols import Symbols
from ..model.vocabulary import Vocabulary
from ..text import markers
from ..text.comparing import shared_length
from ..text.encoder import Ids
from ..text.tokens import LONGEST_CHUNK
from .nearby import last_chunk, next_space

_RARE = 1e-5  # share of text below which a word is worth remembering from far away
_SLICE = 500_000
_LANDMARK = 500  # characters by which a place in the old text is found in the new


class RareWords:
    def __init__(self, symbols: Symbols, vocabulary: Vocabulary) -> None:
        self._symbols, self._vocabulary = symbols, vocabulary
        self._before = self._after = ""
        self.counts: Scores = np.zeros(0, np.float32)  # by id, and maybe longer
        self.total = 0

    def update(self, before: str, after: str) -> None:
        if after == self._after and before.startswith(self._before):  # typing on
            start = _chunk_start(before, len(self._before))
            self._replace(self._before[start:], before[start:])
        else:
            for old, new in _differences(f"{self._before} {self._after}", f"{before} {after}"):
                self._replace(old, new)
        self._before, self._after = before, after

    def _replace(self, old: str, new: str) -> None:
        for text, change in ((old, -1), (new, 1)):
            start = 0
            while start < len(text):  # in slices, to bound memory
                end = next_space(text, start + _SLICE)
                self._count(self._symbols.read_words(text[start:end]), change)
                start = end

    def _count(self, ids: Ids, change: int) -> None:
        if len(self.counts) < len(self._symbols):
            self.counts = np.pad(self.counts, (0, len(self._symbols) + 4096 - len(self.counts)))
        common = self._vocabulary.frequencies.take(ids, mode="clip") > _RARE
        rare = ids[(ids >= markers.FIRST_WORD) & ~(common & (ids < self._symbols.known))]
        np.add.at(self.counts, rare, np.float32(change))
        self.total += change * len(rare)


def _differences(old: str, new: str, depth: int = 4) -> Iterator[tuple[str, str]]:
    """The runs of whole chunks in which two texts differ: as they were, and as they are."""
    start = _chunk_start(old, shared_length(old, new, from_end=False))
    shared = min(shared_length(old, new, from_end=True), len(old) - start, len(new) - start)
    shared = len(old) - next_space(old, len(old) - shared)
    old_end, new_end = len(old) - shared, len(new) - shared
    # After a jump the texts differ at both cursors, and what lies between need not be read.
    cut = old.find(" ", start + _LANDMARK, old_end - _LANDMARK)
    near = max(start, cut - _LANDMARK // 2), min(new_end, cut + _SLICE)
    found = new.find(old[cut : cut + _LANDMARK], *near) if cut >= 0 else -1
    if found < 0 or not depth:
        yield old[start:old_end], new[start:new_end]
    else:
        yield old[start:cut], new[start:found]
        yield from _differences(old[cut:old_end], new[found:new_end], depth - 1)


def _chunk_start(text: str, end: int) -> int:
    return end - len(last_chunk(text[max(0, end - 2 * LONGEST_CHUNK) : end]))
