"""The best few words for some typed letters, as they will be shown."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from ..text.tokens import normalise
from .facts import facts_of
from .forecast import Forecast
from .style import Style
from .tact import Tact

# Two forms of a word, in letter case or spelling, are both shown only if neither is far likelier.
_RIVAL_FORM = 0.5
_OTHER_MEANING = 0.02  # where nouns have capitals, as with "Essen" and "essen"
_FAR_FETCHED = 0.03  # beside the best word, an empty slot is better than a guess this unlikely
_SCORE = attrgetter("score")


class Writer(NamedTuple):
    """What is known of the writer at one place."""

    style: Style
    tact: Tact
    bars: Callable[[str], bool]  # whether a word must never be offered


class Contender(NamedTuple):
    score: float
    text: str
    word: int  # beyond the model's ids, if it was put together


class Shortlist:
    def __init__(self, forecast: Forecast, writer: Writer, typed: str, count: int) -> None:
        self._forecast, self._writer, self._typed, self._count = forecast, writer, typed, count
        self._letters = normalise(typed)
        self._has_capital = self._letters.istitle()
        self._forms: dict[str, dict[str, Contender]] = {}  # by word, then by text
        self._floor = 0.0  # the score to beat
        self.best: list[Contender] = []

    def floor(self, is_guess: bool) -> float:
        if is_guess and self.best:
            return max(self._floor, _FAR_FETCHED * self.best[0].score)
        return self._floor

    def collect(self, matches: Iterable[tuple[float, int]], odds: float, key: str | None) -> None:
        """Add words of the forecast, given the best first, until none can make the list."""
        symbols = self._forecast.symbols
        for score, word in matches:
            self.add(score * odds, symbols[word], key, word)
            if score * odds <= self.floor(key is None):
                break

    def add(self, score: float, spelling: str, key: str | None, word: int | None = None) -> None:
        """`key` is the start of the word that the typed letters spell; None if it is a guess."""
        if score <= self.floor(key is None):
            return
        (style, tact, bars), facts = self._writer, facts_of(self._forecast.model, spelling)
        if (facts.is_delicate or tact.ends_phrase(spelling)) and not (
            key is not None and tact.allows(spelling, key)
        ):
            return
        if facts.is_plain:
            text = plain = style.cased(spelling, self._letters)
        else:
            plain = normalise(text := style.write(spelling, self._typed))
        if plain == self._letters or bars(spelling) or (plain != spelling and bars(plain)):
            return
        if self._has_capital:
            score *= style.case_odds(spelling, self._letters)
        entry = Contender(score, text, self._forecast.symbols.known if word is None else word)
        if forms := self._forms.get(facts.lemma):
            if same := forms.get(text):
                if key is None:  # a guess at what is there already
                    return
                entry = same._replace(score=same.score + score)
            forms[text] = entry
            self.best = list(self._shown())
        else:
            self._forms[facts.lemma] = {text: entry}
            self.best.append(entry)
        self.best.sort(key=_SCORE, reverse=True)
        del self.best[self._count :]
        self._floor = self.best[-1].score if len(self.best) == self._count else 0

    def _shown(self) -> Iterable[Contender]:
        for forms in self._forms.values():
            if len(forms) == 1:
                yield from forms.values()
                continue
            first, *others = sorted(forms.values(), key=_SCORE, reverse=True)
            yield first
            capital_nouns = self._forecast.model.language.capital_nouns
            least = first.score * (_OTHER_MEANING if capital_nouns else _RIVAL_FORM)
            yield from (
                other
                for other in others
                if other.text.lower() == first.text.lower() and other.score >= least
            )
