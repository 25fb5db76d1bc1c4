"""From a forecast and the letters typed to the best few words, spelt as they should be."""

from typing import NamedTuple

import numpy as np

from ..text import markers
from ..text.tokens import normalise
from . import mistakes
from .compounds import compounds, last_part
from .endings import marked_words, related_words
from .forecast import Forecast
from .shortlist import Shortlist, Writer

# Mistakes and compounds are looked for only when the exact matches together are less likely.
_WEAK = 3e-5
_SHORTEST_FORGIVEN = 3
_LETTER = 0.07  # the chance that an unknown word goes on with one given letter


class Ranked(NamedTuple):
    spelling: str
    probability: float
    order: int


def best_words(forecast: Forecast, typed: str, count: int, writer: Writer) -> list[Ranked]:
    """The best first."""
    search, letters = _Search(forecast, typed, count, writer), normalise(typed)
    search.exact()
    if typed:
        search.other_forms()
        is_weak = search.total < _WEAK and _may_forgive(letters, forecast)
        if is_weak:
            search.slips()
        if is_weak or (len(search.shortlist.best) < count and last_part(typed)):
            search.compounds()
    best = search.shortlist.best
    total = max(search.total, sum(entry.score for entry in best))
    total += forecast.chances.by_place.item(markers.UNKNOWN) * _LETTER ** len(letters)
    return [Ranked(text, score / total, forecast.order(word)) for score, text, word in best]


class _Search:
    """The ways to read the letters, from the plainest. They compete by probability."""

    def __init__(self, forecast: Forecast, typed: str, count: int, writer: Writer) -> None:
        self._forecast, self._style, self._count = forecast, writer.style, count
        self.shortlist = Shortlist(forecast, writer, typed, count)
        self.total = 0.0  # of all the readings, on the list or not
        self._letters = normalise(typed)
        self._key = self._letters.lower()
        self._least_attested = 0.0
        if typed and writer.style.gives_capital(typed):
            self._letters = forecast.model.language.capitalised(self._letters)

    def exact(self) -> None:
        language = self._forecast.model.language
        keys = [self._key, language.lower(self._letters)] if language.capitals else [self._key]
        if language.regional.always and self._style.is_regional:
            keys += mistakes.usual_spellings(self._key, self._forecast)
        for key in dict.fromkeys(keys):
            self._starting_with(key, 1, key)

    def other_forms(self) -> None:
        forecast, shortlist, mark = self._forecast, self.shortlist, ""
        if forecast.model.language.gender_marks and self._letters[0].isupper():
            mark = self._style.gender_mark
        made = related_words(shortlist.best, self._letters, mark, forecast)
        if not self._letters.isalpha():
            made += marked_words(self._letters, forecast)
        for score, spelling in made:
            shortlist.add(score, spelling, self._key)
        self._whole_words(mistakes.contractions(self._key, forecast))

    def slips(self) -> None:
        forecast, key = self._forecast, self._key
        for meant in mistakes.full_spellings(key, forecast):
            self._starting_with(meant, mistakes.PLAIN_SPELLING, meant)
        self._least_attested = min((entry.score for entry in self.shortlist.best), default=0)
        for meant, odds in sorted(mistakes.typos(key, forecast).items(), key=lambda typo: -typo[1]):
            self._starting_with(meant, odds, None)
        self._whole_words(mistakes.last_letter_slips(key, forecast))

    def compounds(self) -> None:
        """An invention comes after all the words that are known to start so."""
        made = list(compounds(self._letters, self._forecast, self._count))
        scale = 1.0
        if made and self._least_attested:
            scale = min(1, 0.9 * self._least_attested / max(made)[0])
        for score, spelling in made:
            self.shortlist.add(score * scale, spelling, None)
            self.total += score * scale

    def _starting_with(self, key: str, odds: float, spelt: str | None) -> None:
        least = self.shortlist.floor(spelt is None) / odds
        matches = self._forecast.starting_with(key, self._letters, least)
        self.shortlist.collect(matches, odds, spelt)
        self.total += odds * matches.total

    def _whole_words(self, odds: dict[int, float]) -> None:
        if odds:
            words = sorted(odds)
            chances = self._forecast.chances.of(np.array(words, np.int32)).tolist()
            for word, chance in zip(words, chances, strict=True):
                self.shortlist.collect([(chance, word)], odds[word], None)
                self.total += chance * odds[word]


def _may_forgive(typed: str, forecast: Forecast) -> bool:
    language = forecast.model.language
    if len(typed) < _SHORTEST_FORGIVEN or not typed[-1].isalpha() or language.gendered(typed):
        return False
    return not language.blocks(typed)  # that was no slip
