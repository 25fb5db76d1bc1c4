"""The known words that one slip would turn into given letters."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ..model.model import Model
from ..text.comparing import shared_length
from ..text.language import Language

# P(typed so | word), times the word's length. Each sort of slip has about a quarter; a slip that
# needs a particular letter shares that with the other letters.
_MISSING = _SWAPPED = 0.25
_DOUBLED, _NEAR, _FAR = 0.1, 0.025, 0.005
_FIRST_LETTER = 0.4  # people seldom get that wrong
_LISTED = 150  # words that start alike are compared one by one, once they are so few


def neighbours(typed: str, model: Model) -> dict[str, float]:
    """Lower-cased, each with the odds of typing `typed` for it."""
    vocabulary, odds = model.vocabulary, dict[str, float]()
    near = _near_keys(model.language)
    for at in range(len(typed) + 1):
        low, high = vocabulary.span(typed[:at])
        if is_last := high - low <= _LISTED:
            words = {word.lower() for word in vocabulary.between(low, high)}
            words = {word for word in words if abs(len(word) - len(typed)) <= 1}
        else:
            guesses = list(_changed_at(at, typed, vocabulary.alphabet + "'"))
            words = {word for word in vocabulary.starting_words(guesses) if vocabulary.forms(word)}
        odds |= {word: slip for word in words - {typed} if (slip := _odds(typed, word, near))}
        if is_last:
            break
    return odds


def _changed_at(at: int, typed: str, letters: str) -> Iterator[str]:
    left, right = typed[:at], typed[at:]
    yield from (left + letter + rest for letter in letters for rest in (right, right[1:]))
    yield from (left + right[1:], left + right[1:2] + right[:1] + right[2:])


def _odds(typed: str, word: str, near: frozenset[str]) -> float:
    """0 if it takes more than one slip."""
    at = shared_length(typed, word, from_end=False)
    wrong, right = typed[at:], word[at:]
    if wrong == right[1:]:
        odds = _MISSING * (1 + (word[at - 1 : at] == right[0]))
    elif wrong[1:] == right:
        beside = typed[max(0, at - 1) : at] + right[:1]
        is_near = any(wrong[0] + letter in near for letter in beside)
        odds = _DOUBLED if wrong[0] in beside else _NEAR / 2 if is_near else _FAR
    elif wrong[1:] == right[1:]:
        odds = _NEAR if wrong[0] + right[0] in near else _FAR
    else:
        odds = _SWAPPED * (wrong == right[1:2] + right[:1] + right[2:])
    return odds * (1 if at else _FIRST_LETTER) / len(word)


@cache
def _near_keys(language: Language) -> frozenset[str]:
    """Pairs of letters that are neighbours on the keyboard, or are taken for each other."""
    rows = language.keyboard
    pairs = {a + b for row in rows for a, b in pairwise(row)}
    for upper, lower in pairwise(rows):
        pairs |= {a + b for shift in (0, 1) for a, b in zip(upper[shift:], lower, strict=False)}
    for group in language.confused_letters:
        pairs |= {a + b for a in group for b in group}
    return frozenset(pairs | {pair[::-1] for pair in pairs})
