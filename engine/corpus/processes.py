"""Work in several processes, which end with their parent and leave Ctrl-C to it."""

import atexit
import gc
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
from .parallel import cores

_work: Callable[[Any], Any]  # in each child


def in_processes[Job, Result](
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int = 0, ahead: int = 0
) -> Iterator[Result]:
    """Like `map`. Each process gets one copy of `work`, which may keep a state between jobs.

    By default there is a process for each core, and each may be three jobs `ahead` of the caller.
    """
    processes = processes or cores()
    spawn = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
    pool = ProcessPoolExecutor(processes, spawn, _start_child, (work, gc.get_threshold()))
    try:
        with ThreadPoolExecutor(1) as starter:
            starter.submit(_launch, pool, processes).result()
        yield from pool.map(_do, jobs, buffersize=ahead or 3 * processes)
    except BrokenProcessPool:
        raise ForetypeError("a helping process was killed; is memory short?") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _launch(pool: ProcessPoolExecutor, processes: int) -> None:
    """Starts all the processes now, from a thread that blocks Ctrl-C. They inherit that."""
    block_interrupts()
    for _ in range(processes):
        pool.submit(int)


def _start_child(work: Callable[[Any], Any], gc_threshold: tuple[int, int, int]) -> None:
    global _work
    _work = work
    gc.set_threshold(*gc_threshold)  # as the program has set it for the parent
    atexit.register(os._exit, 0)  # or the parent would wait while millions of objects are freed
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def _do(job: Any) -> Any:
    return _work(job)
