"""Counts the n-grams of every order in one shard.

Weights enter as mass: an occurrence has that of its source. With all weights 1, mass is count.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..sorting import Column, changes, row_order
from .shards import NOTHING, ShardRows


class Counts(NamedTuple):
    """The n-grams of one order that are common enough to store, and their contexts."""

    # One entry an n-gram.
    word: Column
    context: Column
    suffix: Column  # among the n-grams of the order below; for a bigram, its word
    count: Column  # type: ignore[assignment]
    mass: Column
    # One entry a context, sorted by parent, then oldest word. Sums cover the rare n-grams too.
    oldest: Column
    parent: Column  # the context without its oldest word; 0 for a single word
    total: Column  # mass
    met: Column  # mass of its occurrences, even where n-grams count continuations
    by_count: Column  # (contexts, 3): mean weights of n-grams counted once, twice, and more


class ShardCounts(NamedTuple):
    orders: list[Counts]  # from bigrams up
    counts_of_counts: Column  # (orders, 6): how many n-grams have a count of 0 to 4, and more
    unigrams: tuple[Column, Column, Column]  # words, with a count and a mass to add to each


class Distinct(NamedTuple):
    """The distinct n-grams of one order. Those with NOTHING in them stand in for shorter ones."""

    word: Column
    oldest: Column
    suffix: Column
    count: Column  # type: ignore[assignment]
    mass: Column
    occurrences: Column
    met: Column


def count_shard(rows: ShardRows, least_counts: Sequence[int], continuations: bool) -> ShardCounts:
    """With `continuations`, as in Kneser-Ney, lower orders count the distinct words before."""
    levels = count_levels(rows, continuations)
    del rows
    unigrams = (levels[0].word, *_passed_down(levels[0], continuations))
    orders, histograms = [], []
    context = kept = place = context_place = np.zeros(0, np.int32)
    for n, least in enumerate(least_counts, 2):
        level = levels.pop(0)
        real = level.oldest != NOTHING
        histograms.append(np.bincount(_clipped(level.count, 5) * real, minlength=6))

        parent = context.take(level.suffix) if n > 2 else np.zeros_like(level.word)
        context, example = _rank(parent, level.oldest)
        wanted = real & (level.occurrences >= least)
        kept = wanted & kept.take(level.suffix) if n > 2 else wanted
        at = np.flatnonzero(kept)
        used = np.zeros(len(example), bool)
        used[context[at]] = True
        example = example[used]

        classes = context * 3 + (_clipped(level.count, 3) - 1)
        by_count = _sums(classes, level.mass / level.count, 3 * len(used)).reshape(-1, 3)
        parents = context_place.take(parent[example]) if n > 2 else parent[example]
        suffixes = place.take(level.suffix[at]) if n > 2 else level.word[at]
        place, context_place = _places(kept), _places(used)
        orders.append(
            Counts(
                *(level.word[at], context_place.take(context[at]), suffixes),
                *(level.count[at], level.mass[at], level.oldest[example], parents),
                _sums(context, level.mass, len(used))[used],
                _sums(context, level.met, len(used))[used],
                by_count[used],
            )
        )
    return ShardCounts(orders, np.array(histograms), unigrams)


def count_levels(rows: ShardRows, continuations: bool) -> list[Distinct]:
    """From bigrams up. The rows' order makes the n-grams that share a suffix neighbours."""
    words, levels = rows.words, list[Distinct]()
    count, mass = rows.counts, rows.counts * rows.weights
    occurrences, met = count, mass
    is_first = changes(words)
    group = _places(is_first)
    while True:
        firsts = np.flatnonzero(is_first)
        words = [column.take(firsts) for column in words]
        if levels and continuations:
            count, mass = (_sums(group, values, len(firsts)) for values in (count, mass))
            occurrences, met = (_sums(group, values, len(firsts)) for values in (occurrences, met))
        else:
            count, mass = occurrences, met = [_sums(group, v, len(firsts)) for v in (count, mass)]
        if len(words) == 2:
            return [Distinct(words[1], words[0], words[1], count, mass, occurrences, met), *levels]
        oldest = words.pop()
        is_first = changes(words)
        group = _places(is_first)
        levels.insert(0, Distinct(words[1], oldest, group, count, mass, occurrences, met))
        count, mass = _passed_down(levels[0], continuations)


def _passed_down(level: Distinct, continuations: bool) -> tuple[Column, Column]:
    """The count and mass that each n-gram gives its suffix.

    Nothing precedes the start of a sentence, so n-grams that begin there keep their counts.
    """
    if not continuations:
        return level.count, level.mass
    count = np.where(level.oldest == NOTHING, level.count, np.float32(1))
    return count, level.mass / level.count * count


def _rank(parent: Column, word: Column) -> tuple[Column, Column]:
    """Number the distinct pairs in sorted order: each row's number, and a row for each number."""
    order = row_order([parent, word])
    is_first = changes([parent.take(order), word.take(order)])
    numbers = np.empty(len(order), np.int32)
    numbers[order] = _places(is_first)
    return numbers, order[is_first]


def _places(chosen: Column) -> Column:
    """The index of each chosen row among the chosen; other rows get that of the last before."""
    places = chosen.cumsum(dtype=np.int32)
    places -= 1
    return places


def _sums(group: Column, values: Column, size: int) -> Column:
    return np.bincount(group, values, size).astype(np.float32)


def _clipped(counts: Column, most: int) -> Column:
    return np.minimum(counts, most).astype(np.int32)
