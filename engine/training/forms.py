"""The letter cases in which the corpus has each word, and which of them are words of their own."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..model.vocabulary import identify
from ..text import markers
from ..text.encoder import Ids
from .recipe import Recipe
from .stream import Stream

# The share of a word's mid-sentence uses that makes a case form a word of its own: enough
# to keep "essen", "May" and "US" beside the commoner forms, but not "The" or "FOR".
_LOWER_SHARE, _CAPITAL_SHARE, _UPPER_SHARE = 0.05, 0.06, 0.12


class Form(NamedTuple):
    spelling: str
    inside: float  # weighted count in mid-sentence
    first: float  # and at a sentence's start
    occurrences: int
    witnesses: int  # families of sources
    formal: int  # those of them that are not informal


def least_count(stream: Stream, recipe: Recipe) -> int:
    length = int(stream.counts.sum())
    return recipe.least_count or 1 + (length > 500_000) + (length > 10_000_000)


def case_forms(stream: Stream, least: int) -> dict[str, list[Form]]:
    """By lower-cased spelling, those that occur `least` times. The commonest comes first."""
    tokens, occurrences = stream.tokens, stream.occurrences
    numbers = np.flatnonzero(occurrences[markers.FIRST_WORD :] >= least) + markers.FIRST_WORD
    numbers = np.array(sorted(numbers.tolist(), key=tokens.__getitem__), np.intp)  # breaks ties
    inside, first = stream.masses[0::2], stream.masses[1::2]
    numbers = numbers.take(np.lexsort((-first[numbers], -inside[numbers])))
    columns = (inside, first, occurrences, stream.witnesses, stream.formal)
    spellings = map(tokens.__getitem__, numbers.tolist())
    forms = defaultdict(list)
    for form in map(
        Form, spellings, *(column[numbers].tolist() for column in columns), strict=True
    ):
        forms[form.spelling.lower()].append(form)
    return forms


def common_forms(stream: Stream, recipe: Recipe) -> dict[str, list[Form]]:
    """Of the words that occur as often, and in as many sources, as the recipe asks."""
    least = least_count(stream, recipe)
    return {
        key: forms
        for key, forms in case_forms(stream, min(least, 2)).items()
        if sum(form.occurrences for form in forms) >= least
        and max(form.witnesses for form in forms) >= recipe.least_sources
    }


def distinct_forms(forms: Sequence[Form], allowed: Sequence[Form]) -> dict[str, float]:
    """The weighted counts of the allowed forms that are words. The first gets all other uses."""
    inside, total = sum(f.inside for f in forms), sum(f.inside + f.first for f in forms)
    usual, *rest = allowed
    others = {
        form.spelling: form.inside
        for form in rest
        if form.inside > inside * _least_share(form.spelling)
    }
    return {usual.spelling: total - sum(others.values())} | others


def _least_share(spelling: str) -> float:
    if spelling.islower():
        return _LOWER_SHARE
    return _UPPER_SHARE if spelling.isupper() else _CAPITAL_SHARE


def identify_all(tokens: Sequence[str], words: Iterable[str]) -> Ids:
    """For each place of the stream, an index into `words`.

    Those must begin with the markers, and list a word's commoner case forms first.
    """
    forms: dict[str, dict[str, int]] = defaultdict(dict)
    for number, word in enumerate(words):
        forms[word.lower()][word] = number
    ids = np.full((len(tokens), 2), markers.UNKNOWN, np.int32)
    known = [number for number, token in enumerate(tokens) if token.lower() in forms]
    ids[known] = [identify(tokens[n], forms[tokens[n].lower()]) for n in known]
    return ids.ravel()
