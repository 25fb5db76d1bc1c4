"""From a forecast and the letters typed to the best few words, spelt as they should be."""

import numpy as np

from ..text import markers
from . import mistakes
from .compounds import compounds, last_part
from .endings import marked_words, related_words
from .forecast import Forecast
from .shortlist import Shortlist
from .style import Style
from .suggestion import Suggestion
from .tact import Tact

# Mistakes and compounds are looked for only when the exact matches together are less likely.
_WEAK = 3e-5
_SHORTEST_FORGIVEN = 3
_LETTER = 0.07  # the chance that an unknown word goes on with one given letter


class Ranking:
    """At one place, for a writer with this style and this tact."""

    def __init__(self, forecast: Forecast, style: Style, tact: Tact) -> None:
        self.forecast, self.style, self.tact = forecast, style, tact

    def best_words(self, typed: str, count: int) -> list[Suggestion]:
        """The best first."""
        forecast, search = self.forecast, _Search(self, typed, count)
        letters = search.shortlist.letters
        search.exact()
        if typed:
            search.other_forms()
            is_weak = search.total < _WEAK and _may_forgive(letters, forecast)
            if is_weak:
                search.slips()
            if is_weak or (len(search.shortlist.best) < count and last_part(typed)):
                search.compounds()
        best, start = search.shortlist.best, len(forecast.context.written)
        total = max(search.total, sum([score for score, _, _ in best]))
        total += forecast.chances.by_place.item(markers.UNKNOWN) * _LETTER ** len(letters)
        return [Suggestion(text, start, p / total, forecast.order(word)) for p, text, word in best]


class _Search:
    """The ways to read the letters, from the plainest. They compete by probability."""

    def __init__(self, ranking: Ranking, typed: str, count: int) -> None:
        self._forecast, self._style, self._count = ranking.forecast, ranking.style, count
        self.shortlist = Shortlist(ranking.forecast, ranking.style, ranking.tact, typed, count)
        self.total = 0.0  # of all the readings, on the list or not
        self._letters = self.shortlist.letters
        self._key = self._letters.lower()
        self._least_attested = 0.0
        if typed and self._forecast.capitalise and self._style.gives_capital(typed):
            self._letters = self._forecast.model.language.capitalised(self._letters)

    def exact(self) -> None:
        language, key = self._forecast.model.language, self._key
        self._starting_with(key, 1, key)
        if language.capitals and (own := language.lower(self._letters)) != key:
            self._starting_with(own, 1, own)
        if language.regional.always and self._style.is_regional:
            for usual in mistakes.usual_spellings(key, self._forecast):
                self._starting_with(usual, 1, usual)

    def other_forms(self) -> None:
        forecast, shortlist = self._forecast, self.shortlist
        made = related_words(shortlist.best, self._letters, self._style, forecast)
        if not self._letters.isalpha():
            made += marked_words(self._letters, forecast)
        for score, spelling in made:
            shortlist.add(score, spelling, self._key)
        if words := mistakes.contractions(self._key, forecast.model):
            self._whole_words(words)

    def slips(self) -> None:
        forecast, key = self._forecast, self._key
        for meant in mistakes.full_spellings(key, forecast):
            self._starting_with(meant, mistakes.PLAIN_SPELLING, meant)
        if best := self.shortlist.best:
            self._least_attested, _, _ = best[-1]
        for meant, odds in sorted(mistakes.typos(key, forecast).items(), key=lambda typo: -typo[1]):
            self._starting_with(meant, odds, None)
        if words := mistakes.last_letter_slips(key, forecast):
            self._whole_words(words)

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
        total, matches = self._forecast.starting_with(key, self._letters, least)
        if total > least:
            self.shortlist.collect(matches, odds, spelt)
        self.total += odds * total

    def _whole_words(self, odds: dict[int, float]) -> None:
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
