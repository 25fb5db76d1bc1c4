"""What the document says: its tokens near the cursor, and its rare words anywhere."""

import re

import numpy as np

from ..model.packing import Scores
from ..model.symbols import Symbols
from ..model.vocabulary import Vocabulary
from ..text import markers
from ..text.encoder import Ids
from ..text.lines import own_lines
from ..text.tokens import LONGEST_CHUNK

BEFORE, AFTER = 6000, 2000  # characters near the cursor; this bounds the cost of a word
_RARE = 1e-5  # share of text below which a word is worth remembering from far away
_SLICE = 500_000
_SPACE = re.compile(r"\s|\Z")


def near_tokens(symbols: Symbols, before: str, after: str) -> tuple[Ids, Ids]:
    """The tokens that lead up to the cursor, and those that follow it."""
    start = next_space(before, len(before) - BEFORE) if len(before) > BEFORE else 0
    history = symbols.read(before[start:], starts_document=start == 0)
    if not len(history):  # a huge run with no space in it
        history = symbols.read("")
    if not after:
        return history, history[:0]
    return history, symbols.read(own_lines(after[: next_space(after, AFTER)]).strip(), False)


def next_space(text: str, start: int) -> int:
    found = _SPACE.search(text, start, start + 2 * LONGEST_CHUNK)
    return found.start() if found else len(text)


class RareWords:
    """Counts the rare words of the whole document, and reads only what has changed."""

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
            self._replace(*_difference(f"{self._before} {self._after}", f"{before} {after}"))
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


def _difference(old: str, new: str) -> tuple[str, str]:
    """The whole chunks in which two texts differ: as they were, and as they are."""
    start = _chunk_start(old, _shared_length(old, new, from_end=False))
    old, new = old[start:], new[start:]
    shared = _shared_length(old, new, from_end=True)
    shared = len(old) - next_space(old, len(old) - shared)
    return old[: len(old) - shared], new[: len(new) - shared]


def _shared_length(one: str, other: str, from_end: bool) -> int:
    """By halving, so that the comparing is done in C."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = min(low + 65536, (low + high + 1) // 2)
        part = slice(-middle, -low or None) if from_end else slice(low, middle)
        low, high = (middle, high) if one[part] == other[part] else (low, middle - 1)
    return low


def _chunk_start(text: str, end: int) -> int:
    return end - len(last_chunk(text[max(0, end - 2 * LONGEST_CHUNK) : end]))


def last_chunk(text: str) -> str:
    """What follows the last white space, or enough of it to see that it is too long."""
    return "" if not text or text[-1].isspace() else text[-2 * LONGEST_CHUNK :].rsplit(None, 1)[-1]
