"""Work on several cores, with results in order and few of them waiting."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    """Beyond four workers, the one reader is the limit and memory is all that grows."""
    return min(4, os.cpu_count() or 1)


def in_order(
    pool: Executor, work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int
) -> Iterator[Result]:
    """Like `pool.map`, which would take in all the jobs at once. Closes the pool."""
    waiting: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            waiting.append(pool.submit(work, job))
            if len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def threaded(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """For array work, during which NumPy lets other threads run."""
    return in_order(ThreadPoolExecutor(cores()), work, jobs, ahead=2 * cores())
