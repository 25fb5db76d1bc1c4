"""Places in held-out documents, with what each source of evidence said of the word that came."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex

from ..corpus.blocks import read_blocks
from ..corpus.selection import HeldOut
from ..corpus.sources import find_sources
from ..model.model import Model
from ..model.packing import Scores
from ..prediction.context import Context
from ..prediction.forecast import gather
from ..prediction.forecaster import Forecaster
from ..prediction.mixture import situation
from ..prediction.sources.source import Evidence, Expectation, Votes
from ..progress import Progress
from ..text.markers import UNKNOWN
from .recipe import Recipe

_WORD = regex.compile(r"(?<!\S)\pL\S*")
_SENTENCE = regex.compile(r"\S.*?(?:[.?!]\s|\n|\Z)")
_LONGEST_DOCUMENT = 8000  # characters; a little more than the window, to meet the rare words
_RUN = 20  # words in a row, because the network is quick only from one word to the next


class HeldOutText(NamedTuple):
    """The held-out documents of one source."""

    weight: float
    documents: Sequence[str]


class Ballot(NamedTuple):
    """The votes of one source at one place."""

    trait_names: tuple[str, ...]
    traits: Scores  # (traits, votes)
    right: int  # which vote; -1 if none


class Example(NamedTuple):
    features: Mapping[str, float]
    chances: Mapping[str, float]  # of the word that came, by each source's expectation
    ballots: Mapping[str, Ballot]  # by source


def held_out(corpus: Path, recipe: Recipe) -> list[HeldOutText]:
    """The documents that training by `recipe` never saw."""
    sources = recipe.weigh(find_sources([corpus], Progress()))
    split = HeldOut(sources, recipe.held_out, recipe.seed)
    for _ in split.remove_from(read_blocks(sources, Progress())):
        pass
    documents = defaultdict(list)
    for source, document in split.documents:
        if source.repeat == 1:
            documents[source].append(document[:_LONGEST_DOCUMENT])
    return [HeldOutText(source.weight, texts) for source, texts in documents.items()]


def examples(
    model: Model, texts: Sequence[HeldOutText], network: bool, words: int
) -> Iterator[Example]:
    """About `words` of them, shared among the texts by their weight."""
    forecaster, chance = Forecaster(model, None, network), random.Random(0)
    shares = [text.weight**2 * sum(map(len, text.documents)) ** 0.5 for text in texts]
    for text, share in zip(texts, shares, strict=True):
        scenes = [_staged(document, chance) for document in text.documents]
        places = [(scene, word) for scene in scenes for word in _WORD.finditer(scene.typed)]
        for at, (scene, word) in enumerate(places):
            # Multiples of the golden ratio spread the chosen runs evenly over the text.
            if at // _RUN * 0.618 % 1 < words * share / sum(shares) / len(places):
                context = forecaster.context(scene.typed[: word.start()], scene.after, scene.hints)
                yield example(context, gather(context, forecaster.sources), word[0])


class _Scene(NamedTuple):
    typed: str
    after: str = ""
    hints: str = ""


def _staged(document: str, chance: random.Random) -> _Scene:
    """People also write into the middle of a text, answer one, and repeat themselves.

    A corpus shows none of that: its repeated lines were removed.
    """
    sentences, draw = _SENTENCE.findall(document), chance.random()
    cut = chance.randrange(len(sentences) + 1)
    start, rest = "".join(sentences[:cut]), "".join(sentences[cut:])
    if not (start and rest) or draw < 0.55:
        return _Scene(document)
    if draw < 0.75:
        return _Scene(start, after=f"\n{rest}")
    if draw < 0.9:
        return _Scene(rest, hints=start)
    formula = "".join(sentences[:cut][-chance.randrange(1, 4) :])
    for _ in range(chance.randrange(1, 5)):
        sentences.insert(chance.randrange(len(sentences)), formula)
    return _Scene("".join(sentences))


def example(context: Context, evidence: Evidence, chunk: str) -> Example:
    """`chunk` is the text that came, up to the next space."""
    first = context.starts_sentence
    word = context.symbols.read(chunk, starts_document=first)[int(first) :][:1]
    ballots = {
        name: Ballot(v.trait_names, v.traits, int([*np.flatnonzero(v.words == word), -1][0]))
        for name, v in evidence.items()
        if isinstance(v, Votes)
    }
    expected = {name: e.chances for name, e in evidence.items() if isinstance(e, Expectation)}
    is_foreseen = any(ballot.right >= 0 for ballot in ballots.values())
    if not is_foreseen and not any(chances.of(word).item() for chances in expected.values()):
        word = np.array([UNKNOWN], np.int32)
    said = {name: float(chances.of(word).item()) for name, chances in expected.items()}
    return Example(situation(evidence), said, ballots)
