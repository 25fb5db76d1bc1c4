"""One language's words as learning sees them: numbered, and judged by the model."""

from collections.abc import Sequence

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

    def model_forms(self, keys: Sequence[str]) -> dict[str, Sequence[str]]:
        """The model's case forms of each lower-cased word, the commonest first."""
        if not self._vocabulary:
            return dict.fromkeys(keys, ())
        found = self._vocabulary.forms_of_all(set(keys).difference(self._forms))
        self._forms.update(zip(found, map(tuple, found.values()), strict=True))
        return dict(zip(keys, map(self._forms.__getitem__, keys), strict=True))

    def model_has(self, key: str) -> bool:
        return bool(self._forms[key] if key in self._forms else self.model_forms([key])[key])

    def unwanted(self, words: Sequence[str]) -> set[str]:
        """Those that are blocked, misspelt or look generated."""
        verdicts = self._verdicts
        verdicts.update({word: self._is_unwanted(word) for word in words if word not in verdicts})
        return set(filter(verdicts.__getitem__, words))

    def _is_unwanted(self, word: str) -> bool:
        if word in self.language.misspellings or self.language.blocks(word):
            return True
        key = word.lower()
        return not self.model_has(key) and (
            key in self.language.misspellings or looks_generated(word)
        )
