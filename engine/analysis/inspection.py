"""What a model makes of a text, for those who study language models. No learnt words take part."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..errors import ForetypeError
from ..model.model import Model, open_model
from ..model.symbols import Symbols
from ..prediction.forecast import Forecast
from ..prediction.forecaster import Forecaster
from ..prediction.mixture import weigh
from ..prediction.predictor import Predictor
from ..text import markers
from ..text.encoder import Ids, tokenise
from .perplexity import scored_tokens

Name = str | os.PathLike[str]  # a language, a model file, or "auto" for the text's language


@dataclass(frozen=True)
class ScoredToken:
    token: str
    probability: float
    order: int  # of the longest stored n-gram that ends in it


@dataclass(frozen=True)
class Score:
    tokens: list[ScoredToken]
    log10: float
    perplexity: float | None  # None if the model's scores are not probabilities


@dataclass(frozen=True)
class BackOff:
    context: list[str]
    found: bool  # whether the context is stored with the word
    factor: float  # the stored probability if so, and else the context's back-off weight


@dataclass(frozen=True)
class Contribution:
    source: str
    weight: float
    probability: float  # of the word, by this source alone


@dataclass(frozen=True)
class Explanation:
    word: str
    steps: list[BackOff]  # from the longest stored context
    by_ngrams: float  # the product of their factors
    parts: list[Contribution]
    probability: float  # given that a word comes


def tokens(text: str, model: Name = "auto") -> list[str]:
    """What the text is cleaned into: words as they are written, and markers."""
    return tokenise(text, _model_for(text, model).language)[1:]


def score(text: str, model: Name = "auto") -> Score:
    """By the n-grams alone, as KenLM scores: the end of each sentence counts too."""
    opened = _model_for(text, model)
    found = [
        ScoredToken(_spelt(opened, token), probability, order)
        for token, probability, order in scored_tokens(Symbols(opened), text)
    ]
    if not found:
        raise ForetypeError("the text holds no words")
    log10 = sum(math.log10(max(token.probability, 1e-99)) for token in found)
    perplexity = 10 ** (-log10 / len(found)) if opened.header["normalised"] else None
    return Score(found, log10, perplexity)


def probabilities(text: str, words: Iterable[str], model: Name = "auto") -> dict[str, float]:
    """Of each word coming next, given that a word does. 0 if neither model nor text has it."""
    forecast = _forecast(text, model)
    return {word: forecast.chances.of(_id_of(word, forecast)).item() for word in words}


def explain(text: str, word: str | None = None, model: Name = "auto") -> Explanation:
    """How `word`, or else the first suggestion, gets its probability of coming next."""
    forecast = _forecast(text, model)
    if word is None:
        predictor = Predictor.load(forecast.model.file.path)
        if not (offered := predictor.suggest(forecast.context.before, 1)):
            raise ForetypeError("there is no suggestion to explain; name a word")
        word = offered[0].text
    ids = _id_of(word, forecast)
    steps = _steps(forecast, forecast.symbols.within_model(ids).item())
    parts = [
        Contribution(source, weight, chances.of(ids).item())
        for source, (weight, chances) in weigh(forecast.evidence, forecast.model.common).items()
    ]
    by_ngrams = math.prod(step.factor for step in steps)
    return Explanation(word, steps, by_ngrams, parts, forecast.chances.of(ids).item())


def _steps(forecast: Forecast, word: int) -> list[BackOff]:
    model, steps = forecast.model, list[BackOff]()
    history = forecast.symbols.within_model(forecast.context.history).tolist()
    matches = forecast.context.ngram_contexts
    for length in range(len(matches), 0, -1):
        context = [_spelt(model, token) for token in history[-length:]]
        if matches[length - 1].entry(word) is not None:
            return [*steps, BackOff(context, True, model.ngrams.score(matches[:length], word))]
        steps.append(BackOff(context, False, matches[length - 1].backoff))
    return [*steps, BackOff([], True, model.ngrams.score([], word))]


def _model_for(text: str, model: Name) -> Model:
    opened = open_model(Predictor.load().language_of(text) if model == "auto" else model)
    opened.check()
    return opened


def _forecast(text: str, model: Name) -> Forecast:
    before = text if not text or text[-1].isspace() else f"{text} "
    return Forecaster(_model_for(text, model), None, True).forecast(before)


def _id_of(word: str, forecast: Forecast) -> Ids:
    ids = forecast.symbols.read_words(word)
    if len(ids) != 1 or ids[0] < markers.FIRST_WORD:
        raise ForetypeError(f"{word!r} is not a single word")
    first = forecast.context.starts_sentence  # where a capital says nothing
    return np.array(forecast.symbols.read(word)[-1:] if first else ids)


def _spelt(model: Model, token: int) -> str:
    """The n-grams have one marker for all that ends and starts a sentence."""
    return "<s>" if token <= markers.SENTENCE else model.vocabulary[token]
