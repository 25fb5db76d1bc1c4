"""Turns a store of version 1 into one of version 2, within the caller's transaction."""

import sqlite3
from itertools import chain

import numpy as np

from ...text import markers
from .phrases import CONTEXT, PhraseCounts
from .schema import FIRST_ID, create_tables
from .segments import put_segment

_OLD = ("store", "sentences", "tokens", "spellings", "phrases", "forgotten", "allowed")
_COPYING = f"""
    INSERT INTO tokens SELECT id + {FIRST_ID}, language, key FROM old_tokens
        WHERE marker(key) ISNULL;
    INSERT INTO spellings SELECT id + {FIRST_ID}, token + {FIRST_ID}, form, first, count, sentences,
        seen, offered FROM old_spellings;
    INSERT INTO inherited SELECT hash FROM old_sentences;
    INSERT INTO forgotten SELECT hash FROM old_forgotten;
    INSERT INTO allowed SELECT key, form FROM old_allowed;
    UPDATE store SET (salt, clock) = (SELECT salt, clock FROM old_store), next_id = 1 + max(
        (SELECT coalesce(max(id), {FIRST_ID}) FROM tokens),
        (SELECT coalesce(max(id), {FIRST_ID}) FROM spellings))
"""


def migrate(connection: sqlite3.Connection) -> None:
    for table in _OLD:
        connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create_tables(connection)
    connection.create_function("marker", 1, {n: i for i, n in enumerate(markers.NAMES)}.get)
    for statement in _COPYING.split(";"):
        connection.execute(statement)
    for (language,) in connection.execute("SELECT DISTINCT language FROM tokens").fetchall():
        try:
            phrases = _phrases(connection, language)
        except (TypeError, ValueError, IndexError) as error:  # SQLite's own check misses these
            raise sqlite3.DatabaseError("a value is no id") from error
        put_segment(connection, language, phrases)
    for table in _OLD:
        connection.execute(f"DROP TABLE old_{table}")


def _phrases(connection: sqlite3.Connection, language: str) -> PhraseCounts:
    """Version 1 counted a word twice: after one token, with `older` 0, and after two."""
    query = f"SELECT id, coalesce(marker(key), id + {FIRST_ID}) FROM old_tokens"
    renamed = dict(connection.execute(query))
    tokens = np.array([renamed.get(n, markers.UNKNOWN) for n in range(max(renamed) + 1)])
    found = connection.execute(
        """SELECT last, older, spelling, count FROM old_phrases
           WHERE last IN (SELECT id FROM old_tokens WHERE language = ?)""",
        (language,),
    )
    last, older, spelling, counts = np.fromiter(chain.from_iterable(found), int).reshape(-1, 4).T
    rows = np.full((len(last), CONTEXT + 1), markers.UNKNOWN)
    rows[:, 0], rows[:, CONTEXT] = tokens[last], spelling + FIRST_ID
    short = PhraseCounts.counted(rows, np.where(older, -counts, counts))
    rows[:, 1] = tokens.take(older, mode="clip")
    return PhraseCounts.merged([short, PhraseCounts.counted(rows, np.where(older, counts, 0))])
