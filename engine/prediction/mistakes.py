"""What the writer may have meant by the letters typed, and how likely each slip is."""

from collections.abc import Mapping
from itertools import compress

from .forecast import Forecast

# P(typed so | word). A slip that needs a particular wrong letter is the least likely.
PLAIN_SPELLING = 0.1
_SWAPPED, _MISSING, _EXTRA, _WRONG = 2e-3, 1e-3, 1e-4, 7e-5
_SHORTEST_FOR_TYPOS = 4  # with fewer letters, one change can make almost any word
_SEARCHED_BLINDLY = 6  # letters; after so many, few words are left to take the next one from
_LONGEST_ENDING = 2  # after an apostrophe


def contractions(key: str, forecast: Forecast) -> dict[int, float]:
    """The ids and odds of the whole words that are `key` with an apostrophe."""
    vocabulary, endings = forecast.model.vocabulary, forecast.model.language.word_endings
    cuts = range(max(1, len(key) - _LONGEST_ENDING), len(key))
    meant = (f"{key[:at]}'{key[at:]}" for at in cuts if f"'{key[at:]}" in endings)
    return {word: PLAIN_SPELLING for whole in meant for word in vocabulary.forms(whole).values()}


def last_letter_slips(key: str, forecast: Forecast) -> dict[int, float]:
    """The ids and odds of whole words. For a word's start, that would only ignore the letter."""
    vocabulary, left = forecast.model.vocabulary, key[:-1]
    if len(left) <= _SHORTEST_FOR_TYPOS or not forecast.has_words(left):
        return {}
    meant = [left + letter for letter in vocabulary.alphabet if letter != key[-1]]
    possible = compress(meant, vocabulary.may_start_words(meant).tolist())
    odds = {word: _WRONG for whole in possible for word in vocabulary.forms(whole).values()}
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
    vocabulary = forecast.model.vocabulary
    wrong, extra, missing, swapped = [], [], [], []
    for at in range(len(key)):
        left, right = key[:at], key[at:]
        if not forecast.has_words(left):  # the mistake can't come after the last right letter
            break
        letters = vocabulary.alphabet
        if at >= _SEARCHED_BLINDLY:
            words = vocabulary.between(*vocabulary.span(left))
            letters = "".join(sorted({word[at : at + 1].lower() for word in words}))
        starts, tail = [left + letter for letter in letters], right[1:]
        if tail:  # see `last_letter_slips`
            wrong += [start + tail for start in starts]
            extra.append(left + tail)
            swapped.append(left + tail[0] + right[0] + tail[1:])
        missing += [start + right for start in starts]
    odds = dict.fromkeys(extra, _EXTRA) | dict.fromkeys(wrong, _WRONG)
    odds |= dict.fromkeys(missing, _MISSING) | dict.fromkeys(swapped, _SWAPPED)
    prefixes = list(odds)
    possible = compress(prefixes, vocabulary.may_start_words(prefixes).tolist())
    beyond = filter(forecast.symbols.has_extras, [*extra, *swapped])
    found = (*filter(forecast.has_words, possible), *beyond)
    return {prefix: odds[prefix] for prefix in found if prefix != key}
