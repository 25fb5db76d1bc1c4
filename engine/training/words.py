"""Chooses the vocabulary: which words a model has, and in which letter case."""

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
from .forms import Form, common_forms, distinct_forms, identify_all, least_count
from .recipe import Recipe
from .stream import Stream

_BYTES_A_WORD = 30


class Words(NamedTuple):
    arrays: Arrays  # of the vocabulary
    ids: Ids  # the model's id for each place of the stream


def choose_words(stream: Stream, recipe: Recipe, language: Language) -> Words:
    least = least_count(stream, recipe)
    frequencies: dict[str, float] = {}
    for key, forms in common_forms(stream, recipe).items():
        right = [form for form in forms if form.spelling not in language.misspellings]
        # "DONT" is no better than "dont", whereas "I" is what "i" stands for.
        misspelt = not right or right[0].inside < forms[0].inside / 2
        common = sum(form.occurrences for form in forms) >= least * _doubt(forms)
        if common and not misspelt and not language.blocks(key):
            frequencies |= distinct_forms(forms, right)
    if not frequencies:
        often = " as common as the least count asks" if least > 1 else ""
        raise ForetypeError(f"{stream.name}: there are no words{often}")

    room = recipe.vocabulary or recipe.size // 5 // _BYTES_A_WORD
    ranked = sorted(frequencies, key=lambda word: (-frequencies[word], word))
    total = stream.total_mass
    kept = ranked[: min(room, MOST_WORDS - markers.FIRST_WORD - 1)]
    arrays = vocabulary.pack({word: frequencies[word] / total for word in kept})
    words = vocabulary.Vocabulary(arrays)
    if language.compound_links:
        arrays = {**arrays, "endings": _compound_endings(list(words), language.compound_links)}
    return Words(arrays, identify_all(stream.tokens, words))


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


def _doubt(forms: list[Form]) -> int:
    """A word that only informal sources have is slang if it is common, and else a typo."""
    return 1 if any(form.formal for form in forms) else 10
