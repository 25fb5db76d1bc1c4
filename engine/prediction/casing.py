"""Letter case: what the typed letters say about the word, and how to write it after them."""

from ..model.vocabulary import CAPITAL, LOWER
from ..text.language import Language

type CaseOdds = tuple[float, float, float]  # for a word that is LOWER, CAPITAL or UPPER

# These are estimates. By the number of letters typed: the odds that a word's capital is left out,
# as it is by those who know that accepting mends it. Each letter makes that likelier, for the
# lower-case words that were offered were not wanted.
_WITHOUT_SHIFT = (0.001, 0.005, 0.1, 0.2, 0.4)


def case_odds(typed_case: int, length: int, capitalise: bool) -> CaseOdds:
    """How likely `length` letters are typed in this case."""
    if length == 0:
        return 1, 1, 1
    if typed_case == LOWER:
        lazy = _WITHOUT_SHIFT[min(length, len(_WITHOUT_SHIFT)) - 1]
        return 1, lazy, lazy
    if typed_case == CAPITAL:
        return 1 if capitalise else 0.08, 1, 1 if length == 1 else 0.1
    return 0.005, 0.02, 1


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
