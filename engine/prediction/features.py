"""The numbers by which the mixture judges how far to trust each piece of evidence.

Changing them means fitting the mixture again.
"""

from collections.abc import Sequence

import numpy as np

from ..model.ngrams import Match
from ..model.packing import Scores
from ..text import markers
from ..text.encoder import Ids


def situation(
    history: Ids, matches: Sequence[Match], confidences: Sequence[float], sizes: Sequence[float]
) -> Scores:
    """How much text there is, how well the n-grams know it, and what the other sources rest on."""
    features = [1.0, history[-1] <= markers.SENTENCE, *(len(matches) > n for n in range(3))]
    features += [matches[-1].backoff ** 0.5 if matches else 1.0, *confidences]
    amounts = np.array([len(history), *sizes], np.float32)
    return np.append(np.array(features, np.float32), _scaled(amounts + 1))


def token_features(tokens: Ids, known: Ids, chances: Sequence[Scores]) -> Scores:
    """(features, tokens): what makes a token near the cursor likely to come again.

    `chances` are each token's frequency, and its probability here by the n-grams and the network.
    """
    size = len(tokens)
    features = np.zeros((16, size), np.float32)
    flags, amounts = features[:7], features[7:]
    for back in range(1, min(4, size)):  # was the same token so far before it as is now?
        flags[back - 1, back:] = tokens[:-back] == tokens[-back]
    flags[3] = flags[0] * flags[1]
    flags[4] = flags[3] * flags[2]
    flags[5], flags[6] = tokens != known, tokens == tokens[-1]

    order = tokens.argsort()
    ranked = tokens[order]
    amounts[0, order] = ranked.searchsorted(ranked, "right") - ranked.searchsorted(ranked)
    amounts[1] = np.arange(size, 0, -1)  # age
    amounts[2:5] = chances
    amounts[2:5] *= 1e4  # which brings their logarithms near 0
    amounts[5], amounts[6] = amounts[2, -1], size
    amounts[7], amounts[8] = 1 + flags[0].sum(), 1 + flags[3].sum()
    amounts[:] = _scaled(amounts)
    return features


def _scaled(amounts: Scores) -> Scores:
    scaled: Scores = np.log(amounts + 1e-5) / 4
    return scaled
