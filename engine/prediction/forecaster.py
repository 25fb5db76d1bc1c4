"""All that one predictor keeps for one language."""

from functools import cached_property
from typing import TYPE_CHECKING

from ..model.model import Model
from ..model.symbols import Symbols
from .context import Context
from .facts import facts_of
from .forecast import Forecast
from .ranking import Ranking
from .regional import NO_REGIONS, Regions, Spelling
from .sources.roster import roster
from .sources.source import Source
from .style import Style
from .tact import Tact, bars
from .window import Window

if TYPE_CHECKING:
    from ..large.queries import Adviser
    from ..personal.profile import Profile


class Forecaster:
    def __init__(
        self,
        model: Model,
        profile: Profile | None,
        network: bool,
        large: Adviser | None = None,
        regions: Regions = NO_REGIONS,
    ) -> None:
        self.model, self._profile = model, profile
        self._network, self._large, self._regions = network, large, regions

    @cached_property
    def _window(self) -> Window:
        return Window(Symbols(self.model))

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

    def ranking(self, context: Context) -> Ranking:
        forecast = Forecast(context, self.sources)
        return Ranking(forecast, Style(context, self._spelling), Tact(context, self._profile))

    def bars(self, word: str) -> bool:
        """Whether `word` must never be offered."""
        return bars(facts_of(self.model, word), self._profile)
