"""Takes things out of the store: forgotten words, which can be put back, or everything."""

import sqlite3
from typing import Any, NamedTuple

import numpy as np

from ...text.markers import UNKNOWN
from .choices import Choices
from .phrases import CONTEXT, PhraseCounts
from .shelves import put_shelf, read_shelf, shelves, take_shelf

Row = tuple[Any, ...]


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
    connection.create_function("is_forgotten", 1, Choices(connection).is_forgotten)
    rows = {"allowed": _take(connection, "allowed", "is_forgotten(key)")}
    connection.create_function("shows_forgotten", 1, Choices(connection).shows_forgotten)
    rows["tokens"] = _take(connection, "tokens", "shows_forgotten(key)")
    rows["spellings"] = _take(connection, "spellings", "token NOT IN (SELECT id FROM tokens)")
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
        stored = [take_shelf(connection, shelf) for shelf in shelves(connection, language)]
        put_shelf(connection, language, PhraseCounts.merged([*stored, phrases]))
    forget(connection, [])  # what has been forgotten since, "Anna" in "Anna-Lena", stays out


def erase_everything(connection: sqlite3.Connection) -> None:
    """The hashes of forgotten words stay, or those words would be offered again."""
    for table in ("tokens", "spellings", "phrases", "counted", "inherited", "allowed"):
        connection.execute(f"DELETE FROM {table}")


def _erase_phrases(
    connection: sqlite3.Connection, language: str, tokens: list[int], spellings: list[int]
) -> PhraseCounts:
    """What came after a forgotten word keeps the part of its context that is nearer."""
    undoing = [PhraseCounts.unpacked(b"")]
    for shelf in shelves(connection, language):
        phrases = read_shelf(connection, shelf)
        gone = np.column_stack(
            [np.isin(phrases.rows[:, :CONTEXT], tokens), np.isin(phrases.rows[:, -1], spellings)]
        )
        if (touched := np.logical_or.reduce(gone, axis=1)).any():
            old = phrases.only(touched)
            cut = PhraseCounts.counted(np.where(gone[touched], UNKNOWN, old.rows), old.counts)
            connection.execute("DELETE FROM phrases WHERE id = ?", (shelf,))
            put_shelf(connection, language, PhraseCounts.merged([phrases.only(~touched), cut]))
            undoing += [old, PhraseCounts(cut.rows, -cut.counts)]
    return PhraseCounts(*map(np.concatenate, zip(*undoing, strict=True)))


def _take(connection: sqlite3.Connection, table: str, condition: str) -> list[Row]:
    rows = connection.execute(f"SELECT * FROM {table} WHERE {condition}").fetchall()
    if rows:
        connection.execute(f"DELETE FROM {table} WHERE {condition}")
    return rows
