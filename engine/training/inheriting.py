"""Starts a network from an earlier model's, which may be smaller and have other units."""

import numpy as np
from numpy.typing import NDArray

from ..errors import ForetypeError
from ..model.model import Model
from ..text import markers
from .forms import identify_all
from .recipe import NetworkRecipe
from .stream import Stream
from .units import UnitTable

type Parameters = dict[str, NDArray[np.float32]]
_GATES = 4


def inherit(recipe: NetworkRecipe, units: UnitTable, stream: Stream, seed: int) -> Parameters:
    """Weights of the recipe's sizes that predict as the earlier network does."""
    assert recipe.start
    model = Model(recipe.start)
    arrays = model.file.arrays
    if "network.units" not in arrays:
        raise ForetypeError(f"{recipe.start}: this model has no context network to start from")
    weights = {
        name: (arrays[f"network.{name}"] * arrays.get(f"network.{name}.scales", np.float32(1)))
        for name in ("embedding", "input", "recurrence", "gate_bias", "projection", "bias")
    }
    width, hidden = weights["projection"].shape
    if width > recipe.width or hidden > recipe.hidden:
        raise ForetypeError(
            f"{recipe.start}: its network needs a width of {width} and {hidden} hidden cells"
        )
    parents, growth = _parents(model, units, stream)
    weights["embedding"] = weights["embedding"][parents]
    weights["bias"] = weights["bias"][parents] + np.log(growth, dtype=np.float32)
    return _widened(weights, recipe.width, recipe.hidden, np.random.default_rng(seed))


def _parents(
    model: Model, units: UnitTable, stream: Stream
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """For each unit, the earlier one that stood for most of its uses, and their shares' ratio."""
    earlier = model.file.arrays["network.units"]
    masses = stream.masses[: len(units.of_places)]
    old = earlier.take(identify_all(stream.tokens, model.vocabulary))
    pairs, pair_of = np.unique(units.of_places.astype(np.int64) << 16 | old, return_inverse=True)
    pairs = pairs[np.bincount(pair_of, masses).argsort(kind="stable")]
    parents = np.full(len(units), markers.UNKNOWN)
    for pair in pairs.tolist():  # the heaviest comes last
        parents[pair >> 16] = pair & 0xFFFF

    shares = np.bincount(units.of_places, masses, len(units)) / stream.total_mass
    old_shares = np.bincount(earlier, model.vocabulary.frequencies)
    old_shares[markers.UNKNOWN] = masses[old == markers.UNKNOWN].sum() / stream.total_mass
    growth = shares.clip(1e-9) / old_shares[parents].clip(1e-9)
    parents[: markers.FIRST_WORD], growth[: markers.FIRST_WORD] = range(markers.FIRST_WORD), 1
    return parents, growth


def _widened(
    weights: Parameters, width: int, hidden: int, random: np.random.Generator
) -> Parameters:
    """New weights are random, so that they can learn. Those that read the new cells are zero."""
    old_hidden = weights["projection"].shape[1]

    def grown(
        old: NDArray[np.float32], shape: tuple[int, ...], spread: float
    ) -> NDArray[np.float32]:
        new = random.normal(0, spread * old.std(), shape).astype(np.float32)
        new[tuple(map(slice, old.shape))] = old
        return new

    def gates(name: str, columns: int) -> NDArray[np.float32]:
        new = grown(weights[name].reshape(_GATES, old_hidden, -1), (_GATES, hidden, columns), 0.5)
        new[:, :old_hidden, weights[name].size // (_GATES * old_hidden) :] = 0
        return new.reshape(_GATES * hidden, columns)

    return {
        "embedding": grown(weights["embedding"], (len(weights["embedding"]), width), 0.3),
        "input": gates("input", width),
        "recurrence": gates("recurrence", hidden),
        "gate_bias": gates("gate_bias", 1).ravel(),
        "projection": grown(weights["projection"], (width, hidden), 0),
        "bias": weights["bias"],
    }
