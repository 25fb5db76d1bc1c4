"""All that one predictor keeps for one language."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ..model.model import Model
from ..model.symbols import Symbols
from ..text.language import Language
from .context import Context
from .forecast import Forecast
from .regional import NO_REGIONS, Regions, Spelling
from .shortlist import Writer
from .sources.roster import roster
from .sources.source import Source
from .style import Style
from .tact import Tact
from .window import Window

if TYPE_CHECKING:
    from ..large.queries import Adviser
    from ..personal.profile import Profile


class Forecaster:
    def __init__(
        self,
        model: Model,
        profile: "Profile | None",
        network: bool,
        large: "Adviser | None" = None,
        regions: Regions = NO_REGIONS,
    ) -> None:
        self.model, self._profile = model, profile
        self._network, self._large, self._regions = network, large, regions
        self._window = Window(Symbols(model))

    @cached_property
    def sources(self) -> list[Source]:
        """Made when first needed, since most texts have one language."""
        return roster(self._window.symbols, self._profile, self._network, self._large)

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self._window.symbols, self._regions)

    def context(self, before: str, after: str = "", hints: str = "") -> Context:
        """Raises ForetypeError if the model turns out to be damaged."""
        self.model.check()
        return Context(self._window, before, after, hints)

    def forecast(self, before: str, after: str = "", hints: str = "") -> Forecast:
        return Forecast(self.context(before, after, hints), self.sources)

    def catch_up(self, before: str, after: str, hints: str) -> None:
        context = self.context(before, after, hints)
        for source in self.sources:
            source.catch_up(context)

    def writer(self, context: Context) -> Writer:
        return Writer(Style(context, self._spelling), Tact(context, self._has_used), self.bars)

    def _has_used(self, word: str) -> bool:
        profile = self._profile
        return bool(profile and (profile.is_allowed(word) or profile.has_used(word)))

    def bars(self, word: str) -> bool:
        """Whether `word` must not be offered."""
        if self._profile and self._profile.is_forgotten(word):
            return True
        return _blocks(self.model.language, word) and not (
            self._profile and self._profile.is_allowed(word)
        )


_blocks = lru_cache(16_384)(Language.blocks)
