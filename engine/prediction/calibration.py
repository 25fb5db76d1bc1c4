"""Measures how far a large model can be trusted in each language."""

from collections.abc import Iterator
from math import log

import numpy as np
import regex

from ..large.queries import Adviser
from ..large.sample import samples
from ..model.catalogue import SHIPPED, SUFFIX
from ..model.model import Model, open_model
from ..progress import Progress
from .forecaster import Forecaster
from .sources.large import LargeSource

_WEIGHTS = (0.0, 0.25, 0.5, 0.75, 1.0)
# In nats a word. Less may be chance on a few hundred words, and is not worth a core's work.
_LEAST_GAIN = 0.1
_WORD = regex.compile(r"(?<!\S)\pL+(?:['-]\pL+)*")


def measure_weights(adviser: Adviser, progress: Progress) -> dict[str, float]:
    """For each language that has a sample, the weight under which that is likeliest."""
    weights = {}
    for language in samples():
        model = open_model(SHIPPED / f"{language}{SUFFIX}")
        scores = np.mean(list(_log_chances(adviser, model, language, progress)), axis=0)
        gains = scores - scores[0]
        weights[language] = _WEIGHTS[gains.argmax()] if gains.max() >= _LEAST_GAIN else 0.0
    return weights


def _log_chances(
    adviser: Adviser, model: Model, language: str, progress: Progress
) -> Iterator[list[float]]:
    """Of each of the sample's words that foretype knows, under each weight."""
    forecaster = Forecaster(model, None, network=True)
    sources = [LargeSource(adviser, weight) for weight in _WEIGHTS]
    words = [word for text in samples()[language].texts for word in _WORD.finditer(text)]
    for done, word in enumerate(words, 1):
        forecast = forecaster.forecast(word.string[: word.start()])
        context = forecast.context
        ids = np.array([context.symbols.identify(word[0])[context.starts_sentence]], np.int32)
        if forecast.chances.of(ids).item() > 0:
            revised = (source.revise(context, forecast.chances) for source in sources)
            yield [log(chances.of(ids).item() + 1e-30) for chances in revised]
        progress.update(f"Measuring {model.language.name}", done, len(words))
