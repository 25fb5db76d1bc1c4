"""One language's words as learning sees them: numbered, and judged by the model."""

from collections.abc import Sequence
from functools import cache

from ..model.catalogue import installed
from ..model.model import open_model
from ..text.encoder import Encoder
from ..text.language import language
from .near_misses import near_misses
from .prose.chunks import looks_generated, safe_tokens

_MOST_SEARCHES = 8000  # of the vocabulary; reading all of it takes about as long
_MOST_TOKENS = 150_000


class Wordbook:
    def __init__(self, code: str) -> None:
        self.language = language(code)
        self.encoder = Encoder(self.language, safe_tokens)
        self._vocabulary = open_model(code).vocabulary if code in installed() else None
        self._forms: dict[str, list[str]] = {}
        self._has_all_forms = self._vocabulary is None
        self.is_unwanted = cache(self._is_unwanted)
        self.is_near_miss = cache(self._is_near_miss)

    def model_forms(self, key: str) -> Sequence[str]:
        """The model's case forms of a word, the commonest first."""
        if not (self._has_all_forms or key in self._forms) and self._vocabulary:
            self._forms[key] = list(self._vocabulary.forms(key))
            if len(self._forms) > _MOST_SEARCHES:
                self._forms, self._has_all_forms = {}, True
                for form in self._vocabulary:
                    self._forms.setdefault(form.lower(), []).append(form)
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
