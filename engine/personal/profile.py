"""The words that a writer has used, forgotten and allowed."""

import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import ForetypeError
from ..files import is_there, user_folder
from ..model.catalogue import model_name
from ..text import markers
from ..text.language import language as facts_of
from ..text.tokens import chunk_tokens, normalise
from .store.choices import Choices, allow, key_of
from .store.database import FAILURES, Database, is_lock
from .submission import LanguageChoice, Span, Submission

# What is slow to import, as NumPy is, waits until it is used: the editor starts without it.
if TYPE_CHECKING:
    from .store.erasing import Forgotten
    from .store.inventory import Inventory
    from .store.learnt import Learnt

MOST_BYTES = 64_000_000
MOST_SUCCESSORS = 48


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
        self._learnt: dict[str, tuple[object, Learnt]] = {}  # by language, with its revision

    def learn(
        self,
        text: str,
        language: LanguageChoice,
        *,
        typed: Sequence[Span] | None = None,
        source: str | os.PathLike[str] | None = None,
    ) -> int:
        """Count the sentences of `text` that were written anew, and return how many those are.

        `language` may be a function that judges each passage. With `typed`, only those spans
        count, each time. `source` is the text's file, for which a sentence counts once.
        """
        file = os.path.realpath(source) if source else ""
        return self.learn_all([Submission(text, typed, file)], language).total()

    def learn_all(
        self, texts: Iterable[Submission], language: LanguageChoice, parallel: bool = False
    ) -> Counter[str]:
        """Like `learn`, in bounded memory. Returns the number of sentences in each language.

        With `parallel`, another process helps, and so `language` must be fit to be pickled.
        """
        from .near_misses import NearMisses
        from .store.room import make_room
        from .teacher import lessons

        counted: Counter[str] = Counter()
        near_misses = cache(NearMisses)  # by language
        for transaction in lessons(texts, language, parallel):
            with self._database.writing() as connection:
                for lesson in transaction:
                    code = lesson.language
                    counted[code] += lesson.store(connection, near_misses(code))
                make_room(connection, self._most_bytes)
        return counted

    def forget(self, *words: str) -> Forgotten:
        """Erase words in all their case forms, and never offer or learn them again.

        `restore` takes the result, and undoes that.
        """
        from .store.erasing import forget

        checked = list(map(_checked, words))
        with self._database.writing(scrub=True) as connection:
            forgotten = forget(connection, checked)
        self.revision()
        return forgotten

    def restore(self, forgotten: Forgotten) -> None:
        """Undo a `forget`, once: the words are back, with their counts and phrases."""
        from .store.erasing import restore

        with self._database.writing(scrub=True) as connection:
            restore(connection, forgotten)
        forgotten.phrases.clear()  # or a second call would add their counts again
        self.revision()

    def allow(self, *words: str) -> None:
        """Offer words from now on, though they be blocked, forgotten or unknown."""
        checked = list(map(_checked, words))
        with self._database.writing() as connection:
            allow(connection, checked)
        self.revision()

    def erase(self) -> None:
        """Erase all that was learnt or allowed. Forgotten words stay forgotten."""
        from .store.erasing import erase_everything

        if is_there(self.path):
            with self._database.writing(scrub=True) as connection:
                erase_everything(connection)
        self.revision()

    def inventory(self) -> Inventory:
        """All that is stored. Raises ForetypeError if that cannot be read."""
        from .store.inventory import Inventory, take_inventory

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
                salt, self._choices = self._choices.salt, Choices(self._database.reader())
                if salt != self._choices.salt:  # another store, whose ids mean other things
                    self._learnt.clear()
                self._revision = revision
                self.trouble = (
                    str(self._database.error("read-only")) if self._database.read_only else None
                )
        except FAILURES as error:  # the last known choices stand: forgotten words stay out
            self.trouble = str(self._database.explain(error))
            self._revision = self.trouble
        return self._revision

    def learnt(self, language: str) -> Learnt | None:
        """The counts of a language's words and phrases, as of now."""
        from .store.learnt import Learnt

        revision = self.revision()
        read_at, old = self._learnt.get(language, (None, None))
        if read_at == revision:
            return old
        if new := self._read(lambda connection: Learnt(connection, language, old)):
            self._learnt[language] = revision, new
        return new

    def words(self, language: str) -> dict[str, int]:
        """Every word that may be offered, in its mid-sentence form, with its count."""
        if not (learnt := self.learnt(model_name(language))):
            return {}
        counts = list(zip(learnt.words, learnt.counts.tolist(), strict=True))
        return {word: count or 1 for word, count in counts[markers.FIRST_WORD :]}

    def successors(self, language: str, context: tuple[str, ...]) -> list[tuple[str, int]]:
        """The commonest words after one to four lower-cased tokens; "." starts a sentence."""
        if not (learnt := self.learnt(model_name(language))):
            return []
        found = zip(*(part.tolist() for part in learnt.successors(context)), strict=True)
        words = [(learnt.words[n], count) for n, count in found if n >= markers.FIRST_WORD]
        return sorted(words, key=lambda word: (-word[1], word[0].lower()))[:MOST_SUCCESSORS]

    def has_used(self, word: str) -> bool:
        """Whether the word is stored, in any letter case and language."""
        query, key = "SELECT 1 FROM tokens WHERE key = ?", key_of(word)
        return bool(self._read(lambda connection: connection.execute(query, (key,)).fetchall()))

    def is_forgotten(self, word: str) -> bool:
        if self._revision is None:
            self.revision()
        return bool(self._choices.forgotten) and self._choices.is_forgotten(word)

    def is_allowed(self, word: str) -> bool:
        if self._revision is None:
            self.revision()
        return bool(self._choices.allowed) and key_of(word) in self._choices.allowed

    def _read[Result](self, ask: Callable[[sqlite3.Connection], Result]) -> Result | None:
        try:
            connection = self._database.reader()
            return ask(connection) if connection else None
        except FAILURES as error:
            self.trouble = str(self._database.explain(error))
            # A lock passes, so the caller should ask again. Damage does not.
            self._failures += is_lock(error)
            return None


def is_word(text: str) -> bool:
    plain = normalise(text)
    return plain not in markers.NAMES and chunk_tokens(plain, facts_of("")) == [plain]


def _checked(word: str) -> str:
    if not is_word(word):
        raise ForetypeError(f"{word!r} is not a single word")
    return normalise(word)
