"""All that is stored for one language, read into memory."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from ...text import markers
from ...text.encoder import Ids
from .phrases import Counts, PhraseCounts
from .shelves import read_shelf, shelves

_WORDS = """SELECT key, token, spellings.id, offered, max(0, coalesce(count + 0, 0))
    FROM tokens JOIN spellings ON token = tokens.id WHERE language = ?"""


class Learnt:
    """A word's number is its index in `words`, which begin with the markers.

    Words that were allowed but never used have a count of 0.
    """

    def __init__(self, connection: sqlite3.Connection, language: str, old: "Learnt | None") -> None:
        """The shelves of an `old` reading of the same store need not be read again."""
        known = old._shelves if old else {}
        connection.execute("SAVEPOINT reading")  # so that words and phrases are of one moment
        try:
            rows = connection.execute(_WORDS, (language,)).fetchall()
            allowed = connection.execute("SELECT key, form FROM allowed").fetchall()
            self._shelves: dict[int, PhraseCounts] = {
                shelf: known.get(shelf) or read_shelf(connection, shelf)
                for shelf in shelves(connection, language)
            }
        finally:
            connection.execute("RELEASE reading")
        numbers = {name: number for number, name in enumerate(markers.NAMES)}
        self._tokens = numbers | {row[0]: row[1] for row in rows}
        offered = np.array(
            [
                (spelling, numbers.setdefault(word, len(numbers)), count)
                for _, _, spelling, word, count in rows
                if word
            ],
            int,
        ).reshape(-1, 3)
        keys = {row[0] for row in rows if row[3]} if allowed else ()
        self.words = [*numbers, *(form for key, form in allowed if key not in keys)]
        self.has_words = len(self.words) > markers.FIRST_WORD
        self.counts = np.bincount(offered[:, 1], offered[:, 2], len(self.words)).astype(np.int32)
        size = offered[:, 0].max(initial=markers.FIRST_WORD) + 2  # the last stands for all beyond
        self._numbers = np.full(size, markers.UNKNOWN, np.int32)  # by the id of a spelling
        self._numbers[: markers.FIRST_WORD] = np.arange(markers.FIRST_WORD)
        self._numbers[offered[:, 0]] = offered[:, 1]

    def successors(self, context: Sequence[str]) -> tuple[Ids, Counts]:
        """What followed lower-cased tokens: numbers, ascending, and how often.

        Words that may not be offered count as UNKNOWN.
        """
        tokens = [self._tokens.get(key, markers.UNKNOWN) for key in reversed(context)]
        if markers.UNKNOWN in tokens or not self._shelves:
            return self._numbers[:0], self.counts[:0]
        found = [shelf.after(tokens) for shelf in self._shelves.values()]
        spellings, counts = map(np.concatenate, zip(*found, strict=True))
        sums = np.bincount(self._numbers.take(spellings, mode="clip"), counts)
        numbers = (sums > 0).nonzero()[0]
        return numbers.astype(np.int32), sums.take(numbers).astype(np.int32)
