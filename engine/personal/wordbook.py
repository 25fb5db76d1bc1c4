"""One language's words as learning sees them: numbered, and judged by the model."""

from collections.abc import Collection, Iterable
from functools import cache

from ..corpus.bulk_encoder import BulkEncoder
from ..model.catalogue import installed
from ..model.model import open_model
from ..text.language import language
from .near_misses import near_misses
from .prose.chunks import looks_generated, safe_tokens

_MOST_TOKENS = 150_000


class Wordbook:
    def __init__(self, code: str) -> None:
        self.language = language(code)
        self.encoder = BulkEncoder(self.language, safe_tokens)
        self._vocabulary = open_model(code).vocabulary if code in installed() else None
        self._forms: dict[str, dict[str, int]] = {}
        self.is_unwanted = cache(self._is_unwanted)
        self.is_near_miss = cache(self._is_near_miss)

    def look_up(self, keys: Iterable[str]) -> None:
        """Makes `model_forms` quicker for many words."""
        if self._vocabulary:
            self._forms |= self._vocabulary.forms_of_all(set(keys).difference(self._forms))

    def model_forms(self, key: str) -> Collection[str]:
        """The model's case forms of a lower-cased word, the commonest first."""
        if key not in self._forms:
            self.look_up([key])
        return self._forms.get(key, ())

    def _is_unwanted(self, word: str) -> bool:
        if word in self.language.misspellings or self.language.blocks(word):
            return True
        key = word.lower()
        return not self.model_forms(key) and (
            key in self.language.misspellings or looks_generated(word)
        )

    def _is_near_miss(self, word: str) -> bool:
        return self._vocabulary is not None and word in near_misses(self._vocabulary)


class Wordbooks:
    """Keeps each language's from one lesson to the next, until it has grown large."""

    def __init__(self) -> None:
        self._kept: dict[str, Wordbook] = {}

    def of(self, code: str) -> Wordbook:
        if code not in self._kept or len(self._kept[code].encoder.tokens) > _MOST_TOKENS:
            self._kept[code] = Wordbook(code)
        return self._kept[code]
