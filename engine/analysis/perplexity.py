"""The perplexity of a model's back-off n-grams, counted as KenLM counts it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..model.model import Model
from ..model.symbols import Symbols
from ..progress import Progress
from ..text.markers import FIRST_WORD, SENTENCE, UNKNOWN


class Fit(NamedTuple):
    perplexity: float | None  # None if the model's scores are not probabilities
    unknown_rate: float  # the share of words that the model lacks
    tokens: int


def measure_fit(model: Model, documents: Sequence[str], progress: Progress, stage: str) -> Fit:
    """Every token counts, an unknown word as <unk>, and so does the end of each sentence."""
    symbols, ngrams = Symbols(model), model.ngrams
    log_sum, tokens, words, unknown = 0.0, 0, 0, 0
    for done, document in enumerate(documents, 1):
        ids = symbols.within_model(symbols.read(document))
        ids = np.append(np.maximum(ids, SENTENCE), np.int32(SENTENCE))
        unknown += int(np.count_nonzero(ids == UNKNOWN))
        words += int(np.count_nonzero((ids == UNKNOWN) | (ids >= FIRST_WORD)))
        history = [SENTENCE]
        for token in ids.tolist():
            if token == history[-1] == SENTENCE:  # several boundaries in a row are one
                continue
            score = ngrams.score(ngrams.matches(history), token)
            log_sum += math.log(score) if score else -math.inf
            tokens += 1
            history = [token] if token == SENTENCE else [*history[-ngrams.order :], token]
        progress.update(stage, done, len(documents))
    perplexity = math.exp(-log_sum / max(tokens, 1)) if model.header["normalised"] else None
    return Fit(perplexity, unknown / max(words, 1), tokens)
