"""foretype's words, grouped by the large model's token with which each begins."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.model import Model
from ..model.packing import Scores
from ..text import markers
from ..text.encoder import Ids


class Grouping(NamedTuple):
    tokens: Ids  # by word
    shares: Scores  # by word: its part of all rare words; a last 0 stands for words beyond
    common_tokens: NDArray[np.intp]  # by the place of a common word
    # These are by token.
    starts_word: Scores  # 1 if any word starts with it, else 0
    rare_shares: Scores  # the sum of those shares
    champions: Ids  # the commonest rare word that starts with it
    champion_shares: Scores


def group(model: Model, tokens: Ids, size: int) -> Grouping:
    """`size` is the number of tokens that the large model has."""
    common = model.common
    words = np.arange(markers.FIRST_WORD, len(tokens), dtype=np.int32)
    rare = words[common.places(words) == common.rare_place]
    shares, rare_tokens = common.shares(rare), tokens[rare]
    champions, champion_shares = np.zeros(size, np.int32), np.zeros(size, np.float32)
    np.maximum.at(champion_shares, rare_tokens, shares)
    leads = shares == champion_shares[rare_tokens]
    champions[rare_tokens[leads]] = rare[leads]
    by_word = np.zeros(len(tokens) + 1, np.float32)
    by_word[rare] = shares
    return Grouping(
        tokens,
        by_word,
        tokens[common.ids].astype(np.intp),
        (np.bincount(tokens[words], minlength=size) > 0).astype(np.float32),
        np.bincount(rare_tokens, shares, size).astype(np.float32),
        champions,
        champion_shares,
    )
