"""Edits the corpus before anything is learnt from it, so that n-grams and network both gain."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from ..corpus.sources import CorpusFile
from ..text import markers
from ..text.encoder import Ids
from ..text.language import Language
from . import hunspell
from .recipe import Recipe
from .stream import Stream

_LEAST_RIGHT = 3  # uses of a spelling, before others are changed to it
_ORDINARY_RATE = 3e-6  # no word counts as rarer than this in the other sources
_CHANCE_USES = 2  # in a small source, a word or two say nothing about a rate


def tidy(stream: Stream, recipe: Recipe, language: Language) -> None:
    if recipe.dictionaries or recipe.placeholder:
        table = _respellings(stream, recipe, language)
        stream.rewrite(lambda _, numbers: table.take(numbers))
    if recipe.peculiar:
        _damp(stream, recipe, recipe.peculiar)


def _respellings(stream: Stream, recipe: Recipe, language: Language) -> Ids:
    """What each token becomes: "fuer" and "dont" stand for their commoner, right spellings.

    Two spellings are of one word if only letter case, apostrophes or plain spellings part them.
    """
    plain = {ord(letter): ways[0] for letter, ways in language.plain_spellings.items()}
    tokens, counts = stream.tokens, stream.occurrences.tolist()
    table = np.arange(len(tokens), dtype=np.int32)
    alike = defaultdict(list)
    for number, token in enumerate(tokens):
        if token == recipe.placeholder:
            table[number] = markers.UNKNOWN
        elif number >= markers.FIRST_WORD and recipe.dictionaries:
            alike[token.lower().replace("'", "").translate(plain)].append(number)
    groups = [
        sorted(group, key=lambda number: (-counts[number], tokens[number]))
        for group in alike.values()
        if len(group) > 1 and max(map(counts.__getitem__, group)) >= _LEAST_RIGHT
    ]
    right = hunspell.accepted((tokens[n] for group in groups for n in group), recipe.dictionaries)
    right -= language.misspellings
    for group in groups:
        better: list[int] = []
        for number in group:
            if tokens[number] in right:
                better.append(number)
            elif better:
                capital = tokens[number][0].isupper()
                same_case = (n for n in better if tokens[n][0].isupper() == capital)
                table[number] = next(same_case, better[0])
    return table


def _damp(stream: Stream, recipe: Recipe, limit: float) -> None:
    """Turn most uses of a source's pet words into <unk>: the more peculiar a word, the more."""
    keys: dict[str, int] = {}
    key_of = np.array([keys.setdefault(token.lower(), len(keys)) for token in stream.tokens])
    uses: dict[str, NDArray[np.float32]] = defaultdict(lambda: np.zeros(len(keys), np.float32))
    for source, block in stream.translated(key_of.repeat(2).astype(np.int32)):
        if source.path not in recipe.extra:
            np.add.at(uses[source.family], block, np.float32(1))
    if len(uses) < 2:
        return
    rates = np.array([(row - _CHANCE_USES) / row.sum().clip(1) for row in uses.values()])
    runner_up = np.partition(rates, -2, axis=0)[-2].clip(_ORDINARY_RATE)
    # By family and word: the share of uses that stay. It falls steeply once the limit is passed.
    kept = (limit * runner_up / rates.clip(_ORDINARY_RATE)) ** 3
    kept[:, : markers.FIRST_WORD] = 1
    chances, random = dict(zip(uses, kept, strict=True)), np.random.default_rng(recipe.seed)

    def thinned(source: CorpusFile, numbers: Ids) -> Ids:
        if source.family not in chances:
            return numbers
        stays = random.random(len(numbers)) < chances[source.family].take(key_of.take(numbers))
        return np.where(stays, numbers, np.int32(markers.UNKNOWN))

    stream.rewrite(thinned)
