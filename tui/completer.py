"""foretype's suggestions in any prompt_toolkit prompt."""

import os
import threading

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from foretype.engine import Predictor
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing


class ForetypeCompleter(Completer):
    """Offers the `k` likeliest words. `model` is a predictor, or what `Predictor.load` takes."""

    def __init__(self, model: str | os.PathLike[str] | Predictor = "auto", k: int = 3) -> None:
        predictor = model if isinstance(model, Predictor) else Predictor.load(model)
        self._writing = Writing(Desk(Settings(suggestions=k)), model=predictor)
        self._lock = threading.Lock()  # with `complete_in_thread`, calls can overlap

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> list[Completion]:
        before = document.text_before_cursor
        with self._lock:
            offer = self._writing.offer_between(before, document.text_after_cursor)
        return [
            Completion(text, start - len(before), display=text.lstrip())
            for text, start, *_ in offer.suggestions
        ]
