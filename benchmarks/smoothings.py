"""English models without a context network, each differing from the first in one setting."""

import tempfile
from dataclasses import replace
from pathlib import Path

from measuring import texts

from foretype.engine.analysis.evaluation import evaluate
from foretype.engine.training.recipe import Recipe
from foretype.engine.training.train import train

HEADINGS = ("Smoothing", "Order", "Size", "Perplexity", "Unknown", "Top 3", "Keys saved")
BASE = Recipe("en", vocabulary=50_000, sample=0.25, size=10_000_000)
CHANGES = [
    {},
    *({"smoothing": smoothing} for smoothing in ("absolute", "stupid")),
    *({"order": order} for order in (2, 3, 5)),
    *({"size": size} for size in (2_500_000, 20_000_000)),
]


def rows(inputs):
    documents = [document for text in texts(inputs, "en").values() for document in text]
    for change in CHANGES:
        recipe = replace(BASE, **change)
        with tempfile.TemporaryDirectory() as folder:
            train([inputs.corpus / "en"], recipe, model := Path(folder) / "model")
            result = evaluate(model, documents)
        yield (
            *(recipe.smoothing, str(recipe.order), f"{result.size / 1e6:.1f} MB"),
            f"{result.perplexity:.0f}" if result.perplexity else "none",
            *(f"{share:.1%}" for share in (result.unknown_rate, result.top3, result.keys_saved)),
        )
