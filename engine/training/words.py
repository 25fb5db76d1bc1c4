"""Chooses the vocabulary: which words a model has, and in which letter case."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import ForetypeError
from ..model import vocabulary
from ..model.file import Arrays
from ..model.packing import MOST_WORDS
from ..text import markers
from ..text.encoder import Ids
from ..text.language import Language
from .recipe import Recipe
from .stream import Stream

# The share of a word's mid-sentence uses that makes a case form a word of its own: enough
# to keep "essen", "May" and "US" beside the commoner forms, but not "The" or "FOR".
_LOWER_SHARE, _CAPITAL_SHARE, _UPPER_SHARE = 0.05, 0.06, 0.12
_BYTES_A_WORD = 30


class Words(NamedTuple):
    arrays: Arrays  # of the vocabulary
    ids: Ids  # the model's id for each place of the stream


class _Form(NamedTuple):
    spelling: str
    inside: float  # weighted count in mid-sentence
    first: float  # and at a sentence's start
    occurrences: int
    witnesses: int
    vouched: bool


def choose_words(stream: Stream, recipe: Recipe, language: Language) -> Words:
    length = int(stream.counts.sum())
    least = recipe.least_count or 1 + (length > 500_000) + (length > 10_000_000)
    frequencies: dict[str, float] = {}
    for key, forms in _case_forms(stream, min(least, 2)).items():
        if (
            sum(form.occurrences for form in forms) >= least * _doubt(forms)
            and max(form.witnesses for form in forms) >= recipe.least_sources
            and not language.blocks(key)
        ):
            frequencies |= _distinct_forms(forms, language)
    if not frequencies:
        common = " as common as the least count asks" if least > 1 else ""
        raise ForetypeError(f"{stream.name}: there are no words{common}")

    room = recipe.vocabulary or recipe.size // 5 // _BYTES_A_WORD
    ranked = sorted(frequencies, key=lambda word: (-frequencies[word], word))
    total = float(np.sort(stream.masses[stream.masses > 0]).sum())  # the same in any numbering
    kept = ranked[: min(room, MOST_WORDS - markers.FIRST_WORD - 1)]
    arrays = vocabulary.pack({word: frequencies[word] / total for word in kept})
    words = vocabulary.Vocabulary(arrays)
    if language.compound_links:
        arrays = {**arrays, "endings": _compound_endings(list(words), language.compound_links)}
    return Words(arrays, _identify_all(stream.tokens, words))


def _compound_endings(words: list[str], links: list[str]) -> NDArray[np.uint8]:
    """How many compounds end in each noun. Names and most chance matches end in none."""
    nouns = {word.lower(): n for n, word in enumerate(words) if len(word) >= 3 and word.istitle()}
    heads = {noun + link for noun in nouns for link in links if len(noun) >= 4}
    endings = [
        nouns[noun[cut:]]
        for noun in nouns
        for cut in range(4, len(noun) - 2)
        if noun[cut:] in nouns and noun[:cut] in heads
    ]
    return np.bincount(np.array(endings, int), minlength=len(words)).clip(max=255).astype(np.uint8)


def _doubt(forms: list[_Form]) -> int:
    """A word that only informal sources have is slang if it is common, and else a typo."""
    return 1 if any(form.vouched for form in forms) else 10


def _case_forms(stream: Stream, least: int) -> dict[str, list[_Form]]:
    counts = stream.counts[0::2] + stream.counts[1::2]
    counts[: markers.FIRST_WORD] = 0
    common = np.flatnonzero(counts >= least)
    columns = (stream.masses[0::2], stream.masses[1::2], counts, stream.witnesses, stream.vouched)
    spellings = map(stream.tokens.__getitem__, common.tolist())
    forms = defaultdict(list)
    for form in map(_Form, spellings, *(column[common].tolist() for column in columns)):
        forms[form.spelling.lower()].append(form)
    return forms


def _distinct_forms(forms: list[_Form], language: Language) -> dict[str, float]:
    """The forms that are words of their own. The usual one gets the uses of the others."""
    forms.sort(key=lambda form: (-form.inside, -form.first, form.spelling))
    right = [form for form in forms if form.spelling not in language.misspellings]
    inside, total = sum(f.inside for f in forms), sum(f.inside + f.first for f in forms)
    # "DONT" is no better than "dont", whereas "I" is what "i" stands for.
    if not right or right[0].inside < forms[0].inside / 2:
        return {}
    usual, *rest = right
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


def _identify_all(tokens: list[str], words: vocabulary.Vocabulary) -> Ids:
    forms: dict[str, dict[str, int]] = defaultdict(dict)
    for number, word in enumerate(words):
        forms[word.lower()][word] = number
    ids = np.full((len(tokens), 2), markers.UNKNOWN, np.int32)
    known = [number for number, token in enumerate(tokens) if token.lower() in forms]
    ids[known] = [vocabulary.identify(tokens[n], forms[tokens[n].lower()]) for n in known]
    return ids.ravel()
