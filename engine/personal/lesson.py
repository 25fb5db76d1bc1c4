"""Counts the writer's prose into the store: its words, and what each came after."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from ..sorting import Indexes
from ..text import markers
from ..text.encoder import Ids, places
from .near_misses import NearMisses
from .novelty import written_anew
from .sentences import Sentences
from .spellings import WrittenForm, settle
from .store.choices import Choices
from .store.phrases import CONTEXT, PhraseCounts
from .store.segments import add_phrases
from .store.words import add_words
from .submission import Submission
from .wordbook import Wordbook


class Lesson:
    """Texts in one language. All that can be done without the store is done when it is made.

    So the store is locked for less long, and another process can make the lesson and pickle it.
    """

    def __init__(self, wordbook: Wordbook, texts: Sequence[Submission]) -> None:
        """The texts hold nothing but the writer's own prose."""
        self.language = wordbook.language.code
        self._sentences = sentences = Sentences(wordbook.encoder, [text.content for text in texts])
        origins = (text._replace(content="") for text in texts)
        self._texts = list(zip(origins, sentences.by_text(), strict=True))
        self._model_forms = wordbook.model_forms(sentences.keys)
        self._unwanted = wordbook.unwanted(sentences.tokens)
        # Two rows a token, as in `places`. The second is for a capital at a sentence's start.
        is_capitalised = [t[0].isupper() and t[1:] == t[1:].lower() for t in sentences.tokens]
        numbers = sentences.numbers
        self._rows = np.where(np.take(is_capitalised, numbers), places(numbers), 2 * numbers)

    def store(self, connection: sqlite3.Connection, near_misses: NearMisses) -> int:
        """Returns how many sentences were counted."""
        connection.execute("UPDATE store SET clock = clock + 1")
        (now,) = connection.execute("SELECT clock FROM store").fetchone()
        if any(is_new := written_anew(connection, self._texts, now)):
            counted = self._sentences.positions(is_new)
            tokens, spellings = self._store_words(connection, counted, near_misses, now)
            add_phrases(connection, self.language, self._phrases(tokens, spellings, counted))
        return sum(is_new)

    def _store_words(
        self, connection: sqlite3.Connection, counted: Indexes, near_misses: NearMisses, now: int
    ) -> tuple[Ids, Ids]:
        """Returns the store's ids of the token and the spelling at every position."""
        choices, tokens, keys = Choices(connection), self._sentences.tokens, self._sentences.keys
        words = counted[self._sentences.numbers.take(counted) >= markers.FIRST_WORD]
        counts, uses = (
            np.bincount(self._rows.take(positions), minlength=2 * len(tokens)).tolist()
            for positions in (words, self._sentences.first_uses(words))
        )
        may_store = [
            key in choices.allowed or not (token in self._unwanted or choices.shows_forgotten(key))
            for token, key in zip(tokens, keys, strict=True)
        ]
        kept = np.flatnonzero(np.repeat(may_store, 2) * counts).tolist()
        written = [WrittenForm(tokens[row // 2], row % 2, counts[row], uses[row]) for row in kept]

        def decide(key: str, spellings: list[WrittenForm]) -> None:
            settle(spellings, self._model_forms[key], choices.allowed.get(key), near_misses.has)

        stored = add_words(connection, self.language, written, decide, now)
        ids = np.full((2, len(counts)), markers.UNKNOWN, np.int32)  # tokens, spellings; by row
        ids[:, : 2 * markers.FIRST_WORD] = np.arange(markers.FIRST_WORD).repeat(2)
        ids[:, kept] = [[form.token for form in stored], [form.id for form in stored]]
        return ids[0].take(self._rows), ids[1].take(self._rows)

    def _phrases(self, tokens: Ids, spellings: Ids, counted: Indexes) -> PhraseCounts:
        # As in a predictor's history, only a text's start is a PARAGRAPH.
        tokens[tokens == markers.PARAGRAPH] = markers.LINE
        tokens[self._sentences.openings] = markers.PARAGRAPH
        contexts = (tokens.take(counted - back, mode="clip") for back in range(1, CONTEXT + 1))
        rows = np.array([*contexts, spellings.take(counted)]).T
        return PhraseCounts.counted(rows, np.ones(len(rows), np.int32))
