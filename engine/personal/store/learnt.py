"""All that is stored for one language, read into memory."""

import sqlite3
from collections.abc import Sequence
from itertools import chain

import numpy as np

from ...text import markers
from ...text.encoder import Ids
from .phrases import Counts, PhraseCounts
from .segments import read_segment, segments

_TOKENS = "SELECT key, id FROM tokens WHERE language = ?"
# CROSS makes SQLite read the spellings in their order, which is quicker than by their index.
_OFFERED = """SELECT spellings.id, offered, max(0, coalesce(count + 0, 0))
    FROM spellings CROSS JOIN tokens ON token = tokens.id WHERE language = ? AND offered != ''"""
_ONLY_ALLOWED = """SELECT form FROM allowed WHERE NOT EXISTS (
    SELECT 1 FROM tokens JOIN spellings ON token = tokens.id
    WHERE tokens.key = allowed.key AND language = ? AND offered != '')"""


class Learnt:
    """A word's number is its index in `words`, which begin with the markers.

    Words that were allowed but never used have a count of 0.
    """

    def __init__(self, connection: sqlite3.Connection, language: str, old: Learnt | None) -> None:
        """The segments of an `old` reading of the same store need not be read again."""
        known = old._segments if old else {}
        numbers = {name: number for number, name in enumerate(markers.NAMES)}
        connection.execute("SAVEPOINT reading")  # so that words and phrases are of one moment
        try:
            self._tokens = dict(chain(numbers.items(), connection.execute(_TOKENS, (language,))))
            rows = connection.execute(_OFFERED, (language,)).fetchall()
            unused = [form for (form,) in connection.execute(_ONLY_ALLOWED, (language,))]
            self._segments: dict[int, PhraseCounts] = {
                segment: known.get(segment) or read_segment(connection, segment)
                for segment in segments(connection, language)
            }
        finally:
            connection.execute("RELEASE reading")
        spellings, counts = (np.array([row[at] for row in rows], int) for at in (0, 2))
        words = np.array([numbers.setdefault(row[1], len(numbers)) for row in rows], int)
        self.words = [*numbers, *unused]
        self.has_words = len(self.words) > markers.FIRST_WORD
        self.counts = np.bincount(words, counts, len(self.words)).astype(np.int32)
        size = spellings.max(initial=markers.FIRST_WORD) + 2  # the last stands for all beyond
        self._numbers = np.full(size, markers.UNKNOWN, np.int32)  # by the id of a spelling
        self._numbers[: markers.FIRST_WORD] = np.arange(markers.FIRST_WORD)
        self._numbers[spellings] = words

    def successors(self, context: Sequence[str]) -> tuple[Ids, Counts]:
        """What followed lower-cased tokens: numbers, ascending, and how often.

        Words that may not be offered count as UNKNOWN.
        """
        tokens = [self._tokens.get(key, markers.UNKNOWN) for key in reversed(context)]
        if markers.UNKNOWN in tokens or not self._segments:
            return self._numbers[:0], self.counts[:0]
        found = [segment.after(tokens) for segment in self._segments.values()]
        spellings, counts = map(np.concatenate, zip(*found, strict=True))
        sums = np.bincount(self._numbers.take(spellings, mode="clip"), counts)
        numbers = (sums > 0).nonzero()[0]
        return numbers.astype(np.int32), sums.take(numbers).astype(np.int32)
