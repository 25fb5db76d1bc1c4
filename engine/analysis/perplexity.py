"""The perplexity of a model's back-off n-grams, counted as KenLM counts it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.model import Model
from ..model.ngrams import longest_order
from ..model.symbols import Symbols
from ..progress import Progress
from ..text.markers import FIRST_WORD, SENTENCE, UNKNOWN


class Fit(NamedTuple):
    perplexity: float | None  # None if the model's scores are not probabilities
    unknown_rate: float  # the share of words that the model lacks
    tokens: int


def measure_fit(model: Model, documents: Sequence[str], progress: Progress, stage: str) -> Fit:
    symbols = Symbols(model)
    log_sum, tokens, words, unknown = 0.0, 0, 0, 0
    for done, document in enumerate(documents, 1):
        for token, score, _ in scored_tokens(symbols, document):
            log_sum += math.log(score) if score else -math.inf
            tokens += 1
            words += token == UNKNOWN or token >= FIRST_WORD
            unknown += token == UNKNOWN
        progress.update(stage, done, len(documents))
    perplexity = math.exp(-log_sum / max(tokens, 1)) if model.header["normalised"] else None
    return Fit(perplexity, unknown / max(words, 1), tokens)


def scored_tokens(symbols: Symbols, document: str) -> Iterator[tuple[int, float, int]]:
    """Each token's id, score and order. An unknown word is <unk>, and a sentence's end counts."""
    ngrams, history = symbols.model.ngrams, [SENTENCE]
    for token in [*symbols.within_model(symbols.read(document)).clip(SENTENCE).tolist(), SENTENCE]:
        if token == history[-1] == SENTENCE:  # several boundaries in a row are one
            continue
        matches = ngrams.matches(history)
        yield token, ngrams.score(matches, token), longest_order(matches, token)
        history = [token] if token == SENTENCE else [*history[-ngrams.order :], token]
