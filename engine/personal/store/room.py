"""Keeps the store within its size."""

import sqlite3

import numpy as np

from ...text.markers import UNKNOWN
from .phrases import PhraseCounts
from .segments import put_segment, take_segment

# How much room a row of each table takes, with its indexes, and which rows go first.
_ROW_BYTES = {"counted": 20, "inherited": 16, "spellings": 90}
_DROPPED_FIRST = {"counted": "seen", "inherited": "hash", "spellings": "count, seen"}
_PHRASE_WEIGHT = 12  # half of a phrase's bytes, so that phrases get twice the room of the others


def make_room(connection: sqlite3.Connection, most_bytes: int) -> None:
    """Thin out whatever takes the most room, the rarest and oldest first, until the store fits."""
    while _bytes_used(connection) > most_bytes:
        rows = {table: _number(connection, f"count(*) FROM {table}") for table in _ROW_BYTES}
        table = max(rows, key=lambda table: rows[table] * _ROW_BYTES[table])
        phrases = _number(connection, "coalesce(sum(size), 0) FROM phrases")
        if phrases * _PHRASE_WEIGHT > rows[table] * _ROW_BYTES[table]:
            largest = "SELECT id, language FROM phrases ORDER BY size DESC LIMIT 1"
            segment, language = connection.execute(largest).fetchone()
            put_segment(connection, language, _halved(take_segment(connection, segment)))
        elif rows[table]:
            first = f"SELECT rowid FROM {table} ORDER BY {_DROPPED_FIRST[table]} LIMIT ?"
            connection.execute(
                f"DELETE FROM {table} WHERE rowid IN ({first})", (rows[table] // 4 + 1,)
            )
            connection.execute("DELETE FROM tokens WHERE id NOT IN (SELECT token FROM spellings)")
        else:
            return


def _halved(phrases: PhraseCounts) -> PhraseCounts:
    """The rarer phrases keep one token of their context. If that is not enough, the rarest go."""
    half, rows = len(phrases.counts) // 2, phrases.rows.copy()
    rows[phrases.counts <= np.partition(phrases.counts, half)[half], 1] = UNKNOWN
    phrases = PhraseCounts.counted(rows, phrases.counts)
    # Ties are broken at random. Breaking them by the rows' order would drop whole contexts.
    ranks = phrases.counts + np.random.default_rng(0).random(len(phrases.counts))
    return phrases.only(ranks > np.sort(ranks)[-half - 1]) if len(ranks) > half else phrases


def _bytes_used(connection: sqlite3.Connection) -> int:
    return _number(
        connection,
        "(page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    )


def _number(connection: sqlite3.Connection, query: str) -> int:
    return int(connection.execute(f"SELECT {query}").fetchone()[0])
