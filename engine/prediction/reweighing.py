"""Moves the probabilities of words towards a large model's probabilities of tokens.

Words are grouped by their first token. Where the mixture gives a group B, and the large model
gives its token L, each word of the group is multiplied by (L / B) to the power of the trust in
the model. So one step of the model serves for all the letters of a word.
"""

from collections.abc import Callable

import numpy as np

from ..large.grouping import Grouping
from ..model.packing import Scores
from ..text import markers
from ..text.encoder import Ids
from .chances import Chances

TINY = np.float32(1e-12)
# The share of a word's probability that it keeps in any case. The mixture sees what the large
# model cannot: names far back, behind the cursor, or in a quoted mail.
_KEPT = 0.1
_CHAMPIONS = 24  # so many rare words may stand out because of the large model alone
_COMMON_WORDS = slice(markers.FIRST_WORD, -1)  # their places


def reweighed(
    chances: Chances,
    grouping: Grouping,
    expected: Scores,
    trust: float,
    tokens_of: Callable[[Ids], Ids],
) -> Chances:
    """`expected` is by token. `tokens_of` gives -1 for a word that is to be left as it is."""
    by_place, common_tokens = chances.by_place, grouping.common_tokens[markers.FIRST_WORD :]
    notable, values = chances.notable_words
    notable_tokens = tokens_of(notable)
    plain_rare = max(0.0, by_place.item(-1) - float(values.sum()))

    def surplus(words: Ids, own: Scores) -> Scores:
        """By how much rare words are likelier than their frequency says."""
        return own - plain_rare * grouping.shares.take(words, mode="clip")

    # By token. Rare words are taken by their frequency, unless they stand out.
    mixed = plain_rare * grouping.rare_shares
    np.add.at(mixed, common_tokens, by_place[_COMMON_WORDS])
    np.add.at(mixed, notable_tokens, surplus(notable, values) * (notable_tokens >= 0))
    np.maximum(mixed, TINY, out=mixed)
    ratios = ((expected + TINY) / mixed) ** trust
    scale = (1 - _KEPT) * (mixed @ grouping.starts_word) / ((mixed * ratios) @ grouping.starts_word)

    def of_rare(words: Ids) -> Scores:
        own, tokens = chances.of_rare(words), tokens_of(words)
        is_counted = np.append(notable, np.int32(-1)).take(notable.searchsorted(words)) == words
        groups = np.maximum(mixed.take(tokens) + surplus(words, own) * ~is_counted, own + TINY)
        factors = _KEPT + scale * ((expected.take(tokens) + TINY) / groups) ** trust
        return np.where(tokens < 0, own, own * factors)

    def stand_out(least: float) -> list[int]:
        likely = grouping.champion_shares * ratios
        tokens = np.flatnonzero(likely > least / (plain_rare * scale + TINY))
        best = tokens[np.argsort(-likely[tokens], kind="stable")[:_CHAMPIONS]]
        return [*notable.tolist(), *grouping.champions[best].tolist()]

    revised = by_place.copy()
    revised[_COMMON_WORDS] *= _KEPT + scale * ratios.take(common_tokens)
    revised[-1] = (by_place.sum() - revised[:-1].sum()).clip(0)
    return Chances(chances.common, revised, of_rare, stand_out)
