"""Counts the writer's prose into the store: its words, and what each came after."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from ..text import markers
from ..text.encoder import Ids, places
from .novelty import written_anew
from .sentences import Positions, Sentences
from .spellings import WrittenForm, settle
from .store.choices import Choices
from .store.phrases import CONTEXT, PhraseCounts
from .store.shelves import add_phrases
from .store.words import add_words
from .submission import Submission
from .wordbook import Wordbook


class Lesson:
    """Texts in one language. They are read at once, so that the store is locked for less long."""

    def __init__(self, wordbook: Wordbook, texts: Sequence[Submission]) -> None:
        """The texts hold nothing but the writer's own prose."""
        self._wordbook, self._tokens = wordbook, wordbook.encoder.tokens
        self._sentences = Sentences(wordbook.encoder, [text.content for text in texts])
        wordbook.look_up(self._sentences.keys)
        self._texts = list(zip(texts, self._sentences.by_text(), strict=True))

    def store(self, connection: sqlite3.Connection) -> int:
        """Returns how many sentences were counted."""
        connection.execute("UPDATE store SET clock = clock + 1")
        (now,) = connection.execute("SELECT clock FROM store").fetchone()
        if any(is_new := written_anew(connection, self._texts, now)):
            counted = self._sentences.positions(is_new)
            tokens, spellings = self._store_words(connection, counted, now)
            phrases = self._phrases(tokens, spellings, counted)
            add_phrases(connection, self._wordbook.language.code, phrases)
        return sum(is_new)

    def _store_words(
        self, connection: sqlite3.Connection, counted: Positions, now: int
    ) -> tuple[Ids, Ids]:
        """Returns the store's ids of the token and the spelling at every position."""
        choices, wordbook = Choices(connection), self._wordbook
        rows, size = self._spelling_rows(), 2 * len(self._tokens)
        words = counted[self._sentences.numbers.take(counted) >= markers.FIRST_WORD]
        counts = np.bincount(rows.take(words), minlength=size).tolist()
        uses = np.bincount(rows.take(self._sentences.first_uses(words)), minlength=size).tolist()
        kept = [row for row in range(size) if counts[row] and self._may_store(row // 2, choices)]
        written = [WrittenForm(self._tokens[r // 2], r % 2, counts[r], uses[r]) for r in kept]

        def decide(key: str, word: list[WrittenForm]) -> None:
            settle(word, wordbook.model_forms(key), choices.allowed.get(key), wordbook.is_near_miss)

        stored = add_words(connection, wordbook.language.code, written, decide, now)
        ids = np.full((2, size), markers.UNKNOWN, np.int32)  # of tokens and spellings, by row
        ids[:, : 2 * markers.FIRST_WORD] = np.arange(markers.FIRST_WORD).repeat(2)
        ids[:, kept] = [[form.token for form in stored], [form.id for form in stored]]
        return ids[0].take(rows), ids[1].take(rows)

    def _spelling_rows(self) -> Ids:
        """Two rows a token, as in `places`. The second is for a capital at a sentence's start."""
        is_capitalised = [t[0].isupper() and t[1:] == t[1:].lower() for t in self._tokens]
        numbers = self._sentences.numbers
        return np.where(np.take(is_capitalised, numbers), places(numbers), 2 * numbers)

    def _may_store(self, number: int, choices: Choices) -> bool:
        key = self._sentences.keys[number]
        return key in choices.allowed or not (
            self._wordbook.is_unwanted(self._tokens[number]) or choices.shows_forgotten(key)
        )

    def _phrases(self, tokens: Ids, spellings: Ids, counted: Positions) -> PhraseCounts:
        # As in a predictor's history, only a text's start is a PARAGRAPH.
        tokens[tokens == markers.PARAGRAPH] = markers.LINE
        tokens[self._sentences.openings] = markers.PARAGRAPH
        contexts = (tokens.take(counted - back, mode="clip") for back in range(1, CONTEXT + 1))
        rows = np.array([*contexts, spellings.take(counted)]).T
        return PhraseCounts.counted(rows, np.ones(len(rows), np.int32))
