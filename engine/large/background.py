"""A large model that no key waits for.

It runs in a process of its own. So loading it holds up none of our threads, and if it crashes or
is killed for want of memory, the text is not in danger.
"""

import os
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from .queries import Groupings, NextToken, Query, next_token
from .shelf import Prepared

if TYPE_CHECKING:
    from subprocess import Popen

_KEPT = 24  # answers, of up to 1 MB each
_GLANCE = 0.001  # seconds between looks at whether a wait is to end
_STOPPED = "its process has ended, perhaps for want of memory"


class Background:
    """The process starts with the first query. One thread at a time may ask."""

    def __init__(self, prepared: Prepared, on_ready: Callable[[], None]) -> None:
        """`on_ready` is called, on another thread, when `version` or `trouble` has changed."""
        self.name, self.weights = prepared.label.name, prepared.label.weights
        self.version = 0
        self.trouble: str | None = None  # why there will be no more answers
        self._folder, self._on_ready = prepared.folder, on_ready
        self._interrupted: Callable[[], bool] = lambda: True
        self._changed = threading.Condition()  # guards all that follows
        self._answers: dict[Query[Any], Any] = {}  # the last used at the end
        self._wishes: list[Query[Any]] = []  # to be answered, the most urgent first
        self._missed: deque[Query[Any]] = deque(maxlen=_KEPT)  # asked before they were answered
        self._process: Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._work, daemon=True)

    def ask[Answer](self, query: Query[Answer]) -> Answer | None:
        with self._changed:
            if query not in self._answers:
                self._wish([query, *self._wishes])
            while not (query in self._answers or self.trouble or self._interrupted()):
                self._changed.wait(_GLANCE)
            answer: Answer | None = self._recall(query)
            if answer is None and query not in self._missed:
                self._missed.append(query)
            return answer

    @contextmanager
    def awaited(self, interrupted: Callable[[], bool]) -> Iterator[None]:
        """Within this block, `ask` waits for its answer, or until `interrupted` is true."""
        outer, self._interrupted = self._interrupted, interrupted
        try:
            yield
        finally:
            self._interrupted = outer

    def foresee(self, texts: Iterable[str], language: str) -> None:
        """Work on what follows these texts, in their order, and no longer on other places."""
        queries = [next_token(text, language) for text in texts]
        with self._changed:
            for query in queries:
                self._recall(query)
            self._wish([*(q for q in self._wishes if not isinstance(q, NextToken)), *queries])

    def close(self) -> None:
        self._stop("it was closed")

    def _recall(self, query: Query[Any]) -> Any:
        """The answer, or None. It moves to the end, and so is kept for longer."""
        if query in self._answers:
            self._answers[query] = self._answers.pop(query)
        return self._answers.get(query)

    def _wish(self, queries: list[Query[Any]]) -> None:
        if not self.trouble:
            self._wishes = [q for q in dict.fromkeys(queries) if q not in self._answers]
            self._changed.notify_all()
            if self._wishes and self._thread.ident is None:
                self._thread.start()

    def _work(self) -> None:
        try:
            with self._start() as process:
                assert process.stdin and process.stdout
                while query := self._next_wish():
                    pickle.dump(query, process.stdin)
                    process.stdin.flush()
                    self._receive(query, pickle.load(process.stdout))
        except OSError, EOFError, MemoryError, pickle.UnpicklingError:
            if self._stop(_STOPPED):
                self._on_ready()

    def _start(self) -> Popen[bytes]:
        import subprocess  # slow to import, and this thread holds nothing up

        self._process = subprocess.Popen(
            # Without -P, a file in the current folder could pass for a library.
            [sys.executable, "-P", "-m", f"{__package__}.serving", self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"},
            start_new_session=True,  # out of reach of the terminal's signals
        )
        return self._process

    def _next_wish(self) -> Query[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._wishes or self.trouble)
            return None if self.trouble else self._wishes[0]

    def _receive(self, query: Query[Any], answer: object) -> None:
        """A string is no answer, but the reason why the process has failed."""
        if isinstance(answer, str):
            is_news = self._stop(answer)
        else:
            with self._changed:
                self._answers[query] = answer
                if len(self._answers) > _KEPT:
                    # Groupings stay, for every word needs them and they are slow to make.
                    old = next(q for q in self._answers if not isinstance(q, Groupings))
                    del self._answers[old]
                self._wish(self._wishes)
                is_news = query in self._missed
                if is_news:
                    self._missed.remove(query)
                self.version += is_news
        if is_news:
            self._on_ready()

    def _stop(self, reason: str) -> bool:
        """Returns whether it was still going."""
        with self._changed:
            was_going, self.trouble = not self.trouble, self.trouble or reason
            self._changed.notify_all()
        if self._process:
            self._process.terminate()
        return was_going
