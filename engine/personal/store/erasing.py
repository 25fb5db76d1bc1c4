"""Takes things out of the store: forgotten words, which can be put back, or everything."""

import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ...text.markers import UNKNOWN
from .choices import Choices
from .phrases import CONTEXT, PhraseCounts
from .queries import select_each
from .segments import add_phrases, drop_segment, put_segment, read_segment, segments, take_segment

type Row = tuple[Any, ...]


class Forgotten(NamedTuple):
    """What forgetting took away. It is nowhere but in memory."""

    salt: bytes  # of the store that it came from
    hashes: list[int]  # of the words that were not forgotten before
    rows: dict[str, list[Row]]  # by table
    phrases: dict[str, PhraseCounts]  # by language: counts to add, or if negative to take away


def forget(connection: sqlite3.Connection, words: list[str]) -> Forgotten:
    choices = Choices(connection)
    hashes = list(set(map(choices.word_hash, words)) - choices.forgotten)
    connection.executemany("INSERT INTO forgotten VALUES (?)", zip(hashes))
    keys = _keys(connection, "allowed", Choices(connection).is_forgotten)
    rows = {"allowed": _take(connection, "allowed", "key", keys)}
    keys = _keys(connection, "tokens", Choices(connection).shows_forgotten)
    rows["tokens"] = _take(connection, "tokens", "key", keys)
    orphans = "SELECT DISTINCT token FROM spellings WHERE token NOT IN (SELECT id FROM tokens)"
    ids = [token for (token,) in connection.execute(orphans)]
    rows["spellings"] = _take(connection, "spellings", "token", ids)
    tokens, spellings = ([row[0] for row in rows[table]] for table in ("tokens", "spellings"))
    languages = {language for _, language, _ in rows["tokens"]}
    phrases = {code: _erase_phrases(connection, code, tokens, spellings) for code in languages}
    return Forgotten(choices.salt, hashes, rows, phrases)


def restore(connection: sqlite3.Connection, forgotten: Forgotten) -> None:
    """A word that was allowed and learnt again meanwhile keeps its new counts."""
    if Choices(connection).salt != forgotten.salt:  # the file was deleted, and all of it with it
        return
    connection.executemany("DELETE FROM forgotten WHERE hash = ?", zip(forgotten.hashes))
    for table, rows in forgotten.rows.items():
        for row in rows:
            marks = ", ".join("?" * len(row))
            connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
    for language, phrases in forgotten.phrases.items():
        stored = [take_segment(connection, segment) for segment in segments(connection, language)]
        put_segment(connection, language, PhraseCounts.merged([*stored, phrases]))
    forget(connection, [])  # what has been forgotten since, "Anna" in "Anna-Lena", stays out


def erase_everything(connection: sqlite3.Connection) -> None:
    """The hashes of forgotten words stay, or those words would be offered again."""
    for table in ("tokens", "spellings", "phrases", "counted", "inherited", "allowed"):
        connection.execute(f"DELETE FROM {table}")


def _erase_phrases(
    connection: sqlite3.Connection, language: str, tokens: list[int], spellings: list[int]
) -> PhraseCounts:
    """Returns the counts that undo this.

    What came after a forgotten word keeps the part of its context that is nearer.
    """
    taken, shortened = [PhraseCounts.unpacked(b"")], [PhraseCounts.unpacked(b"")]
    for segment in segments(connection, language):
        phrases = read_segment(connection, segment)
        columns = phrases.rows.T.astype(np.int32, "C")
        gone = np.vstack([np.isin(columns[:CONTEXT], tokens), np.isin(columns[CONTEXT], spellings)])
        if (touched := np.logical_or.reduce(gone)).any():
            drop_segment(connection, segment)
            put_segment(connection, language, phrases.only(~touched))
            taken.append(old := phrases.only(touched))
            rows = np.where(gone.T[touched], UNKNOWN, old.rows)
            shortened.append(PhraseCounts.counted(rows, old.counts))
    if len((added := PhraseCounts.merged(shortened)).rows):
        add_phrases(connection, language, added)
    undoing = [*taken, PhraseCounts(added.rows, -added.counts)]
    return PhraseCounts(*map(np.concatenate, zip(*undoing, strict=True)))


def _keys(
    connection: sqlite3.Connection, table: str, is_wanted: Callable[[str], bool]
) -> list[str]:
    query = f"SELECT key FROM {table} WHERE typeof(key) = 'text'"
    return list({key for (key,) in connection.execute(query) if is_wanted(key)})


def _take(connection: sqlite3.Connection, table: str, column: str, values: list[Any]) -> list[Row]:
    """Deletes the rows that have one of the values, and returns them."""
    rows = list(select_each(connection, f"SELECT * FROM {table} WHERE {column} IN", values))
    connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", zip(values))
    return rows
