"""What the writer's learnt words say, in a model's ids."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..model.packing import Scores
from ..model.symbols import Symbols
from ..text.encoder import Ids
from ..text.markers import SENTENCE

if TYPE_CHECKING:
    from ..personal.profile import Profile


class Counted(NamedTuple):
    ids: Ids
    counts: Scores


class Habits:
    def __init__(self, profile: "Profile", language: str, symbols: Symbols) -> None:
        self._profile, self._language, self._symbols = profile, language, symbols
        self._revision: object = object()

    def after(self, history: Ids) -> list[Counted]:
        """The writer's words: all of them, those after the last token, and after the last two."""
        if (revision := self._profile.revision()) != self._revision:
            self._words = self._counted(self._profile.words(self._language).items())
            self._revision = revision
        if not len(self._words.ids):
            return []
        found, context = [self._words], tuple[str, ...]()
        for token in history[:-3:-1].tolist():
            context = ("." if token <= SENTENCE else self._symbols[token].lower(), *context)
            found.append(self._counted(self._profile.successors(self._language, context)))
            if token <= SENTENCE or not len(found[-1].ids):
                break
        return found

    def _counted(self, words: Collection[tuple[str, int]]) -> Counted:
        ids: Iterable[int] = (self._symbols.identify(word)[0] for word, _ in words)
        counts = np.array([count for _, count in words], np.float32)
        return Counted(np.fromiter(ids, np.int32, len(words)), counts)
