"""A text as a model's word ids. Words that the model lacks get ids beyond its own."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..text import markers
from ..text.encoder import Encoder, Ids, places
from .model import Model
from .vocabulary import LAST_CHARACTER, Vocabulary

_identify = lru_cache(8192)(Vocabulary.identify)  # most words of a new text are known from the last


class Symbols:
    def __init__(self, model: Model) -> None:
        self.model, self._vocabulary = model, model.vocabulary
        self.known = len(model.vocabulary)
        self._encoder = Encoder(model.language)
        self._table = array("i", (i for i in range(markers.FIRST_WORD) for _ in range(2)))
        self._pairs: dict[str, tuple[int, int]] = {}
        self._exact: dict[str, int] = {}
        self._extras: list[str] = []  # by id
        # These two are sorted alike, by lower-cased spelling.
        self._extra_keys: list[str] = []
        self._extra_ids = array("i")

    def __len__(self) -> int:
        return self.known + len(self._extras)

    def __getitem__(self, word: int) -> str:
        return self._vocabulary[word] if word < self.known else self._extras[word - self.known]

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
        return np.frombuffer(self._table, np.int32).take(rows)

    def identify(self, word: str) -> tuple[int, int]:
        """A word's id in mid-sentence, and at a sentence's start."""
        if word not in self._pairs:
            pair = _identify(self._vocabulary, word)
            self._pairs[word] = (self._add(word),) * 2 if pair[0] == markers.UNKNOWN else pair
        return self._pairs[word]

    def exactly(self, words: Sequence[str]) -> list[int]:
        """The ids of just these case forms, even where the model has only others."""
        new = set(words).difference(self._exact)
        found, lacking = self._vocabulary.forms_of_all(set(map(str.lower, new))), []
        for word in new:
            if number := found[word.lower()].get(word):
                self._exact[word] = number
            else:
                lacking.append(word)
        for word in sorted(sorted(lacking), key=str.lower):  # so that each is added near the end
            is_new_form = found[word.lower()]
            self._exact[word] = self._add(word) if is_new_form else self.identify(word)[0]
        return list(map(self._exact.__getitem__, words))

    def _add(self, word: str) -> int:
        key = f"{word.lower()}\0{word}"  # so that the order in which words came has no say
        at = bisect_left(self._extra_keys, key)
        self._extra_keys.insert(at, key)
        self._extra_ids.insert(at, len(self))
        self._extras.append(word)
        return len(self) - 1

    def has_extras(self, prefix: str) -> bool:
        at = bisect_left(self._extra_keys, prefix)
        return at < len(self._extra_keys) and self._extra_keys[at].startswith(prefix)

    def extras(self, prefix: str) -> list[int]:
        """The words beyond the model that have a lower-cased prefix, in alphabetical order."""
        low = bisect_left(self._extra_keys, prefix)
        high = bisect_left(self._extra_keys, prefix + LAST_CHARACTER, low)
        return self._extra_ids[low:high].tolist()
