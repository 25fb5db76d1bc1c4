"""Cuts a long stream of work into portions."""

from collections.abc import Callable, Iterable, Iterator


def batches[Item](
    items: Iterable[Item], size_of: Callable[[Item], int], size: int
) -> Iterator[list[Item]]:
    """Runs of items whose sizes add up to at least `size`, but for the last."""
    batch, filled = [], 0
    for item in items:
        batch.append(item)
        if (filled := filled + size_of(item)) >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch
