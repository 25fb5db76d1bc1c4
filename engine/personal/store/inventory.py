"""An account of everything in the store, for its owner."""

import sqlite3
from dataclasses import dataclass, field
from typing import NamedTuple

from .choices import Choices


class StoredWord(NamedTuple):
    language: str
    word: str
    count: int  # type: ignore[assignment]
    offered: bool


@dataclass(frozen=True)
class Inventory:
    words: list[StoredWord] = field(default_factory=list)  # by language, the commonest first
    allowed: list[str] = field(default_factory=list)
    phrases: int = 0
    sentences: int = 0  # hashes of what was counted: of sentences, and of whole texts
    forgotten: int = 0


def take_inventory(connection: sqlite3.Connection) -> Inventory:
    rows = connection.execute(
        """SELECT language, coalesce(offered, form) AS word, sum(count) AS total, offered NOTNULL
           FROM spellings JOIN tokens ON tokens.id = token
           GROUP BY language, word ORDER BY language, total DESC, word"""
    )
    return Inventory(
        [StoredWord(code, word, count, bool(offered)) for code, word, count, offered in rows],
        sorted(Choices(connection).allowed.values()),
        *connection.execute(
            """SELECT (SELECT coalesce(sum(size), 0) FROM phrases),
                      (SELECT count(*) FROM counted) + (SELECT count(*) FROM inherited),
                      (SELECT count(*) FROM forgotten)"""
        ).fetchone(),
    )
