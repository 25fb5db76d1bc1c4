"""What the writer's learnt words expect."""

from collections.abc import Collection
from typing import ClassVar

import numpy as np

from ...model.packing import Scores
from ...model.symbols import Symbols
from ...personal.profile import Profile
from ...text.encoder import Ids
from ...text.markers import SENTENCE
from ..chances import listed
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Expectation, Source, amount


class OwnWords(Source):
    """Single words have no context of their own, so they count more where the model's fits."""

    name = "own_words"

    def __init__(self, profile: Profile, symbols: Symbols) -> None:
        self._profile, self._symbols = profile, symbols
        self._loaded: object = object()

    def version(self) -> object:
        return self._profile.revision()

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        if (version := self.version()) != self._loaded:
            self._load()
            self._loaded = version
        if not self._size:
            return None
        fitting = np.sqrt(chances_by("network", evidence).roughly(self._known)) * self._weights
        chances = listed(context.model.common, self._ids, fitting / (fitting.sum() or 1))
        return Expectation(chances, {self.name: amount(self._size)})

    def _load(self) -> None:
        model = self._symbols.model
        self._ids, counts = _arrays(self._symbols, self._profile.words(model.language.code).items())
        self._size, self._known = float(counts.sum()), self._symbols.within_model(self._ids)
        self._weights = counts / np.sqrt(model.vocabulary.frequencies[self._known])


class OwnBigrams(Source):
    name = "own_bigrams"
    length: ClassVar = 1  # of the context

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def expect(self, context: Context, evidence: Evidence) -> Expectation | None:
        tokens, symbols = context.history[-self.length :].tolist(), context.symbols
        if len(tokens) < self.length or any(token <= SENTENCE for token in tokens[1:]):
            return None
        keys = tuple("." if token <= SENTENCE else symbols[token].lower() for token in tokens)
        ids, counts = _arrays(symbols, self._profile.successors(context.model.language.code, keys))
        if not (size := float(counts.sum())):
            return None
        chances = listed(context.model.common, ids, counts / size)
        return Expectation(chances, {self.name: amount(size)})


class OwnTrigrams(OwnBigrams):
    name = "own_trigrams"
    length: ClassVar = 2


def _arrays(symbols: Symbols, words: Collection[tuple[str, int]]) -> tuple[Ids, Scores]:
    ids = [symbols.identify(word)[0] for word, _ in words]
    return np.array(ids, np.int32), np.array([count for _, count in words], np.float32)
