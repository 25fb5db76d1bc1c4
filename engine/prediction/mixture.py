"""The one place where the evidence is combined.

P(word) is a weighted mean of the sources' expectations and of their votes. The weights are a
softmax: of a linear function of all the features for an expectation, and of a small two-layer
function of its own features for a vote. The parameters, in mixture.json, are keyed by the names
of sources and features; `training.mixture` fits them.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..model.common import Common
from ..model.packing import Scores
from .chances import Chances, blend, listed
from .sources.source import Evidence, Expectation, Votes

PARAMETERS = Path(__file__).with_name("mixture.json")
UNFITTED = {"bias": -4.0}  # a new source gets about 2 % until the mixture is fitted again


def mix(evidence: Evidence, common: Common) -> Chances:
    """The probability of each word coming next."""
    kind = "with network" if "network" in evidence else "without"
    features = situation(evidence)
    expected = {name: e.chances for name, e in evidence.items() if isinstance(e, Expectation)}
    values = np.array([*features.values()], np.float32)
    strengths = _weights(kind, tuple(expected), tuple(features)) @ values
    parts = list(zip(np.exp(strengths).tolist(), expected.values(), strict=True))
    total = sum(weight for weight, _ in parts)
    for name, votes in evidence.items():
        if isinstance(votes, Votes) and len(votes.words):
            hidden, bias, output = _layers(kind, name, votes.names)
            weights = np.exp(output @ np.tanh(hidden @ votes.features + bias))
            parts.append((1.0, listed(common, votes.words, weights)))
            total += float(weights.sum())
    return blend([(weight / total, chances) for weight, chances in parts])


def situation(evidence: Evidence) -> dict[str, float]:
    """The features by which expectations are weighed. One that is missing counts as 0."""
    features = {"bias": 1.0}
    for expectation in evidence.values():
        if isinstance(expectation, Expectation):
            features |= expectation.features
    return features


@cache
def _parameters() -> dict[str, Any]:
    return dict(json.loads(PARAMETERS.read_bytes()))


@cache
def _weights(kind: str, sources: tuple[str, ...], features: tuple[str, ...]) -> Scores:
    """(sources, features)"""
    fitted = [_parameters()[kind]["weights"].get(source, UNFITTED) for source in sources]
    return np.array([[row.get(name, 0) for name in features] for row in fitted], np.float32)


@cache
def _layers(kind: str, source: str, features: tuple[str, ...]) -> tuple[Scores, Scores, Scores]:
    """(hidden, features), (hidden, 1) and (hidden,)"""
    fitted = _parameters()[kind]["votes"][source]
    output = np.array(fitted["output"], np.float32)
    columns = [fitted["hidden"].get(name, 0 * output) for name in ("bias", *features)]
    hidden = np.array(columns, np.float32).T
    return hidden[:, 1:].copy(), hidden[:, :1], output
