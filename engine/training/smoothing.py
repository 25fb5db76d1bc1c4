"""Turns counts into probabilities. Modified Kneser-Ney is that of Chen and Goodman (1998)."""

from collections.abc import Sequence

import numpy as np

from ..sorting import Column
from ..text.markers import FIRST_WORD, SENTENCE
from .counting import OrderCounts

STUPID_BACKOFF = 0.4  # Brants et al. (2007)
_BY_FREQUENCY, _COMMON = 0.35, 1e-5  # for `lean_on`: the share, and the frequency that caps it
_PLAIN_DISCOUNTS = np.array([0.5, 1.0, 1.5])  # where there is too little text to estimate them


class Smoothing:
    def __init__(
        self, method: str, unigram_counts: Column, unigram_masses: Column, histograms: Column
    ) -> None:
        """`histograms` holds the counts of counts of each order from 2."""
        self.normalised = method != "stupid"
        self._interpolated = method == "kneser-ney"
        first = np.bincount(np.minimum(unigram_counts, 5).astype(int), minlength=6)
        own, *self._discounts = (_discounts(method, row) for row in (first, *histograms))
        self.unigrams = _discounted(unigram_counts, unigram_masses, own) / unigram_masses.sum()
        # What the discounts freed is spread evenly over all that can be predicted.
        spare = max(1 - self.unigrams.sum(), 1e-6)
        self._even_share = spare / len(self.unigrams[SENTENCE:])
        self.unigrams[SENTENCE:] += self._even_share

    def lean_on(self, frequencies: Column) -> None:
        """Give a share of the unigrams to words by their frequency, which the long tail has too.

        Common words are capped, for their unigrams tell how freely they combine, not how often.
        """
        capped = np.minimum(frequencies, _COMMON)
        capped[:FIRST_WORD] = 0
        own = self.unigrams - self._even_share
        own *= (1 - _BY_FREQUENCY) / own.clip(0).sum()
        self.unigrams = own.clip(1e-12) + capped * (_BY_FREQUENCY / capped.sum())
        self.unigrams[:SENTENCE] = 0

    def probabilities(self, orders: Sequence[OrderCounts]) -> list[tuple[Column, Column]]:
        """For each order: P(word | context), and what backing off would give in its place."""
        results, lower = [], self.unigrams
        for counts, discounts in zip(orders, self._discounts, strict=True):
            own = _discounted(counts.count, counts.mass, discounts) / counts.total[counts.context]
            freed = (counts.by_count * discounts).sum(axis=1) / counts.total
            weight = freed[counts.context] if self.normalised else STUPID_BACKOFF
            fallback = weight * lower[counts.suffix]
            lower = own + fallback if self._interpolated else own
            results.append((lower, fallback))
        return results

    def backoffs(self, context: Column, stored: Column, lower: Column, size: int) -> Column:
        """The weight that makes each context sum to 1, given the n-grams that are stored.

        `lower` is the probability of each one's suffix.
        """
        if not self.normalised:
            return np.full(size, STUPID_BACKOFF)
        left, left_below = (1 - np.bincount(context, values, size) for values in (stored, lower))
        return np.maximum(left, 1e-9) / np.maximum(left_below, 1e-9)


def _discounts(method: str, histogram: Column) -> Column:
    """What is taken from a count of 1, of 2, and of 3 or more."""
    if method == "stupid":
        return np.zeros(3)
    n = histogram[1:5].astype(float)
    if not n.all():
        return _PLAIN_DISCOUNTS if method == "kneser-ney" else _PLAIN_DISCOUNTS[[0, 0, 0]]
    single = n[0] / (n[0] + 2 * n[1])
    if method == "absolute":
        return np.full(3, single)
    counts = np.arange(1, 4)
    discounts: Column = counts - (counts + 1) * single * n[1:] / n[:-1]
    return discounts if (discounts > 0).all() else _PLAIN_DISCOUNTS


def _discounted(count: Column, mass: Column, discounts: Column) -> Column:
    taken = discounts[np.clip(count, 1, 3).astype(int) - 1]
    discounted: Column = mass * (1 - taken / np.maximum(count, 1))
    return discounted
