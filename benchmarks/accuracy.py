"""What each part of the predictor adds, text by text."""

from contextlib import nullcontext
from functools import partial
from unittest.mock import patch

import numpy as np
from measuring import LANGUAGES, texts, typed

from foretype.engine import Predictor
from foretype.engine.prediction import forecast

HEADINGS = ("Text", "n-grams", "with the document", "with the context network")


def ngrams_alone(evidence, common):
    return evidence["ngrams"].chances


def figures(documents, language):
    """For each column: the share of words in the top three, and of keys saved."""
    for mixing, context in (
        (patch.object(forecast, "mix", ngrams_alone), False),
        (nullcontext(), False),
        (nullcontext(), True),
    ):
        with mixing:
            typist = typed(documents, partial(Predictor.load, language, context=context))
        yield 100 * typist.top(3), 100 * typist.keys_saved


def rows(inputs):
    for language in LANGUAGES:
        table = {name: list(figures(t, language)) for name, t in texts(inputs, language).items()}
        table["mean"] = np.mean(list(table.values()), axis=0)
        for name, row in table.items():
            yield f"{language} {name}", *(f"{top:.1f} / {saved:.1f}" for top, saved in row)
