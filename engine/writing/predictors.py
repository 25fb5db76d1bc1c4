"""Which language a text is written in, and the predictor for it."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from foretype import engine

from ..errors import ForetypeError
from ..model.catalogue import installed, locale_language, model_name
from ..prediction.suggestion import Suggestion
from ..text.language import language
from .desk import Desk
from .kinds.plain import Surroundings

if TYPE_CHECKING:
    from ..prediction.predictor import Predictor

AUTOMATIC = "auto"


class Predictors:
    def __init__(self, desk: Desk, model: str | os.PathLike[str] | Predictor | None) -> None:
        """`model` is a language, a file or a predictor. Without one, the settings decide."""
        self._desk = desk
        self._loaded: dict[str, Predictor] = {}
        self._failures: dict[str, str] = {}  # why a model did not load
        self._switched = False
        self.answered = ""  # a reply starts in the language of this passage
        if model is None:
            model = self._preferred if desk.settings.pin_language else AUTOMATIC
        elif not isinstance(model, str | os.PathLike):
            self._loaded[AUTOMATIC], model = model, AUTOMATIC
        # As an absolute path, a file that is called "en" is not taken for the language.
        self.model = self._given = model if isinstance(model, str) else str(Path(model).absolute())

    @property
    def language(self) -> str:
        if predictor := self._loaded.get(self.model):
            return predictor.language
        return model_name(self._preferred if self.model == AUTOMATIC else Path(self.model).stem)

    @property
    def trouble(self) -> str | None:
        """Why there are no suggestions."""
        return self._failures.get(self.model)

    @property
    def warning(self) -> str | None:
        """For the writer: why there are no suggestions, in any language or in some."""
        if self.trouble:
            return f"No suggestions: {self.trouble}"
        predictor = self._loaded.get(self.model)
        lost = predictor.troubles.items() if predictor else ()
        warnings = (f"No suggestions in {language(code).name}: {why}" for code, why in lost)
        return "; ".join(warnings) or None

    def following(self) -> str:
        """The model after the active one, among those installed and the one given."""
        names = dict.fromkeys([*installed(), model_name(self._given)])
        models = [name for name in names if name != AUTOMATIC]
        active = self.language if self.model == AUTOMATIC else model_name(self.model)
        return models[(models.index(active) + 1) % len(models)] if active in models else self._given

    def use(self, model: str) -> None:
        self._switched |= model != self.model
        self.model = model
        self._failures.pop(model, None)

    def load(self, model: str) -> Predictor:
        """A model's predictor. Only the last is kept, for each holds an index of the text."""
        if model not in self._loaded:
            self.release_pages()
            predictor = self._new_predictor(model)
            if model == AUTOMATIC and self.answered:
                code = predictor.language_of(self.answered)
                if not self._preferred.startswith(code):
                    self._preferred = code
                    predictor = self._new_predictor(model)
            self._loaded = {model: predictor}
        return self._loaded[model]

    def release_pages(self) -> None:
        for predictor in self._loaded.values():
            predictor.release_pages()

    def release(self) -> None:
        """Drop the predictor and its index, until the text is written in again."""
        self._loaded = {}

    def suggest(self, seen: Surroundings, count: int) -> list[Suggestion]:
        """The predictor's words, with their starts counted in the whole text."""
        model = self.model  # which may change meanwhile, if this is the worker's thread
        if model in self._failures:
            return []
        try:
            found = self.load(model).suggest(seen.before, count, after=seen.after, hints=seen.hints)
        except (ForetypeError, OSError) as error:
            self._failures[model] = str(error)
            return []
        return [s._replace(start=s.start + seen.offset) for s in found] if seen.offset else found

    def continuation(self, seen: Surroundings, interrupted: Callable[[], bool]) -> str:
        """What goes on after the word that ends `seen.before`."""
        if not (predictor := self._loaded.get(self.model)):
            return ""
        return predictor.continuation(
            seen.before, after=seen.after, hints=seen.hints, interrupted=interrupted
        )

    def language_of(self, passage: str) -> str:
        """The language to learn a passage in: the pinned one, unless the writer has switched."""
        judge = self._new_predictor(AUTOMATIC) if self._switched else self.load(self.model)
        return judge.language_of(passage)

    @cached_property
    def _preferred(self) -> str:
        return self._desk.settings.language or locale_language()

    def _new_predictor(self, model: str) -> Predictor:
        from ..model.model import open_model  # needs NumPy, which the start does without

        desk = self._desk
        with suppress(ForetypeError):  # which loading reports
            open_model(self._preferred if model == AUTOMATIC else model).check_ahead()
        return engine.Predictor.load(
            model,
            prefer=self._preferred,
            profile=desk.profile,
            context=desk.settings.context_model,
            large=desk.large.adviser,
            spelling=desk.settings.spelling,
        )
