"""Work in several processes, which end with their parent and leave Ctrl-C to it."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait
from typing import Any

from ..errors import ForetypeError
from ..unix import block_interrupts
from .parallel import Job, Result, cores, in_order

_work: Callable[[Any], Any]  # in each child


def in_processes(
    work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int = 0
) -> Iterator[Result]:
    """Like `map`. Each process gets one copy of `work`, which can so keep a state between jobs.

    While the caller is busy with a result, at least `ahead` further jobs are done.
    """
    spawn = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
    pool = ProcessPoolExecutor(cores(), spawn, _start_child, (work,))
    try:
        with ThreadPoolExecutor(1) as starter:
            starter.submit(_launch, pool).result()
        yield from in_order(pool, _do, jobs, max(ahead, 3 * cores()))
    except BrokenProcessPool:
        raise ForetypeError("a helping process was killed; is memory short?") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _launch(pool: ProcessPoolExecutor) -> None:
    """Ctrl-C can't interrupt this thread, nor what it starts."""
    block_interrupts()
    for _ in range(cores()):
        pool.submit(int)


def _start_child(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def _do(job: Any) -> Any:
    return _work(job)
