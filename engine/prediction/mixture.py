"""The one place where the evidence is combined.

P(word) is a weighted mean of the sources' distributions and of one vote for each word near
the cursor. The weights are a softmax: of a linear function of the situation for the sources,
and of a small two-layer function of its features for each token. Their parameters, in
mixture.json, maximise the likelihood of held-out documents (benchmarks/fit_mixture.py).
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..model.packing import Scores
from ..text.markers import FIRST_WORD
from .evidence import Evidence

PARAMETERS = Path(__file__).with_name("mixture.json")


class Parameters(NamedTuple):
    sources: Scores  # (sources, situation features)
    hidden: Scores  # (hidden, token features)
    hidden_bias: Scores  # (hidden, 1)
    votes: Scores  # (hidden,)


@cache
def _parameters(with_network: bool) -> Parameters:
    fitted = json.loads(PARAMETERS.read_bytes())["with network" if with_network else "without"]
    return Parameters(**{name: np.array(values, np.float32) for name, values in fitted.items()})


def mix(evidence: Evidence, size: int) -> Scores:
    """The probability of each of `size` words coming next."""
    fitted = _parameters(evidence.sources.network is not None)
    # Row by row: one large product would start BLAS threads.
    hidden = (fitted.hidden[:, None] @ evidence.token_features)[:, 0] + fitted.hidden_bias
    votes = np.exp(fitted.votes @ np.tanh(hidden)) * (evidence.tokens >= FIRST_WORD)
    weights = np.exp(fitted.sources @ evidence.situation).tolist()
    speaking = [(w, source) for w, source in zip(weights, evidence.sources, strict=True) if source]
    total = float(votes.sum()) + sum(weight for weight, _ in speaking)

    scores = np.zeros(size, np.float32)
    np.add.at(scores, evidence.tokens, votes / total)
    for weight, source in speaking:
        share = source.values * np.float32(weight / total / source.total)
        if source.ids is None:
            scores[: len(share)] += share
        else:
            np.add.at(scores, source.ids, share)
    return scores
