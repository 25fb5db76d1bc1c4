"""The one place where the evidence is combined.

P(word) is a weighted mean of the sources' expectations and of their votes. One judge weighs all
the expectations by the features of the situation. Each source of votes has a judge of its own,
which also sees a vote's traits. `training.mixture` fits the judges, and mixture.json holds them.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..model.common import Common
from ..model.scores import mass
from .chances import Chances, blend, listed
from .judge import Judge, Names
from .sources.source import Evidence, Expectation, Votes

PARAMETERS = Path(__file__).with_name("mixture.json")
EXPECTATIONS = "expectations"  # the name of their judge
NO_TRAITS = np.zeros((0, 1), np.float32)


def mix(evidence: Evidence, common: Common) -> Chances:
    """The probability of each word coming next."""
    return blend([*weigh(evidence, common).values()])


def weigh(evidence: Evidence, common: Common) -> dict[str, tuple[float, Chances]]:
    """By source: its weight, and its chances."""
    kind, features = kind_of(evidence), situation(evidence)
    values = np.array([*features.values()], np.float32)[:, None]
    expected = {name: e.chances for name, e in evidence.items() if isinstance(e, Expectation)}
    judge = _judge(kind, EXPECTATIONS, tuple(features), (), tuple(expected))
    weights = judge.layers(values, NO_TRAITS, 1)[-1].ravel().tolist()
    parts = {name: (weight, expected[name]) for name, weight in zip(expected, weights, strict=True)}
    for name, votes in evidence.items():
        if isinstance(votes, Votes):
            judge = _judge(kind, name, tuple(features), votes.trait_names, (name,))
            strengths = judge.layers(values, votes.traits, len(votes.words))[-1][0]
            weights.append(weight := mass(strengths))
            parts[name] = weight, listed(common, votes.words, strengths / weight)
    total = sum(weights)
    return {name: (weight / total, chances) for name, (weight, chances) in parts.items()}


def kind_of(evidence: Evidence) -> str:
    """Each kind has judges of its own."""
    return "with network" if "network" in evidence else "without"


def situation(evidence: Evidence) -> dict[str, float]:
    """The features of all sources. One that is missing counts as 0."""
    features = {"bias": 1.0}
    for said in evidence.values():
        features |= said.features
    return features


@cache
def _parameters() -> dict[str, Any]:
    return dict(json.loads(PARAMETERS.read_bytes()))


@cache
def _judge(kind: str, name: str, *names: tuple[str, ...]) -> Judge:
    return Judge.from_named(_parameters()[kind][name], Names(*names))
