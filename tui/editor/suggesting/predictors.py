"""The editor's link to the engine: the active predictor, and the learnt words.

Loading and learning run on a worker thread. The engine is not thread-safe, so the editor's own
thread uses it only once the worker is idle.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING

from foretype import engine
from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import installed, locale_language
from foretype.engine.prediction.suggestion import Suggestion

from ...settings import Settings
from ..text.origins import Passage

if TYPE_CHECKING:
    from foretype.engine import Predictor, Profile

AUTOMATIC = "auto"
SLOTS = 3
_PATIENCE = 0.05  # seconds to wait for a locked store, because a key may be waiting for us


class Predictors:
    def __init__(self, model: str | None, settings: Settings) -> None:
        self._settings = settings
        self._preferred = settings.language or locale_language()
        self.model = model or (self._preferred if settings.pin_language else AUTOMATIC)
        self._given = self.model
        self.on_ready: Callable[[], None] = lambda: None  # called on the worker thread
        self._loaded: dict[str, Predictor] = {}
        self._switched = False
        self._failures: dict[str, str] = {}  # why a model did not load
        self._to_learn: list[Passage] = []  # kept for the next save if the store is locked
        self._not_learnt: str | None = None
        self._worker = ThreadPoolExecutor(1)
        self._job: Future[object] | None = None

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

    def use(self, model: str) -> None:
        self._switched |= model != self.model
        self.model = model
        self._failures.pop(model, None)

    def load(self, model: str) -> "Predictor":
        """Only the last is kept, for each holds an index of the text."""
        if model not in self._loaded:
            self._loaded = {model: self._new_predictor(model)}
        return self._loaded[model]

    def prepare(self, before: str, after: str) -> None:
        """Load the active model and let it read the text, in the background."""
        if not self.model_trouble:
            self._start(self._suggest, self.model, before, after)

    def suggest(self, before: str, after: str) -> list[Suggestion]:
        """Waits for the model if need be."""
        if not self._job:
            self.prepare(before, after)
        self.wait()
        return [] if self.model_trouble else self._suggest(self.model, before, after)

    def learn(self, passages: list[Passage]) -> None:
        if passages or self._to_learn:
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
        if self._to_learn:
            self._profile = engine.Profile()  # with its usual patience, now that no key waits
            self._learn(self.model, [])
        return self._not_learnt

    @cached_property
    def _profile(self) -> "Profile":
        return engine.Profile(patience=_PATIENCE)

    def _new_predictor(self, model: str) -> "Predictor":
        context = self._settings.context_model
        return engine.Predictor.load(
            model, prefer=self._preferred, profile=self._profile, context=context
        )

    def _start(self, job: Callable[..., object], *arguments: object) -> None:
        self._job = self._worker.submit(job, *arguments)
        self._job.add_done_callback(lambda _: self.on_ready())

    def _suggest(self, model: str, before: str, after: str) -> list[Suggestion]:
        try:
            return self.load(model).suggest(before, SLOTS, after=after)
        except (ForetypeError, OSError) as error:
            self._failures[model] = f"No suggestions: {error}"
            return []

    def _learn(self, model: str, passages: list[Passage]) -> None:
        from foretype.engine.personal.passages import addition, learn_texts  # not at the start

        self._to_learn += passages
        try:
            # After a switch, the language pinned now says nothing about what was typed before.
            judge = self._new_predictor(AUTOMATIC) if self._switched else self.load(model)
            learn_texts(self._profile, starmap(addition, self._to_learn), judge.language_of)
        except (ForetypeError, OSError) as error:
            self._not_learnt = f"Nothing learnt: {error}"
        else:
            self._to_learn, self._not_learnt = [], None
