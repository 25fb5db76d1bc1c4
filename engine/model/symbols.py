"""A text as a model's word ids. Words that the model lacks get ids beyond its own."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..text import markers
from ..text.encoder import Encoder, Ids, places
from .extras import Extras
from .model import Model
from .vocabulary import Vocabulary

_identify = lru_cache(8192)(Vocabulary.identify)  # most words of a new text are known from the last


class Symbols:
    def __init__(self, model: Model) -> None:
        self.model, self._vocabulary = model, model.vocabulary
        self.known = len(model.vocabulary)
        self._encoder = Encoder(model.language)
        self._table = array("i", (i for i in range(markers.FIRST_WORD) for _ in range(2)))
        self._pairs: dict[str, tuple[int, int]] = {}
        self._exact: dict[str, int] = {}
        self.extras = Extras(self.known)

    def __len__(self) -> int:
        return self.known + len(self.extras.spellings)

    def __getitem__(self, word: int) -> str:
        known = self.known
        return self._vocabulary[word] if word < known else self.extras.spellings[word - known]

    def read(self, text: str, starts_document: bool = True) -> Ids:
        return self._look_up(places(self._encoder.encode("\n\n" * starts_document + text)))

    def read_words(self, text: str) -> Ids:
        """Each as if in mid-sentence, so that it makes no difference where a text is cut."""
        return self._look_up(2 * self._encoder.encode(text, wrap=None))

    def within_model(self, ids: Ids) -> Ids:
        """With <unk> for the words that the model lacks."""
        within = ids.copy()
        np.putmask(within, ids >= self.known, markers.UNKNOWN)
        return within

    def _look_up(self, rows: Ids) -> Ids:
        for token in self._encoder.tokens[len(self._table) // 2 :]:
            self._table.extend(self.identify(token))
        self.extras.sort_in()
        return np.frombuffer(self._table, np.int32).take(rows)

    def identify(self, word: str) -> tuple[int, int]:
        """A word's id in mid-sentence, and at a sentence's start."""
        if word not in self._pairs:
            pair = _identify(self._vocabulary, word)
            self._pairs[word] = pair if pair[0] != markers.UNKNOWN else (self.extras.add(word),) * 2
        return self._pairs[word]

    def exactly(self, words: Sequence[str]) -> list[int]:
        """The ids of just these case forms, even where the model has only others."""
        new = [word for word in dict.fromkeys(words) if word not in self._exact]
        found = self._vocabulary.forms_of_all(set(map(str.lower, new)))
        for word in new:
            if forms := found[word.lower()]:
                self._exact[word] = forms.get(word) or self.extras.add(word)
            else:
                self._exact[word] = self.identify(word)[0]
        self.extras.sort_in()
        return list(map(self._exact.__getitem__, words))
