"""The engine's front door."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Self

from ..errors import ForetypeError
from ..model.catalogue import installed, locale_language, locale_name, model_name
from ..model.model import Model, open_models
from ..text.tokens import continues_word, word_begun
from .detection import Detector
from .forecaster import Forecaster
from .literals import literals
from .phrases import likely_phrase
from .ranking import Ranking
from .regional import NO_REGIONS, Regions
from .suggestion import Suggestion
from .window import last_chunk

if TYPE_CHECKING:
    from ..large.queries import Adviser
    from ..personal.profile import Profile

# So much new text is read in all languages at once, so that no later key waits for a change.
_MUCH_TEXT = 20_000
_CONVINCING = 0.1  # a far-fetched guess in another language is more likely a name


class Predictor:
    """Suggests words for one document. It is not safe to use from two threads at once."""

    _active: Forecaster
    _ranking: Ranking | None  # where the last word started

    def __init__(
        self,
        models: Sequence[Model],
        profile: Profile | None,
        context: bool,
        large: Adviser | None = None,
        regions: Regions = NO_REGIONS,
    ) -> None:
        self.troubles: dict[str, str] = {}  # by language: why it is left out
        self._use([Forecaster(model, profile, context, large, regions) for model in models])

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] = "auto",
        *,
        prefer: str | None = None,
        profile: Profile | None = None,
        context: bool = True,
        large: str | os.PathLike[str] | Adviser | None = None,
        spelling: Sequence[str] = (),
    ) -> Self:
        """`model` is a language, the path of a model file, or "auto" to follow the text.

        "auto" starts from `prefer`, or else the locale. Learnt words are used only if a
        `profile` is given. With `context` off, a model's context network is left out.
        `large` is a large model that was added, by its name, or a folder that holds one.
        A language may have a region, as "en-GB" has, and `spelling` lists more of those.
        """
        names = [model]
        if model == "auto":
            names = list(dict.fromkeys([model_name(prefer or locale_language()), *installed()]))
        chosen = [name for name in (model, *spelling, prefer) if isinstance(name, str)]
        regions = Regions(chosen, [locale_name()] if model == "auto" or prefer else [])
        models, troubles = open_models(names)
        if isinstance(large, str | os.PathLike):
            from ..large.opening import open_large
            from .calibration import measure_weights

            large = open_large(large, measure_weights)
        predictor = cls(models, profile, context, large, regions)
        predictor.troubles |= troubles
        return predictor

    @property
    def language(self) -> str:
        """The language of the last suggestions."""
        return self._active.model.language.code

    def language_of(self, text: str) -> str:
        """Which of this predictor's languages most of a passage is in."""
        return self._despite_damage(self._judge, text, True).model.language.code

    def suggest(self, text: str, k: int = 3, after: str = "", hints: str = "") -> list[Suggestion]:
        """The `k` best words at the end of `text`, the best first.

        `after` follows the cursor. `hints` is any other text that supplies names.
        """
        if k < 1 or (after and continues_word(after)):
            return []
        chunk = last_chunk(text)
        if not chunk.isalpha() and (seen := self._seen_before(text, chunk, k, (after, hints))):
            return seen
        if (typed := word_begun(chunk)) is None:
            return []
        start = len(text) - len(typed)
        return self._despite_damage(self._best, text, start, k, after, hints)

    def continuation(
        self,
        text: str,
        after: str = "",
        hints: str = "",
        interrupted: Callable[[], bool] = lambda: False,
    ) -> str:
        """What probably goes on after the whole word that ends `text`, or "".

        `interrupted` is asked between steps. Once it says yes, the result is "".
        """
        if not text or text[-1].isspace() or (after and continues_word(after)):
            return ""
        start = len(text) - len(word_begun(last_chunk(text)) or "")

        def phrase() -> str:
            forecaster = self._judge(text)
            context = forecaster.context(text[:start], after, hints).extended(text[start:])
            return likely_phrase(forecaster, context, interrupted)

        return self._despite_damage(phrase)

    def release_pages(self) -> None:
        """Stop counting the models' files as this process's memory, before other work needs it."""
        for forecaster in self._forecasters:
            forecaster.model.file.release()

    def _seen_before(
        self, text: str, chunk: str, k: int, others: Sequence[str]
    ) -> list[Suggestion]:
        start, found = literals(text, chunk, others, k)
        found = [literal for literal in found if not self._active.bars(literal)]
        return [Suggestion(literal, start, 1 / len(found), 0) for literal in found]

    def _best(self, text: str, start: int, k: int, after: str, hints: str) -> list[Suggestion]:
        words = self._ranking_at(text, start, after, hints).best_words(text[start:], k)
        if words or start:
            return words
        for other in self._forecasters[1:]:  # only its letters show a first word's language
            words = other.ranking(other.context("", after, hints)).best_words(text, k)
            if words and words[0].probability > _CONVINCING:
                return words
        return []

    def _ranking_at(self, text: str, start: int, after: str, hints: str) -> Ranking:
        size = 0
        if ranking := self._ranking:
            forecast = ranking.forecast
            last = forecast.context
            same = (len(last.written), last.after, last.hints) == (start, after, hints)
            if same and text.startswith(last.written) and forecast.is_current():
                return ranking
            size = len(last.written) + len(last.after) + len(last.hints)
        before, self._ranking = text[:start], None
        if abs(start + len(after) + len(hints) - size) > _MUCH_TEXT:
            for forecaster in self._forecasters:
                forecaster.catch_up(before, after, hints)
        if (forecaster := self._judge(before)) is not self._active:
            self._active.model.file.release()  # people write one language at a time
            self._active = forecaster
        self._ranking = forecaster.ranking(forecaster.context(before, after, hints))
        return self._ranking

    def _judge(self, text: str, whole: bool = False) -> Forecaster:
        return self._forecasters[self._detector.judge(text, whole) if self._detector else 0]

    def _use(self, forecasters: list[Forecaster]) -> None:
        self._forecasters, self._active = forecasters, forecasters[0]
        models = [forecaster.model for forecaster in forecasters]
        self._detector = Detector(models) if len(models) > 1 else None
        self._ranking = None

    def _despite_damage[*Arguments, Result](
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """A model is checked when it is first needed, and left out if it is damaged."""
        try:
            return work(*arguments)
        except ForetypeError, IndexError, UnicodeDecodeError:
            sound = [f for f in self._forecasters if f.model.is_sound]
            if len(sound) == len(self._forecasters):
                raise
            for model in (f.model for f in self._forecasters if f not in sound):
                self.troubles[model.language.code] = str(model.file.damaged())
            if not sound:
                raise self._active.model.file.damaged() from None
            self._use(sound)
            return work(*arguments)
