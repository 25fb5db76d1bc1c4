"""What the writer may have meant by the letters typed, and how likely each slip is."""

from collections.abc import Mapping
from functools import lru_cache

from ..model.model import Model
from ..model.vocabulary import Vocabulary
from .forecast import Forecast

# P(typed so | word). A slip that needs a particular wrong letter is the least likely.
PLAIN_SPELLING = 0.1
_SWAPPED, _MISSING, _EXTRA, _WRONG = 2e-3, 1e-3, 1e-4, 7e-5
_SHORTEST_FOR_TYPOS = 4  # with fewer letters, one change can make almost any word
_LONGEST_ENDING = 2  # after an apostrophe


def contractions(key: str, model: Model) -> dict[int, float]:
    """The ids and odds of the whole words that are `key` with an apostrophe."""
    odds: dict[int, float] = {}
    for at in range(max(1, len(key) - _LONGEST_ENDING), len(key)):
        if (ending := f"'{key[at:]}") in model.language.word_endings:
            odds |= dict.fromkeys(
                model.vocabulary.forms(key[:at] + ending).values(), PLAIN_SPELLING
            )
    return odds


def last_letter_slips(key: str, forecast: Forecast) -> dict[int, float]:
    """The ids and odds of whole words. For a word's start, that would only ignore the letter."""
    vocabulary, left = forecast.model.vocabulary, key[:-1]
    if len(left) <= _SHORTEST_FOR_TYPOS or not forecast.has_words(left):
        return {}
    meant = [left + letter for letter in vocabulary.letters_after(left) if letter != key[-1]]
    odds = {word: _WRONG for whole in meant for word in vocabulary.forms(whole).values()}
    # Most words that go on from a whole word are compounds, so only a doubled letter is extra.
    if key[-1] == key[-2]:
        odds |= dict.fromkeys(vocabulary.forms(left).values(), _EXTRA)
    return odds


def usual_spellings(key: str, forecast: Forecast) -> list[str]:
    """The prefixes that `key` stands for in a language's second spelling, as "gros" for "groß"."""
    pairs = forecast.model.language.regional.pairs
    if not any(other in key or key.endswith(other[0]) for _, other in pairs):
        return []
    letters = {usual: [other] for usual, other in pairs}
    return [meant for meant in _spelt_out("", key, letters, forecast) if meant != key]


def full_spellings(key: str, forecast: Forecast) -> list[str]:
    """The prefixes that `key` stands for on a keyboard without umlauts or ß."""
    letters = forecast.model.language.plain_spellings
    return [meant for meant in _spelt_out("", key, letters, forecast) if meant != key]


def _spelt_out(
    done: str, rest: str, letters: Mapping[str, list[str]], forecast: Forecast
) -> dict[str, None]:
    """Each once, and only those that start words. `letters` has how each may be typed."""
    if not letters or not forecast.has_words(done):
        return {}
    if not rest:
        return {done: None}
    found = _spelt_out(done + rest[0], rest[1:], letters, forecast)
    for letter, ways in letters.items():
        for way in ways:
            if way.startswith(rest[: len(way)]):
                found |= _spelt_out(done + letter, rest[len(way) :], letters, forecast)
    return found


def typos(key: str, forecast: Forecast) -> dict[str, float]:
    """Other prefixes that start words, each with the odds of typing `key` for it."""
    if len(key) < _SHORTEST_FOR_TYPOS:
        return {}
    odds = dict(_typos_in(forecast.model.vocabulary, key))
    # Words beyond the model are found only where no letter has to be guessed.
    for at in range(len(key) - 1):
        for meant, slip in _rearranged(key, at):
            if forecast.symbols.extras.has_words(meant):
                odds[meant] = slip
    odds.pop(key, None)
    return odds


@lru_cache(256)
def _typos_in(vocabulary: Vocabulary, key: str) -> dict[str, float]:
    """An earlier slip was found a letter ago, so only the last two letters are searched."""
    earlier, first = {}, 0
    if len(key) > _SHORTEST_FOR_TYPOS:
        earlier, first = _typos_in(vocabulary, key[:-1]), len(key) - 2
    odds: dict[str, float] = {}
    for at in range(first, len(key)):
        left, right = key[:at], key[at:]
        if not vocabulary.has_words(left):  # the mistake can't come after the last right letter
            break
        starts = [left + letter for letter in vocabulary.letters_after(left)]
        if tail := right[1:]:  # see `last_letter_slips`
            odds |= {start + tail: _WRONG for start in starts}
        odds |= {start + right: _MISSING for start in starts}
    for at in range(first, len(key) - 1):
        odds.update(_rearranged(key, at))
    found = {meant: odds[meant] for meant in vocabulary.starting_words(list(odds))}
    for meant, slip in earlier.items():
        if vocabulary.has_words(meant := meant + key[-1]):
            found[meant] = max(slip, found.get(meant, 0))
    return found


def _rearranged(key: str, at: int) -> tuple[tuple[str, float], ...]:
    """Without one letter, and with it swapped for the next."""
    left, letter, tail = key[:at], key[at], key[at + 1 :]
    return (left + tail, _EXTRA), (left + tail[0] + letter + tail[1:], _SWAPPED)
