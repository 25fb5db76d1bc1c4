"""The small network that turns features into weights. Mixing and fitting both run this code."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..model.packing import Scores

UNFITTED = -4.0  # a new source gets a few per cent until the mixture is fitted again


class Names(NamedTuple):
    features: Sequence[str]  # of the situation
    traits: Sequence[str]  # of a vote
    outputs: Sequence[str]  # the sources that get a weight


class Judge(NamedTuple):
    features: Scores  # (first layer, features)
    traits: Scores  # (first layer, traits)
    middle: Scores  # (second layer, first layer)
    middle_bias: Scores  # (second layer, 1)
    outputs: Scores  # (outputs, second layer)
    output_bias: Scores  # (outputs, 1)

    def layers(
        self, situations: Scores, traits: Scores, counts: int | NDArray[np.intp]
    ) -> tuple[Scores, Scores, Scores]:
        """The first layer, the second and the weights, each with a column for each of `traits`.

        `situations` is (features, places), and `counts` says how many columns each place has.
        """
        first = self.features.dot(situations).repeat(counts, 1)
        if len(traits):
            first += self.traits.dot(traits)
        np.tanh(first, out=first)
        second = np.tanh(self.middle.dot(first) + self.middle_bias)
        return first, second, np.exp(self.outputs.dot(second) + self.output_bias)

    def named(self, names: Names) -> dict[str, Any]:
        """As mixture.json holds it. A bias comes first in its row."""
        middle = np.hstack([self.middle_bias, self.middle])
        outputs = np.hstack([self.output_bias, self.outputs])
        rows = [
            a.astype(float).round(3).tolist() for a in (self.features.T, self.traits.T, outputs)
        ]
        tables = {
            field: dict(zip(keys, values, strict=True))
            for field, keys, values in zip(names._fields, names, rows, strict=True)
        }
        return tables | {"middle": middle.astype(float).round(3).tolist()}

    @classmethod
    def from_named(cls, named: Mapping[str, Any], names: Names) -> Self:
        """Features and traits that were not fitted have no say."""
        middle = np.array(named["middle"], np.float32)
        silent, unfitted = [0.0] * (middle.shape[1] - 1), [UNFITTED] + [0.0] * len(middle)

        def table(field: str, default: list[float]) -> Scores:
            rows = [named[field].get(name, default) for name in getattr(names, field)]
            return np.array(rows, np.float32).reshape(-1, len(default))

        outputs = table("outputs", unfitted)
        inputs = table("features", silent).T, table("traits", silent).T
        parts = *inputs, middle[:, 1:], middle[:, :1], outputs[:, 1:], outputs[:, :1]
        return cls(*map(np.ascontiguousarray, parts))
