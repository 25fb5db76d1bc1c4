"""Chooses the vocabulary: which words a model has, in which letter case, and their frequency."""

from collections.abc import Mapping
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
from .checking import checked_words
from .forms import Form, common_forms, distinct_forms, identify_all, least_count
from .recipe import Recipe
from .stream import Stream

_BYTES_A_WORD = 30
_EVERYDAY = 2e-6  # the least frequency of a word that a recipe calls so


class Words(NamedTuple):
    arrays: Arrays  # of the vocabulary
    ids: Ids  # the model's id for each place of the stream


def choose_words(stream: Stream, recipe: Recipe, language: Language) -> Words:
    common, least = common_forms(stream, recipe), least_count(stream, recipe)
    if recipe.dictionaries:
        frequencies = checked_words(stream, common, recipe, language)
    else:
        frequencies = _unchecked_words(common, least, stream.total_mass, language)
    if not frequencies:
        often = " as common as the least count asks" if least > 1 else ""
        raise ForetypeError(f"{stream.name}: there are no words{often}")

    for word in recipe.everyday.read_text("utf-8-sig").split() if recipe.everyday else ():
        frequencies[word] = max(frequencies.get(word, 0), _EVERYDAY)

    room = recipe.vocabulary or recipe.size // 5 // _BYTES_A_WORD
    ranked = sorted(sorted(frequencies), key=frequencies.__getitem__, reverse=True)
    kept = ranked[: min(room, MOST_WORDS - markers.FIRST_WORD - 1)]
    arrays = vocabulary.pack({word: frequencies[word] for word in kept})
    words = list(vocabulary.Vocabulary(arrays))
    if language.compound_links:
        arrays = {**arrays, "endings": _compound_endings(words, language.compound_links)}
    # The long tail's few uses would teach the n-grams nothing but one source's habits.
    is_counted = np.array([word.lower() in common for word in words])
    is_counted[: markers.FIRST_WORD] = True
    ids = identify_all(stream.tokens, words)
    return Words(arrays, np.where(is_counted.take(ids), ids, np.int32(markers.UNKNOWN)))


def _unchecked_words(
    common: Mapping[str, list[Form]], least: int, total: float, language: Language
) -> dict[str, float]:
    """Without a dictionary, only counts and the language's list tell a typo."""
    masses: dict[str, float] = {}
    for key, forms in common.items():
        right = [form for form in forms if form.spelling not in language.misspellings]
        # "DONT" is no better than "dont", whereas "I" is what "i" stands for.
        misspelt = not right or right[0].inside < forms[0].inside / 2
        # A word that only informal sources have is slang if it is common, and else a typo.
        needed = least if any(form.formal for form in forms) else 10 * least
        if sum(f.occurrences for f in forms) >= needed and not (misspelt or language.blocks(key)):
            masses |= distinct_forms(forms, right)
    return {word: mass / total for word, mass in masses.items()}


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
