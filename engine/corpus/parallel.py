"""Work on several cores, with results in order and few of them waiting."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor


def cores() -> int:
    """Beyond four workers, the one reader is the limit and memory is all that grows."""
    return min(4, os.process_cpu_count() or 1)


def threaded[Job, Result](work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """For array work, during which NumPy lets other threads run."""
    with ThreadPoolExecutor(cores()) as pool:
        yield from pool.map(work, jobs, buffersize=2 * cores())
