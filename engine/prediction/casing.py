"""Letter case: what the typed letters say about the word, and how to write it after them."""

from functools import cache

import numpy as np

from ..model.packing import Scores
from ..model.vocabulary import CAPITAL, LOWER
from ..text.language import Language


@cache
def case_odds(typed_case: int, length: int, capitalise: bool) -> Scores:
    """How likely letters are typed so, for a word that is LOWER, CAPITAL or UPPER."""
    if length == 0:
        odds = [1.0, 1.0, 1.0]
    elif typed_case == LOWER:  # Shift is left out by those who know that accepting mends it
        lazy = (0.001, 0.005, 0.1, 0.2, 0.4)[min(length, 5) - 1]
        odds = [1.0, lazy, lazy]
    elif typed_case == CAPITAL:
        odds = [1.0 if capitalise else 0.08, 1.0, 1.0 if length == 1 else 0.1]
    else:
        odds = [0.005, 0.02, 1.0]
    return np.array(odds, np.float32)


def is_in_capitals(text: str) -> bool:
    """Whether the line's last two words are, as with Caps Lock on. One may be an acronym."""
    words = text[-80:].rpartition("\n")[2].split()[-2:]
    return len(words) == 2 and all(len(word) > 1 and word.isupper() for word in words)


def as_typed(word: str, typed: str, language: Language) -> str:
    """`word` with the capitals of `typed`, which are never lowered."""
    if not typed or typed.islower() or word.startswith(typed):
        return word
    if typed.isupper() and sum(map(str.isalpha, typed)) > 1:
        return language.upper(word)
    if not word.lower().startswith(typed.lower()):  # a mended word: the letters don't line up
        return language.capitalised(word) if typed[0].isupper() else word
    letters = (own if own.isupper() else its for own, its in zip(typed, word, strict=False))
    return "".join(letters) + word[len(typed) :]
