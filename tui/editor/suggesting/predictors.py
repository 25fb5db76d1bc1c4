"""The editor's link to the engine: a predictor a language, and the learnt words.

Loading and learning run on a worker thread. The engine is not thread-safe, so the editor's own
thread uses it only once the worker is idle.
"""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from foretype import engine
from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import installed, locale_language
from foretype.engine.prediction.suggestion import Suggestion

from ...settings import Settings

if TYPE_CHECKING:
    from foretype.engine import Predictor, Profile

AUTOMATIC = "auto"
SLOTS = 3
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


class Predictors:
    def __init__(self, model: str | None, settings: Settings) -> None:
        self._settings = settings
        self._preferred = settings.language or locale_language()
        self.model = model or (self._preferred if settings.pin_language else AUTOMATIC)
        self._given = self.model
        self.on_ready: Callable[[], None] = lambda: None  # called on the worker thread
        self._loaded: dict[str, Predictor] = {}
        self._failures: dict[str, str] = {}  # why a model did not load
        self._not_learnt: str | None = None
        self._worker = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None

    @property
    def started(self) -> bool:
        return self._job is not None

    @property
    def ready(self) -> bool:
        return self._job is not None and self._job.done()

    @property
    def language(self) -> str:
        if predictor := self._loaded.get(self.model):
            return predictor.language
        return self._preferred if self.model == AUTOMATIC else Path(self.model).stem

    @property
    def model_trouble(self) -> str | None:
        return self._failures.get(self.model)

    @property
    def store_trouble(self) -> str | None:
        return self._not_learnt or (self._profile.trouble if self._loaded else None)

    def following(self) -> str:
        """The model after the active one, among those installed and the one given."""
        models = [name for name in dict.fromkeys([*installed(), self._given]) if name != AUTOMATIC]
        active = self.language if self.model == AUTOMATIC else self.model
        return models[(models.index(active) + 1) % len(models)] if active in models else self._given

    def load(self, model: str) -> "Predictor":
        if model not in self._loaded:
            self._loaded[model] = engine.Predictor.load(
                model,
                prefer=self._preferred,
                profile=self._profile,
                context=self._settings.context_model,
            )
        return self._loaded[model]

    def prepare(self, before: str, after: str) -> None:
        """Load the active model and let it read the text, in the background."""
        self._start(self._prepare, self.model, before, after)

    def suggest(self, before: str, after: str) -> list[Suggestion]:
        """Waits for the model if need be."""
        if not self._job:
            self.prepare(before, after)
        self.wait()
        predictor = self._loaded.get(self.model)
        return predictor.suggest(before, SLOTS, after=after) if predictor else []

    def learn(self, passages: list[str]) -> None:
        if passages:
            self._start(self._learn, self.model, passages)

    def forget(self, word: str) -> None:
        self.wait()
        self._profile.forget(word)

    def wait(self) -> None:
        if self._job:
            self._job.result()

    def close(self) -> str | None:
        """Finish learning. Returns why that failed, if it did."""
        self._worker.shutdown()
        return self._not_learnt

    @cached_property
    def _profile(self) -> "Profile":
        return engine.Profile()

    def _start(self, job: Callable[..., None], *arguments: object) -> None:
        self._job = self._worker.submit(job, *arguments)
        self._job.add_done_callback(lambda _: self.on_ready())

    def _prepare(self, model: str, before: str, after: str) -> None:
        try:
            self.load(model).suggest(before, SLOTS, after=after)
        except (ForetypeError, OSError) as error:
            self._failures[model] = f"No suggestions: {error}"
        else:
            self._failures.pop(model, None)

    def _learn(self, model: str, passages: list[str]) -> None:
        by_language: dict[str, list[str]] = {}
        try:
            judge = self.load(model)
            for paragraph in _PARAGRAPH_BREAK.split("\n\n".join(passages)):
                by_language.setdefault(judge.language_of(paragraph), []).append(paragraph)
            for language, paragraphs in by_language.items():
                self._profile.learn("\n\n".join(paragraphs), language)
        except (ForetypeError, OSError) as error:
            self._not_learnt = f"Nothing learnt: {error}"
        else:
            self._not_learnt = None
