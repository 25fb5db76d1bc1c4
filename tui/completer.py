"""foretype's suggestions in any prompt_toolkit prompt."""

import os
import threading

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from foretype.engine import Predictor


class ForetypeCompleter(Completer):
    """Offers the `k` likeliest words. `model` is a predictor, or what `Predictor.load` takes."""

    def __init__(self, model: str | os.PathLike[str] | Predictor = "auto", k: int = 3) -> None:
        self._predictor = model if isinstance(model, Predictor) else Predictor.load(model)
        self._k = k
        self._lock = threading.Lock()  # with `complete_in_thread`, calls can overlap

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> list[Completion]:
        before = document.text_before_cursor
        with self._lock:
            suggestions = self._predictor.suggest(before, self._k, document.text_after_cursor)
        return [Completion(found.text, found.start - len(before)) for found in suggestions]
