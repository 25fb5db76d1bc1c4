"""Keeps a language's phrases in the store as a few segments, each a row of the table `phrases`.

What is learnt becomes a new segment, merged with those that are not much larger. So saving a short
text rewrites little, and a large import rewrites each phrase only a few times. A phrase may be in
several segments; its count is their sum.
"""

import sqlite3
import zlib

from .phrases import PhraseCounts
from .schema import new_ids

_SMALL = 20_000  # rows; merging so many takes a few milliseconds
_LARGEST = 700_000  # merging takes several times their size in memory
_GROWTH = 2  # a segment of more than twice the new rows is left alone


def segments(connection: sqlite3.Connection, language: str) -> dict[int, int]:
    """The id and size of each, the oldest first. A segment never changes under its id."""
    query = "SELECT id, size FROM phrases WHERE language = ? ORDER BY id"
    return dict(connection.execute(query, (language,)))


def read_segment(connection: sqlite3.Connection, segment: int) -> PhraseCounts:
    query = "SELECT checksum, CAST(packed AS BLOB) FROM phrases WHERE id = ?"
    checksum, packed = connection.execute(query, (segment,)).fetchone()
    if zlib.crc32(packed or b"") != checksum:
        raise sqlite3.DatabaseError("wrong checksum")
    return PhraseCounts.unpacked(packed)


def take_segment(connection: sqlite3.Connection, segment: int) -> PhraseCounts:
    phrases = read_segment(connection, segment)
    drop_segment(connection, segment)
    return phrases


def drop_segment(connection: sqlite3.Connection, segment: int) -> None:
    connection.execute("DELETE FROM phrases WHERE id = ?", (segment,))


def add_phrases(connection: sqlite3.Connection, language: str, phrases: PhraseCounts) -> None:
    parts, total = [phrases], len(phrases.rows)
    for segment, size in sorted(segments(connection, language).items(), key=lambda item: item[1]):
        if size > max(_SMALL, _GROWTH * total) or size + total > _LARGEST:
            break
        parts.append(take_segment(connection, segment))
        total += size
    put_segment(connection, language, PhraseCounts.merged(parts) if parts[1:] else phrases)


def put_segment(connection: sqlite3.Connection, language: str, phrases: PhraseCounts) -> None:
    if size := len(phrases.rows):
        packed = phrases.packed()
        row = (*new_ids(connection, 1), language, size, zlib.crc32(packed), packed)
        connection.execute("INSERT INTO phrases VALUES (?, ?, ?, ?, ?)", row)
