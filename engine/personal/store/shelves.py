"""Keeps a language's phrases in the store, on a few shelves.

What is learnt goes onto a new shelf, which takes in those that are not much larger. So saving a
short text rewrites little, and a large import rewrites each phrase only a few times.
"""

import sqlite3
import zlib

from .phrases import PhraseCounts
from .schema import new_ids

_SMALL = 20_000  # rows; merging so many takes a few milliseconds
_LARGEST = 700_000  # merging takes several times their size in memory
_GROWTH = 2


def shelves(connection: sqlite3.Connection, language: str) -> dict[int, int]:
    """The id and size of each, the oldest first. A shelf never changes under its id."""
    query = "SELECT id, size FROM phrases WHERE language = ? ORDER BY id"
    return dict(connection.execute(query, (language,)))


def read_shelf(connection: sqlite3.Connection, shelf: int) -> PhraseCounts:
    query = "SELECT checksum, CAST(packed AS BLOB) FROM phrases WHERE id = ?"
    checksum, packed = connection.execute(query, (shelf,)).fetchone()
    if zlib.crc32(packed or b"") != checksum:
        raise sqlite3.DatabaseError("wrong checksum")
    return PhraseCounts.unpacked(packed)


def take_shelf(connection: sqlite3.Connection, shelf: int) -> PhraseCounts:
    phrases = read_shelf(connection, shelf)
    drop_shelf(connection, shelf)
    return phrases


def drop_shelf(connection: sqlite3.Connection, shelf: int) -> None:
    connection.execute("DELETE FROM phrases WHERE id = ?", (shelf,))


def add_phrases(connection: sqlite3.Connection, language: str, phrases: PhraseCounts) -> None:
    parts, total = [phrases], len(phrases.rows)
    for shelf, size in sorted(shelves(connection, language).items(), key=lambda item: item[1]):
        if size > max(_SMALL, _GROWTH * total) or size + total > _LARGEST:
            break
        parts.append(take_shelf(connection, shelf))
        total += size
    put_shelf(connection, language, PhraseCounts.merged(parts) if parts[1:] else phrases)


def put_shelf(connection: sqlite3.Connection, language: str, phrases: PhraseCounts) -> None:
    if size := len(phrases.rows):
        packed = phrases.packed()
        row = (*new_ids(connection, 1), language, size, zlib.crc32(packed), packed)
        connection.execute("INSERT INTO phrases VALUES (?, ?, ?, ?, ?)", row)
