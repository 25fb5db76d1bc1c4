"""The thread for work that no key should wait for.

Predictors and the store serve one thread at a time, so the front end's own thread uses them only
after `wait`.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


class Worker:
    def __init__(self) -> None:
        # Called on the worker's thread, when there may be more or better offers than before.
        self.on_ready: Callable[[], None] = lambda: None
        self._last: Future[object] | None = None
        self._needed: Future[object] | None = None
        self._is_awaited = False

    @property
    def busy(self) -> bool:
        """Whether `wait` could take long."""
        return self._needed is not None and not self._needed.done()

    @property
    def is_idle(self) -> bool:
        return self._last is None or self._last.done()

    def start(self, job: Callable[[], object]) -> None:
        """Work that must be done, such as loading a model or learning."""
        self._last = self._needed = self._thread.submit(job)
        self._last.add_done_callback(lambda _: self.on_ready())

    def start_spare(self, job: Callable[[Callable[[], bool]], bool]) -> None:
        """Work that gives up once the function that it is handed returns True.

        It returns whether it found something to show.
        """

        def run() -> None:
            if not self._is_awaited and job(lambda: self._is_awaited):
                self.on_ready()

        self._last = self._thread.submit(run)

    def wait(self) -> None:
        if self._last:
            last, self._last, self._is_awaited = self._last, None, True
            try:
                last.result()
            finally:
                self._is_awaited = False

    @cached_property
    def _thread(self) -> ThreadPoolExecutor:
        from concurrent.futures import ThreadPoolExecutor  # a single answer needs no thread

        return ThreadPoolExecutor(1)
