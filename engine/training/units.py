"""What the context network calls each word: its own unit if it is common, else its shape's."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..model.vocabulary import Vocabulary
from ..text import markers

_SHAPE_SHARE = 12  # one unit in so many stands for a shape


def _shapes(word: str) -> list[str]:
    """From the narrowest: letter case and ending, which tell much about a word's class."""
    case = "A" if word.isupper() else "Aa" if word[0].isupper() else "a"
    return [f"<{case} {word[-length:].lower() if length else ''}>" for length in (5, 4, 3, 2, 1, 0)]


def choose_units(vocabulary: Vocabulary, size: int) -> list[str]:
    """Markers, common words, then shapes."""
    words = list(vocabulary)
    rarity = -vocabulary.frequencies[markers.FIRST_WORD :]
    ranked = (rarity.argsort(kind="stable") + markers.FIRST_WORD).tolist()
    own = size - size // _SHAPE_SHARE - markers.FIRST_WORD
    shapes: Counter[str] = Counter()
    for word in ranked[own:]:
        shapes.update(dict.fromkeys(_shapes(words[word]), vocabulary.frequency(word)))
    common_shapes = [shape for shape, _ in shapes.most_common(size // _SHAPE_SHARE)]
    return [*markers.NAMES, *(words[word] for word in ranked[:own]), *common_shapes]


def units_of(vocabulary: Vocabulary, units: Sequence[str]) -> NDArray[np.uint16]:
    """Each word's index among `units`."""
    index = {unit: number for number, unit in enumerate(units)}

    def unit_of(word: str) -> int:
        names = [word] if word in index else _shapes(word)
        return next((index[name] for name in names if name in index), markers.UNKNOWN)

    return np.array([unit_of(word) for word in vocabulary], np.uint16)
