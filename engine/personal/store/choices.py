"""The words that the user has forgotten or allowed, held in memory."""

import re
import sqlite3
from functools import lru_cache
from hashlib import blake2b

from ...text.tokens import normalise

_JOINTS = re.compile(r"[-'_*:]")


def key_of(word: str) -> str:
    """What all the case forms of a word share."""
    return normalise(word).lower()


def parts_of(key: str) -> set[str]:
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
        digest = blake2b(text.encode(errors="replace"), digest_size=8, key=self.salt).digest()
        return int.from_bytes(digest, signed=True)

    def word_hash(self, word: str) -> int:
        return self.hash(key_of(word).casefold())  # "STRASSE" is a case form of "Straße"

    def _is_forgotten(self, word: str) -> bool:
        return self.word_hash(word) in self.forgotten

    def shows_forgotten(self, key: str) -> bool:
        """Whether storing this word would put a forgotten one into the file."""
        return (
            bool(self.forgotten)
            and key not in self.allowed
            and any(map(self._is_forgotten, parts_of(key)))
        )
