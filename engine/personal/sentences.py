"""A text as the sentences that may be learnt, with a stand-in for each word that may not."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, groupby, pairwise

from ..model.catalogue import installed
from ..text import markers
from ..text.language import language
from ..text.lines import LINE_CHUNK, PARAGRAPH_CHUNK, mark_breaks
from .choices import Choices
from .secrets import MARKERS, is_label, looks_generated, safe_tokens

START, WITHHELD = markers.NAMES[markers.STOP], markers.NAMES[markers.UNKNOWN]
_ASSIGNING = (":", "<symbol>")  # the latter for "="
Sentence = list[str]


class Reader:
    def __init__(self, code: str) -> None:
        from ..model.model import open_model  # reading the store needs no NumPy

        self.language = language(code)
        self._vocabulary = open_model(code).vocabulary if code in installed() else None
        self.model_forms = cache(self._model_forms)
        self._tokens = cache(self._chunk_tokens)
        self._is_label = cache(is_label)
        self._is_unwanted = cache(self._unwanted)

    def sentences(self, text: str) -> Iterator[Sentence]:
        chunks = mark_breaks("\n\n" + text, self.language).split()
        tokens = chain.from_iterable(map(self._tokens, chunks))
        runs = groupby(tokens, markers.BOUNDARIES.__contains__)
        sentences = (list(run) for is_boundary, run in runs if not is_boundary)
        for before, sentence in pairwise(chain([list[str]()], sentences)):
            if not (MARKERS.issuperset(sentence) or self._announces_next(before)):
                yield self._without_announced_secrets(sentence)

    def withheld(self, tokens: set[str], choices: Choices) -> set[str]:
        """Those of `tokens` that must not be stored."""
        return {
            word
            for word in tokens - MARKERS
            if (key := word.lower()) not in choices.allowed
            and (self._is_unwanted(word) or choices.shows_forgotten(key))
        }

    def _model_forms(self, key: str) -> list[str]:
        """The model's case forms of a word, the commonest first."""
        return list(self._vocabulary.forms(key)) if self._vocabulary else []

    def _chunk_tokens(self, chunk: str) -> list[str]:
        is_break = chunk in (PARAGRAPH_CHUNK, LINE_CHUNK)
        return [START] if is_break else safe_tokens(chunk, self.language)

    def _unwanted(self, word: str) -> bool:
        if word in self.language.misspellings or self.language.blocks(word):
            return True
        key = word.lower()
        return not self.model_forms(key) and (
            key in self.language.misspellings or looks_generated(word)
        )

    def _without_announced_secrets(self, sentence: Sentence) -> Sentence:
        """After "password:" nothing is kept; after "password", only words that the model has."""
        if not any(map(self._is_label, sentence)):
            return sentence
        kept: Sentence = []
        announced = False
        for token in sentence:
            if announced and token in _ASSIGNING:
                break
            is_suspect = announced and token not in MARKERS and not self.model_forms(token.lower())
            kept.append(WITHHELD if is_suspect else token)
            announced |= self._is_label(token)
        return kept

    def _announces_next(self, sentence: Sentence) -> bool:
        """As "The password is:" does, when the secret itself comes on the next line."""
        return bool(sentence) and sentence[-1] in _ASSIGNING and any(map(self._is_label, sentence))
