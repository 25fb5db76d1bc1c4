"""How a text's words are distributed. All of this takes their counts in descending order."""

from dataclasses import dataclass

import numpy as np

from ..sorting import Column

_SHARES = (0.5, 0.9)
_LEAST_COUNTS = (1, 2, 3, 5, 10, 20, 50, 100)
_POINTS = 80


@dataclass(frozen=True)
class Rank:
    rank: int
    count: int  # of the word at this rank
    coverage: float  # the share of the text that the words up to it make


@dataclass(frozen=True)
class Cut:
    """What is kept if rarer words than `least_count` are dropped."""

    least_count: int
    words: int
    vocabulary_share: float
    token_share: float


@dataclass(frozen=True)
class Coverage:
    words_for_half: int
    words_for_nine_tenths: int
    curve: list[Rank]  # at ranks that are evenly spaced on a logarithmic scale
    cuts: list[Cut]


def measure_coverage(counts: Column) -> Coverage:
    if not len(counts):
        return Coverage(0, 0, [], [])
    covered = np.append(0, counts.cumsum()) / counts.sum()  # by the number of words
    half, nine_tenths = covered.searchsorted(_SHARES).tolist()
    ranks = np.unique(np.geomspace(1, len(counts), _POINTS).round().astype(int)).tolist()
    kept = {least: int(np.count_nonzero(counts >= least)) for least in _LEAST_COUNTS}
    return Coverage(
        half,
        nine_tenths,
        [Rank(rank, int(counts[rank - 1]), float(covered[rank])) for rank in ranks],
        [Cut(least, n, n / len(counts), float(covered[n])) for least, n in kept.items()],
    )
