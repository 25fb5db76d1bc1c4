"""What the writer's learnt words expect."""

from collections.abc import Collection
from typing import TYPE_CHECKING

import numpy as np

from ..model.model import Model
from ..model.packing import Scores
from ..model.symbols import Symbols
from ..text.encoder import Ids
from ..text.markers import SENTENCE
from .source import Source

if TYPE_CHECKING:
    from ..personal.profile import Profile


class Habits:
    def __init__(self, profile: "Profile", model: Model, symbols: Symbols) -> None:
        self._profile, self._model, self._symbols = profile, model, symbols
        self._revision: object = object()

    def after(self, history: Ids, expected: Scores) -> tuple[list[Source | None], list[float]]:
        """The writer's words, bigrams and trigrams, and how many words each rests on."""
        if (revision := self._profile.revision()) != self._revision:
            self._load()
            self._revision = revision
        sources: list[Source | None] = [None] * 3
        sizes, context = [self._size, 0.0, 0.0], tuple[str, ...]()
        if not self._size:
            return sources, sizes
        # Single words have no context of their own, so they count more where the model's fits.
        fitting = np.sqrt(expected.take(self._known))
        fitting *= self._weights
        sources[0] = Source(fitting, float(fitting.sum()) or 1, self._ids)
        for n, token in enumerate(history[:-3:-1].tolist(), 1):
            context = ("." if token <= SENTENCE else self._symbols[token].lower(), *context)
            ids, counts = self._arrays(self._profile.successors(self._model.language.code, context))
            sizes[n] = float(counts.sum())
            sources[n] = Source(counts, sizes[n], ids) if sizes[n] else None
            if token <= SENTENCE or not sizes[n]:
                break
        return sources, sizes

    def _load(self) -> None:
        ids, counts = self._arrays(self._profile.words(self._model.language.code).items())
        order = ids.argsort()  # so that each word's look-ups run forward through memory
        self._ids, self._size = ids[order], float(counts.sum())
        self._known = self._symbols.within_model(self._ids)
        self._weights = counts[order] / np.sqrt(self._model.vocabulary.frequencies[self._known])

    def _arrays(self, words: Collection[tuple[str, int]]) -> tuple[Ids, Scores]:
        ids = [self._symbols.identify(word)[0] for word, _ in words]
        return np.array(ids, np.int32), np.array([count for _, count in words], np.float32)
