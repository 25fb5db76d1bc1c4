"""The best few words for some typed letters, as they will be shown."""

from collections.abc import Iterable
from operator import itemgetter

from ..text.tokens import normalise
from .facts import Facts, facts_of
from .forecast import Forecast
from .matches import Scored
from .style import Style
from .tact import Tact

# Two forms of a word, in letter case or spelling, are both shown only if neither is far likelier.
_RIVAL_FORM = 0.5
_OTHER_MEANING = 0.02  # where nouns have capitals, as with "Essen" and "essen"
_FAR_FETCHED = 0.03  # beside the best word, an empty slot is better than a guess this unlikely
_SCORE = itemgetter(0)

type Contender = tuple[float, str, int]  # score, text and id, beyond the model if it was made up


class Shortlist:
    def __init__(
        self, forecast: Forecast, style: Style, tact: Tact, typed: str, count: int
    ) -> None:
        self._model, self._symbols = forecast.model, forecast.symbols
        self._style, self._tact, self._typed, self._count = style, tact, typed, count
        self.letters = normalise(typed)
        self._has_capital = self.letters.istitle()
        self._forms: dict[str, dict[str, Contender]] = {}  # by lemma, then by text
        self._floor = self._guess_floor = 0.0  # the scores to beat
        self.best: list[Contender] = []

    def floor(self, is_guess: bool) -> float:
        return self._guess_floor if is_guess else self._floor

    def collect(self, matches: Iterable[Scored], odds: float, key: str | None) -> None:
        """Add words of the forecast, given the best first, until none can make the list.

        `key` is the start of the word that the typed letters spell; None if it is a guess.
        """
        model, symbols, floor = self._model, self._symbols, self.floor(key is None)
        for score, word in matches:
            if (score := score * odds) > floor:
                facts = facts_of(model, word if word < symbols.known else symbols[word])
                self._enter(score, facts, key, word)
                floor = self._guess_floor if key is None else self._floor
            if score <= floor:
                break

    def add(self, score: float, spelling: str, key: str | None) -> None:
        """Add a word that was made up."""
        if score > self.floor(key is None):
            self._enter(score, facts_of(self._model, spelling), key, self._symbols.known)

    def _enter(self, score: float, facts: Facts, key: str | None, word: int) -> None:
        style, letters, spelling = self._style, self.letters, facts.spelling
        if not self._tact.allows(facts, key):
            return
        if facts.is_plain:
            text = plain = style.cased(spelling, letters)
        else:
            plain = normalise(text := style.write(spelling, self._typed))
            if plain != spelling and self._tact.bars(facts_of(self._model, plain)):
                return
        if plain == letters:
            return
        if self._has_capital:
            score *= style.case_odds(spelling, letters)
        if forms := self._forms.get(facts.lemma):
            if same := forms.get(text):
                if key is None:  # a guess at what is there already
                    return
                score, word = same[0] + score, same[2]
            forms[text] = score, text, word
            self.best = best = list(self._shown())
        else:
            best, entry = self.best, (score, text, word)
            self._forms[facts.lemma] = {text: entry}
            best.append(entry)
        best.sort(key=_SCORE, reverse=True)
        del best[self._count :]
        self._floor = best[-1][0] if len(best) == self._count else 0
        self._guess_floor = max(self._floor, _FAR_FETCHED * best[0][0])

    def _shown(self) -> Iterable[Contender]:
        share = _OTHER_MEANING if self._model.language.capital_nouns else _RIVAL_FORM
        for forms in self._forms.values():
            first, *others = sorted(forms.values(), key=_SCORE, reverse=True)
            yield first
            for score, text, word in others:
                if text.lower() == first[1].lower() and score >= first[0] * share:
                    yield score, text, word
