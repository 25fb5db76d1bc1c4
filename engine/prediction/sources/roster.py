"""Which sources a predictor consults, and in which order."""

from typing import TYPE_CHECKING

from ...model.symbols import Symbols
from .address import FormOfAddress
from .agreement import Agreement
from .kin import Kin
from .names import FullNames
from .nearby import NearbyWords
from .network import NetworkSource
from .ngrams import NgramSource
from .rare_words import HintedWords, RareWords
from .source import Source

if TYPE_CHECKING:
    from ...large.queries import Adviser
    from ...personal.profile import Profile


def roster(
    symbols: Symbols, profile: Profile | None, network: bool, large: Adviser | None = None
) -> list[Source]:
    sources: list[Source] = [NgramSource()]
    if network and symbols.model.network:
        sources += [NetworkSource(symbols.model), Agreement()]
    sources += [NearbyWords(), Kin(), RareWords(symbols), HintedWords(symbols), FullNames()]
    if large and (weight := large.weights.get(symbols.model.language.code)):
        from .large import LargeSource

        sources.append(LargeSource(large, weight))
    if symbols.model.language.polite_words:
        sources.append(FormOfAddress())
    if profile:
        from .habits import Habits

        sources.append(Habits(profile, symbols))
    return sources
