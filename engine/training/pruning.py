"""Fits the n-grams into a size by dropping those whose loss changes the model least.

The measure is relative entropy, after Stolcke (1998), in integer grades so that the grades of
all shards can be tallied and one threshold chosen.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..model.file import Arrays
from ..model.packing import entries
from ..sorting import Column
from .counting import OrderCounts
from .smoothing import Smoothing

GRADES = 4096
_GRADES_AN_OCTAVE = 64


class Pruned(NamedTuple):
    """One order of one shard, as `model.ngrams` stores it but with sizes in place of offsets."""

    contexts: Column
    children: Column
    successors: Column
    firsts: Column


def bytes_by_grade(orders: Sequence[OrderCounts], smoothing: Smoothing) -> Column:
    """How much of the file the n-grams of each grade take, with their contexts."""
    # An n-gram takes one number of 4 bytes. A context takes two, and one more if it has children.
    sizes = np.zeros(GRADES, np.int64)
    for counts, grades in zip(orders, _grades(orders, smoothing), strict=True):
        best = np.zeros(len(counts.total), grades.dtype)
        np.maximum.at(best, counts.context, grades)
        sizes += 4 * np.bincount(grades, minlength=GRADES)
        sizes += (8 if counts is orders[-1] else 12) * np.bincount(best, minlength=GRADES)
    return sizes


def least_grade(sizes: Column, budget: int) -> int:
    """The lowest grade such that all from there up fit into so many bytes."""
    return int((sizes[::-1].cumsum() > budget).sum())


def _grades(orders: Sequence[OrderCounts], smoothing: Smoothing) -> list[Column]:
    """For each order, each n-gram's grade: a logarithm of what dropping it would lose."""
    grades = []
    for counts, (own, fallback) in zip(orders, smoothing.probabilities(orders), strict=True):
        loss = counts.met[counts.context] * (own * np.log(own / fallback) - own + fallback)
        octaves = np.log2(np.maximum(loss, 1e-12))
        grades.append((GRADES / 2 + octaves * _GRADES_AN_OCTAVE).clip(0, GRADES - 1).astype(int))
    for n in reversed(range(1, len(orders))):  # an n-gram stays as long as a longer one needs it
        np.maximum.at(grades[n - 1], orders[n].suffix, grades[n])
    return grades


def prune(orders: Sequence[OrderCounts], smoothing: Smoothing, least: int) -> Iterator[Pruned]:
    lower, used_parents = smoothing.unigrams, np.ones(1, bool)
    stages = zip(orders, smoothing.probabilities(orders), _grades(orders, smoothing), strict=True)
    for counts, (own, _), grades in stages:
        kept = np.flatnonzero(grades >= least)
        kept = kept[counts.context[kept].argsort(kind="stable")]
        context, size = counts.context[kept], len(counts.total)
        backoffs = smoothing.backoffs(context, own[kept], lower[counts.suffix[kept]], size)
        successors = np.bincount(context, minlength=size)
        used = successors > 0
        yield Pruned(
            entries(counts.oldest[used], backoffs[used]),
            np.bincount(counts.parent[used], minlength=len(used_parents))[used_parents],
            entries(counts.word[kept], own[kept]),
            successors[used],
        )
        lower, used_parents = own, used


def join(shards: Iterable[Sequence[Pruned]]) -> Arrays:
    arrays: dict[str, Column] = {}
    for n, parts in enumerate(zip(*shards, strict=True), 2):
        whole = Pruned(*map(np.concatenate, zip(*parts, strict=True)))
        children = whole.children if n > 2 else whole.children.sum(keepdims=True)  # one root
        offsets = (np.append(0, sizes.cumsum()) for sizes in (children, whole.firsts))
        whole = whole._replace(**dict(zip(("children", "firsts"), offsets, strict=True)))
        arrays |= {
            f"{part}.{n}": array.astype(np.uint32) for part, array in whole._asdict().items()
        }
    return arrays
