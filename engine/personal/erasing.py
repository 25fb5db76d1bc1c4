"""Takes things out of the store: forgotten words, everything, or what there is no room for."""

import sqlite3

from ..text import markers
from .choices import Choices

_LEARNT = ("sentences", "tokens", "spellings", "phrases")


def erase_forgotten(connection: sqlite3.Connection) -> None:
    choices = Choices(connection)
    allowed = [(key,) for key in choices.allowed if choices.is_forgotten(key)]
    connection.executemany("DELETE FROM allowed WHERE key = ?", allowed)
    connection.create_function("shows_forgotten", 1, Choices(connection).shows_forgotten)
    if connection.execute("DELETE FROM tokens WHERE shows_forgotten(key)").rowcount:
        _erase_orphans(connection)


def erase_everything(connection: sqlite3.Connection) -> None:
    """The hashes of forgotten words stay, or those words would be offered again."""
    for table in (*_LEARNT, "allowed"):
        connection.execute(f"DELETE FROM {table}")


def make_room(connection: sqlite3.Connection, most_bytes: int) -> None:
    """Drop the rarest and, among equals, the oldest, until the store is within its size."""
    while _bytes_used(connection) > most_bytes:
        before = connection.total_changes
        _drop_quarter(connection, "sentences", "hash", "seen")
        _drop_quarter(connection, "phrases", "last, older, spelling", "count, seen")
        _drop_quarter(connection, "spellings", "id", "count, seen")
        connection.execute(
            f"""DELETE FROM tokens WHERE id NOT IN (SELECT token FROM spellings)
                AND key NOT IN ({", ".join("?" * len(markers.NAMES))})""",
            markers.NAMES,
        )
        _erase_orphans(connection)
        if connection.total_changes == before:
            return


def _drop_quarter(connection: sqlite3.Connection, table: str, key: str, order: str) -> None:
    connection.execute(
        f"""DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table}
            ORDER BY {order} LIMIT (SELECT count(*) / 4 FROM {table}))"""
    )


def _erase_orphans(connection: sqlite3.Connection) -> None:
    """Ids are used again, so no row may outlive one that it refers to."""
    connection.execute("DELETE FROM spellings WHERE token NOT IN (SELECT id FROM tokens)")
    connection.execute(
        """DELETE FROM phrases WHERE spelling NOT IN (SELECT id FROM spellings)
           OR last NOT IN (SELECT id FROM tokens)
           OR older AND older NOT IN (SELECT id FROM tokens)"""
    )


def _bytes_used(connection: sqlite3.Connection) -> int:
    (used,) = connection.execute(
        """SELECT (page_count - freelist_count) * page_size
           FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    ).fetchone()
    return int(used)
