"""One language's words as learning sees them: numbered, and judged by the model."""

from collections.abc import Iterable, Sequence

from ..corpus.bulk_encoder import BulkEncoder
from ..model.catalogue import installed
from ..model.model import open_model
from ..model.vocabulary import Vocabulary
from ..text.language import language
from .prose.chunks import looks_generated, safe_tokens


def vocabulary_of(code: str) -> Vocabulary | None:
    """None if the language has no model. Its words are learnt all the same."""
    return open_model(code).vocabulary if code in installed() else None


class Wordbook:
    def __init__(self, code: str) -> None:
        self.language = language(code)
        self.encoder = BulkEncoder(self.language, safe_tokens)
        self._vocabulary = vocabulary_of(code)
        self._forms: dict[str, Sequence[str]] = {}
        self._verdicts: dict[str, bool] = {}

    def look_up(self, keys: Iterable[str]) -> None:
        """Makes `model_forms` quicker for many words."""
        if self._vocabulary:
            found = self._vocabulary.forms_of_all(set(keys).difference(self._forms))
            self._forms.update(zip(found, map(tuple, found.values()), strict=True))

    def model_forms(self, key: str) -> Sequence[str]:
        """The model's case forms of a lower-cased word, the commonest first."""
        if key not in self._forms:
            self.look_up([key])
        return self._forms.get(key, ())

    def unwanted(self, words: Sequence[str]) -> set[str]:
        """Those that are blocked, misspelt or look generated."""
        verdicts = self._verdicts
        verdicts.update({word: self._is_unwanted(word) for word in words if word not in verdicts})
        return set(filter(verdicts.__getitem__, words))

    def _is_unwanted(self, word: str) -> bool:
        if word in self.language.misspellings or self.language.blocks(word):
            return True
        key = word.lower()
        return not self.model_forms(key) and (
            key in self.language.misspellings or looks_generated(word)
        )
