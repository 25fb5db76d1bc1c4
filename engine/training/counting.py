"""Counts the n-grams of every order in one shard.

Weights enter as mass: an occurrence has that of its source. With all weights 1, mass is count.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..sorting import Column, changes, ranks, running_index
from .shards import NOTHING, ShardRows


class Distinct(NamedTuple):
    """All the distinct n-grams of one order, sorted by suffix. Each field has an entry for each.

    Those whose oldest word is NOTHING stand in for shorter ones at a sentence's start.
    """

    word: Column  # the last, which the others predict
    oldest: Column
    suffix: Column  # its index in the order below; for a bigram, its word
    count: Column  # type: ignore[assignment]  # of occurrences, or of the distinct words before it
    mass: Column  # of that count
    occurrences: Column
    met: Column  # the mass of its occurrences


class OrderCounts(NamedTuple):
    """The n-grams of one order that are common enough to store, and their contexts."""

    # One entry an n-gram, as in `Distinct`.
    word: Column
    context: Column  # an index into the fields further down
    suffix: Column
    count: Column  # type: ignore[assignment]
    mass: Column
    # One entry a context, sorted by parent, then oldest word. Sums cover the rare n-grams too.
    oldest: Column
    parent: Column  # the index of the context without its oldest word; 0 for a single word
    total: Column  # the mass of its n-grams
    met: Column  # the mass of its occurrences
    by_count: Column  # (contexts, 3): summed mean weights of n-grams counted once, twice, and more


class ShardCounts(NamedTuple):
    orders: list[OrderCounts]  # from bigrams up
    counts_of_counts: Column  # (orders, 6): how many n-grams have a count of 0 to 4, and more
    unigrams: tuple[Column, Column, Column]  # words, with a count and a mass to add to each


class _Choice(NamedTuple):
    """Which distinct n-grams of an order are stored. The order above refers to them by this."""

    context: Column  # by n-gram: the index of its context among all the contexts
    is_kept: Column  # by n-gram
    kept_index: Column  # by n-gram: its index among those that are kept
    context_index: Column  # by context: its index among those that have a kept n-gram


def count_shard(rows: ShardRows, least_counts: Sequence[int], continuations: bool) -> ShardCounts:
    """With `continuations`, as in Kneser-Ney, lower orders count the distinct words before."""
    waiting = count_distinct(rows, continuations)
    del rows  # the commonest word's shard is large, so each step frees its input
    unigrams = (waiting[0].word, *_passed_down(waiting[0], continuations))
    orders, histograms, choice = [], [], None
    for least in least_counts:
        ngrams = waiting.pop(0)
        is_real = ngrams.oldest != NOTHING
        histograms.append(np.bincount(_clipped(ngrams.count, 5) * is_real, minlength=6))
        counts, choice = _chosen(ngrams, is_real & (ngrams.occurrences >= least), choice)
        orders.append(counts)
    return ShardCounts(orders, np.array(histograms), unigrams)


def _chosen(ngrams: Distinct, wanted: Column, below: _Choice | None) -> tuple[OrderCounts, _Choice]:
    """The wanted n-grams whose suffix is stored too. `below` is None for bigrams."""
    parent = below.context.take(ngrams.suffix) if below else np.zeros_like(ngrams.word)
    context, examples = ranks([parent, ngrams.oldest])
    is_kept = wanted & below.is_kept.take(ngrams.suffix) if below else wanted
    kept, size = np.flatnonzero(is_kept), len(examples)
    is_used = np.zeros(size, bool)  # by context
    is_used[context[kept]] = True
    examples = examples[is_used]  # an n-gram of each context that is stored

    choice = _Choice(context, is_kept, running_index(is_kept), running_index(is_used))
    classes = context * 3 + (_clipped(ngrams.count, 3) - 1)
    counts = OrderCounts(
        word=ngrams.word[kept],
        context=choice.context_index.take(context[kept]),
        suffix=below.kept_index.take(ngrams.suffix[kept]) if below else ngrams.word[kept],
        count=ngrams.count[kept],
        mass=ngrams.mass[kept],
        oldest=ngrams.oldest[examples],
        parent=below.context_index.take(parent[examples]) if below else parent[examples],
        total=_sums(context, ngrams.mass, size)[is_used],
        met=_sums(context, ngrams.met, size)[is_used],
        by_count=_sums(classes, ngrams.mass / ngrams.count, 3 * size).reshape(-1, 3)[is_used],
    )
    return counts, choice


def count_distinct(rows: ShardRows, continuations: bool) -> list[Distinct]:
    """From bigrams up. The rows' order makes the n-grams that share a suffix neighbours.

    So each order comes from the one above, by dropping the oldest word and adding up equal rows.
    """
    words, orders = rows.words, list[Distinct]()
    count, mass = rows.counts, rows.counts * rows.weights
    occurrences, met = count, mass
    is_first = changes(words)
    group = running_index(is_first)
    while True:
        firsts = np.flatnonzero(is_first)
        words = [column.take(firsts) for column in words]
        if orders and continuations:
            count, mass = (_sums(group, values, len(firsts)) for values in (count, mass))
            occurrences, met = (_sums(group, values, len(firsts)) for values in (occurrences, met))
        else:
            count, mass = occurrences, met = [_sums(group, v, len(firsts)) for v in (count, mass)]
        if len(words) == 2:
            return [Distinct(words[1], words[0], words[1], count, mass, occurrences, met), *orders]
        oldest = words.pop()
        is_first = changes(words)
        group = running_index(is_first)
        orders.insert(0, Distinct(words[1], oldest, group, count, mass, occurrences, met))
        count, mass = _passed_down(orders[0], continuations)


def _passed_down(ngrams: Distinct, continuations: bool) -> tuple[Column, Column]:
    """The count and mass that each n-gram gives its suffix.

    Nothing precedes the start of a sentence, so n-grams that begin there keep their counts.
    """
    if not continuations:
        return ngrams.count, ngrams.mass
    count = np.where(ngrams.oldest == NOTHING, ngrams.count, np.float32(1))
    return count, ngrams.mass / ngrams.count * count


def _sums(group: Column, values: Column, size: int) -> Column:
    return np.bincount(group, values, size).astype(np.float32)


def _clipped(counts: Column, most: int) -> Column:
    return np.minimum(counts, most).astype(np.int32)
