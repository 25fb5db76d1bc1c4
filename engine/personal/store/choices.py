"""The words that the user has forgotten or allowed, held in memory."""

import re
import sqlite3
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ...text.tokens import normalise

if TYPE_CHECKING:
    from hashlib import blake2b

_JOINTS = re.compile(r"[-'_*:]")


def key_of(word: str) -> str:
    """What all the case forms of a word share."""
    return normalise(word).lower()


def _shown_in(key: str) -> set[str]:
    """A word, and the words that show in it: "anna's" holds "anna"."""
    return {key, key.removesuffix("'s"), *_JOINTS.split(key)}


class Choices:
    def __init__(self, connection: sqlite3.Connection | None = None) -> None:
        self.salt = b""
        self.forgotten: set[int] = set()
        self.allowed: dict[str, str] = {}  # each key, and its form as the user gave it
        if connection:
            (self.salt,) = connection.execute("SELECT CAST(salt AS BLOB) FROM store").fetchone()
            self.forgotten = {hash_ for (hash_,) in connection.execute("SELECT * FROM forgotten")}
            self.allowed = dict(connection.execute("SELECT key, form FROM allowed"))
        self.is_forgotten = lru_cache(20_000)(self._is_forgotten)

    def hash(self, text: str) -> int:
        hasher = self._salted.copy()
        hasher.update(text.encode("utf-8", "replace"))
        return int.from_bytes(hasher.digest(), signed=True)

    @cached_property
    def _salted(self) -> blake2b:
        from hashlib import blake2b  # slow to import, and most starts need no hash

        return blake2b(digest_size=8, key=self.salt)

    def word_hash(self, word: str) -> int:
        return self.hash(key_of(word).casefold())  # "STRASSE" is a case form of "Straße"

    def _is_forgotten(self, word: str) -> bool:
        return self.word_hash(word) in self.forgotten

    def shows_forgotten(self, key: str) -> bool:
        """Whether storing this word would put a forgotten one into the file."""
        if not self.forgotten or key in self.allowed:
            return False
        if key.isalpha():  # as most are
            return self._is_forgotten(key)
        return any(map(self._is_forgotten, _shown_in(key)))


def allow(connection: sqlite3.Connection, words: list[str]) -> None:
    """Note the words as allowed, and release any of their spellings that were held back."""
    if (choices := Choices(connection)).forgotten:
        hashes = map(choices.word_hash, words)
        connection.executemany("DELETE FROM forgotten WHERE hash = ?", zip(hashes))
    rows = [(word, key_of(word)) for word in words]
    connection.executemany("REPLACE INTO allowed (form, key) VALUES (?, ?)", rows)
    connection.executemany(
        """UPDATE spellings SET offered = ?
           WHERE offered ISNULL AND token IN (SELECT id FROM tokens WHERE key = ?)""",
        rows,
    )
