"""Takes the shards through counting, smoothing and pruning to the model's n-gram arrays."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext

import numpy as np

from ..corpus.parallel import cores, threaded
from ..model.file import Arrays
from ..model.packing import codes
from ..progress import Progress
from . import pruning
from .counting import OrderCounts, ShardCounts, count_shard
from .recipe import Recipe
from .shards import Shards
from .smoothing import Smoothing
from .spool import Spool, Spooled

_BYTES_A_ROW = 100  # at the peak of counting a shard
_LARGE_CORPUS = 3_000_000  # tokens, from which an n-gram met once has no chance of a place


class Estimation:
    """Counts when it is made; `arrays` then fits the counts into a size."""

    def __init__(
        self, shards: Shards, recipe: Recipe, spool: Spool, memory: int, progress: Progress
    ) -> None:
        self._shards, self._spool, self._progress = shards, spool, progress
        self._counted: list[list[list[Spooled]]] = []
        length = sum(map(shards.size, range(len(shards))))
        large = length > max(_LARGE_CORPUS, recipe.size // 8)
        least_counts = recipe.least_counts or [1 + large] * (recipe.order - 1)
        one_at_a_time = threading.Lock()

        def count(shard: int) -> ShardCounts:
            too_big_to_share = shards.size(shard) * _BYTES_A_ROW * cores() > memory
            with one_at_a_time if too_big_to_share else nullcontext():
                return count_shard(
                    shards.rows(shard), least_counts, recipe.smoothing == "kneser-ney"
                )

        counts, masses = np.zeros((2, shards.words))
        histograms = np.zeros((recipe.order - 1, 6), np.int64)
        for result in self._each_shard("Counting", count):
            self._counted.append([list(map(spool.put, order)) for order in result.orders])
            histograms += result.counts_of_counts
            words, count_shares, mass_shares = result.unigrams
            np.add.at(counts, words, count_shares.astype(float))
            np.add.at(masses, words, mass_shares.astype(float))
        self.smoothing = Smoothing(recipe.smoothing, counts, masses, histograms)

    def arrays(self, budget: int) -> Arrays:
        """The best n-grams that fit in `budget` bytes, beside the unigrams."""
        sizes = np.zeros(pruning.GRADES, np.int64)
        for part in self._each_shard(
            "Smoothing", lambda shard: pruning.bytes_by_grade(self._orders(shard), self.smoothing)
        ):
            sizes += part
        least = pruning.least_grade(sizes, budget)
        pruned = self._each_shard(
            "Pruning", lambda shard: list(pruning.prune(self._orders(shard), self.smoothing, least))
        )
        return {"unigrams": codes(self.smoothing.unigrams), **pruning.join(pruned)}

    def _orders(self, shard: int) -> Sequence[OrderCounts]:
        return [OrderCounts(*map(self._spool.get, order)) for order in self._counted[shard]]

    def _each_shard[Result](self, stage: str, work: Callable[[int], Result]) -> Iterator[Result]:
        for done, result in enumerate(threaded(work, range(len(self._shards))), 1):
            self._progress.update(stage, done, len(self._shards))
            yield result
