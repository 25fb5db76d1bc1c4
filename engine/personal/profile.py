"""The words that a writer has used, forgotten and allowed."""

import sqlite3
from collections import Counter
from pathlib import Path
from typing import Any

from ..errors import ForetypeError
from ..files import user_folder
from ..text.language import language as facts_of
from ..text.tokens import chunk_tokens, normalise
from . import erasing
from .batching import batches
from .choices import Choices, key_of
from .database import Database, is_lock
from .inventory import Inventory, take_inventory
from .learning import NO_TOKEN, Lesson
from .secrets import MARKERS
from .sentences import Reader

MOST_BYTES = 64_000_000
MOST_SUCCESSORS = 48
_LESSON_TOKENS = 50_000  # others can use the store between two lessons
_FAILURES = (ForetypeError, sqlite3.Error, OSError)

_WORDS = """SELECT offered, sum(count) FROM spellings JOIN tokens ON tokens.id = token
    WHERE language = ? AND offered NOTNULL GROUP BY offered"""
_TOKEN = "(SELECT id FROM tokens WHERE language = ?1 AND key = ?{})".format
_SUCCESSORS = {
    length: f"""SELECT offered, phrases.count FROM phrases CROSS JOIN spellings ON id = spelling
        WHERE last = {_TOKEN(length + 1)} AND older = {older} AND offered NOTNULL
        ORDER BY phrases.count DESC LIMIT {MOST_SUCCESSORS}"""
    for length, older in ((1, NO_TOKEN), (2, _TOKEN(2)))
}


class Profile:
    """A store of learnt words, which several programs may have open at once.

    Changing it raises ForetypeError if it is locked, damaged, newer or read-only. Reading it for
    suggestions never does: the result is empty, and `trouble` says why. One thread at a time.
    """

    def __init__(
        self, path: Path | None = None, *, most_bytes: int = MOST_BYTES, patience: float = 2
    ) -> None:
        """A change waits up to `patience` seconds for another program's lock."""
        self._database = Database(Path(path or user_folder("data") / "words.sqlite3"), patience)
        self.path = self._database.path
        self.trouble: str | None = None
        self._most_bytes = most_bytes
        self._choices = Choices()
        self._revision: object = None
        self._failures = 0

    def learn(self, text: str, language: str) -> int:
        """Learn the sentences of `text` that are new, and return how many those are."""
        reader, learnt = Reader(language), 0
        for sentences in batches(reader.sentences(text), _LESSON_TOKENS):
            with self._database.writing() as connection:
                learnt += Lesson(connection, reader).learn(sentences)
                erasing.make_room(connection, self._most_bytes)
        return learnt

    def forget(self, *words: str) -> None:
        """Erase words in all their case forms, and never offer or learn them again."""
        words = tuple(map(_checked, words))
        with self._database.writing(scrub=True) as connection:
            hashes = zip(map(Choices(connection).word_hash, words))
            connection.executemany("INSERT OR IGNORE INTO forgotten VALUES (?)", hashes)
            erasing.erase_forgotten(connection)
        self.revision()

    def allow(self, *words: str) -> None:
        """Offer words from now on, though they be blocked, forgotten or unknown."""
        words = tuple(map(_checked, words))
        with self._database.writing() as connection:
            choices = Choices(connection)
            for word in words:
                row = {"hash": choices.word_hash(word), "key": key_of(word), "form": word}
                connection.execute("DELETE FROM forgotten WHERE hash = :hash", row)
                connection.execute("REPLACE INTO allowed VALUES (:key, :form)", row)
                connection.execute(
                    """UPDATE spellings SET offered = :form WHERE offered ISNULL
                       AND token IN (SELECT id FROM tokens WHERE key = :key)""",
                    row,
                )
        self.revision()

    def erase(self) -> None:
        """Erase all that was learnt or allowed. Forgotten words stay forgotten."""
        if self.path.exists():
            with self._database.writing(scrub=True) as connection:
                erasing.erase_everything(connection)
        self.revision()

    def inventory(self) -> Inventory:
        """All that is stored. Raises ForetypeError if that cannot be read."""
        with self._database.reading() as connection:
            return take_inventory(connection) if connection else Inventory()

    def close(self) -> None:
        """Let go of the file, until it is next needed."""
        self._database.close()

    def revision(self) -> object:
        """Changes whenever the answers below may have. Takes in other programs' choices."""
        try:
            revision = (self._database.revision(), self._failures)
            if revision != self._revision:
                self._choices = Choices(self._database.reader())
                self._revision = revision
                self.trouble = (
                    str(self._database.error("read-only")) if self._database.read_only else None
                )
        except _FAILURES as error:  # the last known choices stand: forgotten words stay out
            self.trouble = str(self._database.explain(error))
            self._revision = self.trouble
        return self._revision

    def words(self, language: str) -> dict[str, int]:
        """Every word that may be offered, in its mid-sentence form, with its count."""
        self.revision()
        words = dict(self._rows(_WORDS, language))
        learnt = set(map(str.lower, words)) if self._choices.allowed else ()
        return words | {form: 1 for key, form in self._choices.allowed.items() if key not in learnt}

    def successors(self, language: str, context: tuple[str, ...]) -> list[tuple[str, int]]:
        """The commonest words after one or two lower-cased tokens; "." starts a sentence."""
        rows = self._rows(_SUCCESSORS[len(context)], language, *context)
        if len(dict(rows)) == len(rows):
            return rows
        merged: Counter[str] = Counter()  # several spellings count for one form
        for word, count in rows:
            merged[word] += count
        return merged.most_common()

    def is_forgotten(self, word: str) -> bool:
        if self._revision is None:
            self.revision()
        return bool(self._choices.forgotten) and self._choices.is_forgotten(word)

    def is_allowed(self, word: str) -> bool:
        if self._revision is None:
            self.revision()
        return bool(self._choices.allowed) and key_of(word) in self._choices.allowed

    def _rows(self, query: str, *parameters: str) -> list[Any]:
        try:
            connection = self._database.reader()
            return connection.execute(query, parameters).fetchall() if connection else []
        except _FAILURES as error:
            self.trouble = str(self._database.explain(error))
            # A lock passes, so the caller should ask again. Damage does not.
            self._failures += is_lock(error)
            return []


def _checked(word: str) -> str:
    plain = normalise(word)
    if plain in MARKERS or chunk_tokens(plain, facts_of("")) != [plain]:
        raise ForetypeError(f"{word!r} is not a single word")
    return plain
