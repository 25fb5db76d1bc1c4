"""Work in portions of bounded size."""

from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

Item = TypeVar("Item", bound=Sized)


def batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """Runs of items whose lengths add up to about `size`."""
    batch, filled = [], 0
    for item in items:
        batch.append(item)
        if (filled := filled + len(item)) >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch
