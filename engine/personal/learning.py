"""Adds sentences to the store, as counts of their words and of runs of two and three."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from .choices import Choices
from .secrets import MARKERS
from .sentences import START, WITHHELD, Reader, Sentence
from .spellings import Spelling, offered_forms

NO_TOKEN = 0  # the older word of a context that has only one
Written = tuple[str, bool]  # a spelling's `form` and `first`


class Lesson:
    """One transaction's worth of learning."""

    def __init__(self, connection: sqlite3.Connection, reader: Reader) -> None:
        self._connection, self._reader = connection, reader
        self._choices = Choices(connection)
        (self._now,) = connection.execute("SELECT clock + 1 FROM store").fetchone()

    def learn(self, sentences: Iterable[Sentence]) -> int:
        """Returns how many of the sentences were new."""
        new = [sentence for sentence in sentences if self._note(sentence)]
        if new:
            distinct = set(chain.from_iterable(new)) - {WITHHELD}
            distinct -= self._reader.withheld(distinct, self._choices)
            tokens = {token: self._token(token.lower()) for token in sorted({START, *distinct})}
            written = list(map(_written, new))
            spellings = self._count_words(written, tokens)
            self._count_phrases(written, tokens, spellings)
            self._connection.execute("UPDATE store SET clock = ?", (self._now,))
        return len(new)

    def _note(self, sentence: Sentence) -> bool:
        """Whether the sentence is met for the first time."""
        row = (self._choices.hash(" ".join(sentence).lower()), self._now)
        insert = "INSERT OR IGNORE INTO sentences VALUES (?, ?)"
        return self._connection.execute(insert, row).rowcount == 1

    def _token(self, key: str) -> int:
        row, execute = (self._reader.language.code, key), self._connection.execute
        found = execute("SELECT id FROM tokens WHERE language = ? AND key = ?", row).fetchone()
        return int((found or [execute("INSERT INTO tokens VALUES (NULL, ?, ?)", row).lastrowid])[0])

    def _count_words(
        self, sentences: Sequence[list[Written]], tokens: dict[str, int]
    ) -> dict[Written, int]:
        """Returns the id of each spelling."""
        counts = Counter(chain.from_iterable(sentences))
        # A sentence is one witness for a word, however often and in whatever case it has it.
        witnesses = Counter(
            chain.from_iterable({tokens.get(w[0]): w for w in s}.values() for s in sentences)
        )
        words = [word for word in counts if word[0] in tokens and word[0] not in MARKERS]
        self._connection.executemany(
            """INSERT INTO spellings VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)
               ON CONFLICT (token, form, first) DO UPDATE SET seen = excluded.seen,
               count = count + excluded.count, sentences = sentences + excluded.sentences""",
            ((tokens[w[0]], *w, counts[w], witnesses[w], self._now) for w in words),
        )
        ids: dict[Written, int] = {}
        for token, key in {tokens[form]: form.lower() for form, _ in words}.items():
            ids |= self._settle(token, key)
        return ids

    def _settle(self, token: int, key: str) -> dict[Written, int]:
        """Decide anew how a word is offered. Returns the ids of its spellings."""
        rows = self._connection.execute(
            "SELECT id, offered, form, first, sentences FROM spellings WHERE token = ?", (token,)
        ).fetchall()
        forms = offered_forms(
            [Spelling(*row[2:]) for row in rows],
            self._reader.model_forms(key),
            self._choices.allowed.get(key),
        )
        for (id_, before, *_), form in zip(rows, forms, strict=True):
            if form != before:
                update = "UPDATE spellings SET offered = ? WHERE id = ?"
                self._connection.execute(update, (form, id_))
        return {(form, first): id_ for id_, _, form, first, _ in rows}

    def _count_phrases(
        self, sentences: Sequence[list[Written]], tokens: dict[str, int], ids: dict[Written, int]
    ) -> None:
        phrases = []
        for sentence in sentences:
            older, last = NO_TOKEN, tokens[START]
            for word in sentence:
                token = tokens.get(word[0], NO_TOKEN)
                if last and token and word in ids:
                    phrases.append((last, NO_TOKEN, ids[word]))
                    if older:
                        phrases.append((last, older, ids[word]))
                older, last = last, token
        self._connection.executemany(
            f"""INSERT INTO phrases VALUES (?, ?, ?, ?, {self._now:d})
                ON CONFLICT (last, older, spelling) DO UPDATE
                SET count = count + excluded.count, seen = excluded.seen""",
            sorted((*phrase, count) for phrase, count in Counter(phrases).items()),
        )


def _written(sentence: Sentence) -> list[Written]:
    written = [(token, False) for token in sentence]
    opening = sentence[0]
    written[0] = (opening, opening[0].isupper() and opening[1:] == opening[1:].lower())
    return written
