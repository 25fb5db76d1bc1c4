"""The units that the context network reads: one for each common word, and some for word shapes."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from .forms import common_forms, distinct_forms, identify_all
from .recipe import Recipe
from .stream import Stream

_SHAPE_SHARE = 12  # one unit in so many stands for a shape


def _shapes(word: str) -> list[str]:
    """From the narrowest: letter case and ending, which tell much about a word's class."""
    case = "A" if word.isupper() else "Aa" if word[0].isupper() else "a"
    return [f"<{case} {word[-length:].lower() if length else ''}>" for length in (5, 4, 3, 2, 1, 0)]


class UnitTable:
    """Markers, common words, then shapes. They are chosen from the text, not the vocabulary."""

    def __init__(self, stream: Stream, recipe: Recipe) -> None:
        assert recipe.context
        masses: dict[str, float] = {}
        for forms in common_forms(stream, recipe).values():
            masses |= distinct_forms(forms, forms)
        ranked = sorted(masses, key=lambda word: (-masses[word], word))
        shape_count = recipe.context.units // _SHAPE_SHARE
        own = recipe.context.units - shape_count - markers.FIRST_WORD
        shapes: Counter[str] = Counter()
        for word in ranked[own:]:
            shapes.update(dict.fromkeys(_shapes(word), masses[word]))
        names = [*markers.NAMES, *ranked[:own], *dict(shapes.most_common(shape_count))]
        self._numbers = {name: number for number, name in enumerate(names)}
        words = [*markers.NAMES, *ranked]
        self.of_places = self.of_words(words)[identify_all(stream.tokens, words)].astype(np.int32)

    def __len__(self) -> int:
        return len(self._numbers)

    def of_words(self, words: Iterable[str]) -> NDArray[np.uint16]:
        return np.array([self._of_word(word) for word in words], np.uint16)

    def _of_word(self, word: str) -> int:
        numbers = self._numbers
        names = [word] if word in numbers else _shapes(word)
        return next((numbers[name] for name in names if name in numbers), markers.UNKNOWN)
