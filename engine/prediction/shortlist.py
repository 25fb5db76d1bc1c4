"""The best few words for some typed letters, as they will be shown."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..text.tokens import normalise
from .forecast import Forecast
from .regional import usual_form
from .style import Style
from .tact import Tact

# Two forms of a word, in letter case or spelling, are both shown only if neither is far likelier.
_RIVAL_FORM = 0.5
_OTHER_MEANING = 0.02  # where nouns have capitals, as with "Essen" and "essen"
_FAR_FETCHED = 0.03  # beside the best word, an empty slot is better than a guess this unlikely


class Writer(NamedTuple):
    """What is known of the writer at one place."""

    style: Style
    tact: Tact
    bars: Callable[[str], bool]  # whether a word must never be offered


class Entry(NamedTuple):
    score: float
    text: str
    word: int  # beyond the model's ids, if it was put together


class Shortlist:
    def __init__(self, forecast: Forecast, writer: Writer, typed: str, count: int) -> None:
        self._forecast, self._writer, self._typed, self._count = forecast, writer, typed, count
        self._letters = normalise(typed)
        self._forms: dict[str, dict[str, Entry]] = {}  # by word, then by text
        self.best: list[Entry] = []

    def floor(self, is_guess: bool) -> float:
        """The score to beat."""
        last = self.best[-1].score if len(self.best) == self._count else 0
        return max(last, _FAR_FETCHED * self.best[0].score) if is_guess and self.best else last

    def collect(self, matches: Iterable[tuple[float, int]], odds: float, key: str | None) -> None:
        """Add words of the forecast, given the best first, until none can make the list."""
        for score, word in matches:
            if score * odds <= self.floor(key is None):
                break
            self.add(score * odds, self._forecast.symbols[word], key, word)

    def add(self, score: float, spelling: str, key: str | None, word: int | None = None) -> None:
        """`key` is the start of the word that the typed letters spell; None if it is a guess."""
        (style, tact, bars), typed, model = self._writer, self._typed, self._forecast.model
        if score <= self.floor(key is None):
            return
        if tact.is_delicate(spelling) if key is None else not tact.allows(spelling, key):
            return
        text = style.write(spelling, typed)
        plain = normalise(text)
        if plain == self._letters or bars(spelling) or (plain != spelling and bars(plain)):
            return
        score *= style.case_odds(spelling, self._letters)
        forms = self._forms.setdefault(usual_form(model, spelling).lower(), {})
        if same := forms.get(text):
            if key is None:  # a guess at what is there already
                return
            forms[text] = same._replace(score=same.score + score)
        else:
            forms[text] = Entry(score, text, self._forecast.symbols.known if word is None else word)
        self.best = sorted(self._shown(), key=lambda entry: -entry.score)[: self._count]

    def _shown(self) -> Iterable[Entry]:
        for forms in self._forms.values():
            if len(forms) == 1:
                yield from forms.values()
                continue
            first, *others = sorted(forms.values(), key=lambda entry: -entry.score)
            yield first
            capital_nouns = self._forecast.model.language.capital_nouns
            least = first.score * (_OTHER_MEANING if capital_nouns else _RIVAL_FORM)
            yield from (
                other
                for other in others
                if other.text.lower() == first.text.lower() and other.score >= least
            )
