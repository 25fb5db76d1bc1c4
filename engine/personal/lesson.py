"""Counts the writer's prose into the store: its words, and what each came after."""

import sqlite3
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from ..text.encoder import Ids, places
from .novelty import written_anew
from .spellings import WrittenForm, settle
from .store.choices import Choices
from .store.phrases import CONTEXT, PhraseCounts
from .store.shelves import add_phrases
from .store.words import add_words
from .submission import Submission
from .wordbook import Wordbook

_BETWEEN_TEXTS = np.array([markers.UNKNOWN], np.int32)
Indexes = NDArray[np.intp]


class Lesson:
    """Texts in one language. They are read at once, so that the store is locked for less long."""

    def __init__(self, wordbook: Wordbook, texts: Sequence[Submission]) -> None:
        """The texts hold nothing but the writer's own prose."""
        self._wordbook, self._tokens = wordbook, wordbook.encoder.tokens
        encoded = [wordbook.encoder.encode("\n\n" + text.content) for text in texts]
        self._ids: Ids = np.concatenate([part for ids in encoded for part in (_BETWEEN_TEXTS, ids)])
        self._openings = np.cumsum([1] + [len(ids) + 1 for ids in encoded])[:-1]
        self._keys = np.array([token.lower() for token in self._tokens], object)

        # A sentence has its words, and then the marks and breaks that end it.
        is_boundary = self._ids <= markers.SENTENCE
        is_boundary[self._openings - 1] = True
        edges = np.flatnonzero(np.diff(is_boundary, prepend=True, append=True))
        starts, ends = edges[::2], edges[1::2]
        self._sentence_of = np.bincount(starts, minlength=len(self._ids)).cumsum()  # from 1
        self._worded = np.unique(self._sentence_of[self._ids >= markers.FIRST_WORD])
        starts, ends = starts[self._worded - 1], ends[self._worded - 1]
        keys = self._keys.take(self._ids).tolist()
        sentences = [
            " ".join(keys[a:b]) for a, b in zip(starts.tolist(), ends.tolist(), strict=True)
        ]
        cuts = [*starts.searchsorted(self._openings).tolist(), len(sentences)]
        self._texts = [(text, sentences[cuts[n] : cuts[n + 1]]) for n, text in enumerate(texts)]

    def store(self, connection: sqlite3.Connection) -> int:
        """Returns how many sentences were counted."""
        connection.execute("UPDATE store SET clock = clock + 1")
        (now,) = connection.execute("SELECT clock FROM store").fetchone()
        is_new = np.zeros(self._sentence_of[-1] + 1, bool)
        is_new[self._worded] = written_anew(connection, self._texts, now)
        counts = is_new.take(self._sentence_of)
        counts[self._openings] = False
        if counts.any():
            tokens, spellings = self._store_words(connection, counts, now)
            phrases = self._phrases(tokens, spellings, np.flatnonzero(counts))
            add_phrases(connection, self._wordbook.language.code, phrases)
        return int(is_new.sum())

    def _store_words(
        self, connection: sqlite3.Connection, counts: NDArray[np.bool_], now: int
    ) -> tuple[Ids, Ids]:
        """Returns the store's ids of the token and the spelling at each position."""
        choices, wordbook = Choices(connection), self._wordbook
        rows = self._spelling_rows()
        at = np.flatnonzero(counts & (self._ids >= markers.FIRST_WORD))
        size = 2 * len(self._tokens)
        times = np.bincount(rows.take(at), minlength=size)
        uses = np.bincount(rows.take(self._once_a_sentence(at)), minlength=size)
        kept = [row for row in times.nonzero()[0].tolist() if self._may_store(row // 2, choices)]
        written = [
            WrittenForm(self._tokens[row // 2], row % 2, count, its_uses)
            for row, count, its_uses in zip(
                kept, times[kept].tolist(), uses[kept].tolist(), strict=True
            )
        ]

        def decide(key: str, word: list[WrittenForm]) -> None:
            settle(word, wordbook.model_forms(key), choices.allowed.get(key), wordbook.is_near_miss)

        stored = add_words(connection, wordbook.language.code, written, decide, now)
        ids = np.full((2, size), markers.UNKNOWN, np.int32)
        ids[:, : 2 * markers.FIRST_WORD] = np.arange(markers.FIRST_WORD).repeat(2)
        ids[:, kept] = [[s.token for s in stored], [s.id for s in stored]]
        return ids[0].take(rows), ids[1].take(rows)

    def _spelling_rows(self) -> Ids:
        """Two rows a token, as in `places`. The second is for a capital at a sentence's start."""
        is_capitalised = [t[0].isupper() and t[1:] == t[1:].lower() for t in self._tokens]
        rows = places(self._ids)
        return np.where(np.take(is_capitalised, self._ids), rows, 2 * self._ids)

    def _once_a_sentence(self, at: Indexes) -> Indexes:
        """A sentence is one use of a word, however often and in whatever case it has it."""
        numbers: dict[str, int] = {}
        words = np.array([numbers.setdefault(key, len(numbers)) for key in self._keys.tolist()])
        pairs = self._sentence_of.take(at) * len(numbers) + words.take(self._ids.take(at))
        return at.take(np.unique(pairs, return_index=True)[1])

    def _may_store(self, token: int, choices: Choices) -> bool:
        key = self._keys[token]
        return key in choices.allowed or not (
            self._wordbook.is_unwanted(self._tokens[token]) or choices.shows_forgotten(key)
        )

    def _phrases(self, tokens: Ids, spellings: Ids, at: Indexes) -> PhraseCounts:
        # As in a predictor's history, only a text's start is a PARAGRAPH.
        tokens[tokens == markers.PARAGRAPH] = markers.LINE
        tokens[self._openings] = markers.PARAGRAPH
        padded = np.concatenate([_BETWEEN_TEXTS.repeat(CONTEXT), tokens])
        contexts = (padded.take(at + CONTEXT - 1 - back) for back in range(CONTEXT))
        rows = np.column_stack([*contexts, spellings.take(at)])
        return PhraseCounts.counted(rows, np.ones(len(rows), np.int32))
