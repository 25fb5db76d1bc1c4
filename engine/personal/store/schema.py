"""The tables of the store. docs/learning.md says what each reveals."""

import sqlite3

APPLICATION, VERSION = int.from_bytes(b"FTyp"), 2
FIRST_ID = 64  # the ids below stand for the markers, in every store

# `seen` is the value of `clock` when a row was last learnt from. No id is ever used again, so it
# does no harm if a phrase outlives its words.
TABLES = (
    "CREATE TABLE store (salt BLOB NOT NULL, clock INTEGER NOT NULL, next_id INTEGER NOT NULL)",
    "CREATE TABLE tokens (id INTEGER PRIMARY KEY, language, key, UNIQUE (key, language))",
    "CREATE TABLE spellings (id INTEGER PRIMARY KEY, token INTEGER, form, first, count, uses, seen,"
    " offered)",
    "CREATE INDEX by_token ON spellings (token)",
    "CREATE TABLE phrases (id INTEGER PRIMARY KEY, language, size, checksum, packed)",
    "CREATE TABLE counted (hash INTEGER PRIMARY KEY, seen)",
    "CREATE TABLE inherited (hash INTEGER PRIMARY KEY)",
    "CREATE TABLE forgotten (hash INTEGER PRIMARY KEY)",
    "CREATE TABLE allowed (key PRIMARY KEY, form) WITHOUT ROWID",
)


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in TABLES:  # executescript would commit first
        connection.execute(statement)
    connection.execute("INSERT INTO store VALUES (randomblob(16), 0, ?)", (FIRST_ID,))
    connection.execute(f"PRAGMA application_id = {APPLICATION}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def has_whole_schema(connection: sqlite3.Connection) -> bool:
    """SQLite would put up with many a changed byte in it, and then lose data."""
    return {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")} >= set(TABLES)


def new_ids(connection: sqlite3.Connection, count: int) -> range:
    (first,) = connection.execute("SELECT next_id FROM store").fetchone()
    connection.execute("UPDATE store SET next_id = ?", (first + count,))
    return range(first, first + count)
