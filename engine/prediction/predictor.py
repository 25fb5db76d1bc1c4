"""The engine's front door."""

import os
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Self

from ..model.catalogue import installed, locale_language
from ..model.model import Model, open_model
from ..text.tokens import APOSTROPHES, continues_word, normalise, word_begun
from .detection import Detector
from .evidence import Gatherer
from .forecast import Forecast
from .nearby import last_chunk
from .ranking import Ranked, best_words
from .suggestion import Suggestion

if TYPE_CHECKING:
    from ..personal.profile import Profile

# So much new text is read in all languages at once, so that no later key waits for a change.
_MUCH_TEXT = 20_000
_CONVINCING = 0.1  # a far-fetched guess in another language is more likely a name


class Predictor:
    """Suggests words for one document. It is not safe to use from two threads at once."""

    def __init__(self, models: Sequence[Model], profile: "Profile | None", context: bool) -> None:
        self._gatherers = [Gatherer(model, profile, context) for model in models]
        self._detector = Detector(models) if len(models) > 1 else None
        self._profile = profile
        self._model = models[0]
        self._forecast: Forecast | None = None
        self._before = self._after = ""
        self._revision: object = None

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] = "auto",
        *,
        prefer: str | None = None,
        profile: "Profile | None" = None,
        context: bool = True,
    ) -> Self:
        """`model` is a language, the path of a model file, or "auto" to follow the text.

        "auto" starts from `prefer`, or else the locale. Learnt words are used only if a
        `profile` is given. With `context` off, a model's context network is left out.
        """
        names = [model]
        if model == "auto":
            names = list(dict.fromkeys([prefer or locale_language(), *installed()]))
        return cls([open_model(name) for name in names], profile, context)

    @property
    def language(self) -> str:
        """The language of the last suggestions."""
        return self._model.language.code

    def language_of(self, text: str) -> str:
        """Which of this predictor's languages most of a passage is in."""
        index = self._detector.judge(text, whole=True) if self._detector else 0
        return self._gatherers[index].model.language.code

    def suggest(self, text: str, k: int = 3, after: str = "") -> list[Suggestion]:
        """The `k` best words at the end of `text`, the best first; `after` follows the cursor."""
        typed = word_begun(last_chunk(text))
        if typed is None or k < 1 or (after and continues_word(after)):
            return []
        start = len(text) - len(typed)
        try:
            words = self._best(self._forecast_at(text, start, after), typed, k)
            if not words and not start:
                words = self._first_word_elsewhere(typed, k)
        except (IndexError, UnicodeDecodeError):
            if self._model.file.is_intact():
                raise
            raise self._model.file.damaged() from None
        mark = "'" if typed.isascii() else next(filter(APOSTROPHES.__contains__, typed), "'")
        return [Suggestion(word.replace("'", mark), start, p, order) for word, p, order in words]

    def _forecast_at(self, text: str, start: int, after: str) -> Forecast:
        revision = self._profile.revision() if self._profile else None
        if (
            self._forecast is None
            or (len(self._before), self._after, self._revision) != (start, after, revision)
            or not text.startswith(self._before)
        ):
            before, self._forecast = text[:start], None
            if abs(start + len(after) - len(self._before) - len(self._after)) > _MUCH_TEXT:
                for gatherer in self._gatherers:
                    gatherer.catch_up(before, after)
            gatherer = self._gatherers[self._detector.judge(before) if self._detector else 0]
            self._model = gatherer.model
            self._model.come_forward()
            self._forecast = Forecast(gatherer, before, after)
            self._before, self._after, self._revision = before, after, revision
        return self._forecast

    def _first_word_elsewhere(self, typed: str, k: int) -> list[Ranked]:
        """Nothing shows the language of a text's first word but its own letters."""
        for gatherer in self._gatherers[1:]:
            words = self._best(Forecast(gatherer, "", ""), typed, k)
            if words and words[0].probability > _CONVINCING:
                return words
        return []

    def _best(self, forecast: Forecast, typed: str, k: int) -> list[Ranked]:
        return best_words(forecast, normalise(typed), k, partial(self._is_barred, forecast.model))

    def _is_barred(self, model: Model, word: str, is_new: bool) -> bool:
        """A model has no blocked words, but a document or a compound can bring one."""
        if self._profile and self._profile.is_forgotten(word):
            return True
        if not is_new or (self._profile and self._profile.is_allowed(word)):
            return False
        return model.language.blocks(word)
