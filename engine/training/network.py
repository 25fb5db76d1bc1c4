"""Prepares the text for the context network, and stores what it learnt. Needs no PyTorch."""

from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray

from ..errors import ForetypeError
from ..model.file import Arrays
from ..model.vocabulary import Vocabulary
from ..progress import Progress
from .courses import Checkpoint, draw_passages
from .inheriting import inherit
from .recipe import Recipe
from .stream import Stream
from .units import UnitTable
from .words import Words

_USUAL_PASSES, _USUAL_TOKENS = 3, 60_000_000


def require_torch() -> None:
    if find_spec("torch") is None:
        raise ForetypeError(
            "training a context network needs PyTorch: run `pip install torch`, "
            "or install foretype with its `context` extra"
        )


def train_network(
    stream: Stream, words: Words, recipe: Recipe, checkpoint: Checkpoint | None, progress: Progress
) -> Arrays:
    """What is learnt depends on the text alone, so a checkpoint outlives a change of vocabulary."""
    network = recipe.context
    assert network
    units = UnitTable(stream, recipe)
    weights = inherit(network, units, stream, recipe.seed) if network.start else None
    if network.courses or weights is None:
        from .lstm import Trainer  # imports PyTorch

        usual = min(_USUAL_TOKENS, _USUAL_PASSES * int(stream.counts.sum()))
        courses = [
            draw_passages(stream, units.of_places, tokens, seed)
            for seed, tokens in enumerate(network.courses or [usual], recipe.seed)
        ]
        trainer = Trainer(courses, len(units), network, recipe.seed, weights)
        weights = trainer.train(checkpoint, progress)
    arrays: dict[str, NDArray[np.generic]] = {}
    arrays["network.units"] = units.of_words(Vocabulary(words.arrays))
    for name, values in weights.items():
        arrays |= _quantised(f"network.{name}", values)
    return arrays


def _quantised(name: str, values: NDArray[np.float32]) -> Arrays:
    """A matrix as bytes with a scale for each row; a vector as it is."""
    if values.ndim == 1:
        return {name: values}
    scales = np.abs(values).max(axis=1, keepdims=True).clip(1e-12) / np.float32(127)
    return {name: np.rint(values / scales).astype(np.int8), f"{name}.scales": scales}
