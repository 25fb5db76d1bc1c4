"""What the writer may have meant by the letters typed, and how likely each slip is."""

from collections.abc import Iterator
from itertools import compress

from .forecast import Forecast

# P(typed so | word). A slip that needs a particular wrong letter is the least likely.
_PLAIN_SPELLING = 0.1
_SWAPPED, _MISSING, _EXTRA, _WRONG = 1e-3, 1e-3, 1e-4, 2e-4
_SHORTEST_FOR_TYPOS = 4  # with fewer letters, one change can make almost any word
_SEARCHED_BLINDLY = 6  # letters; after so many, few words are left to take the next one from


def meant_prefixes(key: str, forecast: Forecast) -> dict[str, float]:
    """Other lower-cased prefixes that start words, each with the odds of typing `key` for it."""
    meant = _typos(key, forecast) if len(key) >= _SHORTEST_FOR_TYPOS else {}
    meant |= dict.fromkeys(_full_spellings("", key, forecast), _PLAIN_SPELLING)
    meant.pop(key, None)
    return meant


def _full_spellings(done: str, rest: str, forecast: Forecast) -> Iterator[str]:
    """With umlauts, ß and apostrophes put back."""
    if not forecast.has_words(done):
        return
    if not rest:
        yield done
        return
    yield from _full_spellings(done + rest[0], rest[1:], forecast)
    if done and len(rest) <= 2:  # at most "ll", "re" or "ve" follows an apostrophe
        yield from _full_spellings(f"{done}'{rest[0]}", rest[1:], forecast)
    for letter, spellings in forecast.model.language.plain_spellings.items():
        for plain in filter(rest.startswith, spellings):
            yield from _full_spellings(done + letter, rest[len(plain) :], forecast)


def _typos(key: str, forecast: Forecast) -> dict[str, float]:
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
        if tail:  # changing the last letter would only ignore it
            wrong += [start + tail for start in starts]
            extra.append(left + tail)
            swapped.append(left + tail[0] + right[0] + tail[1:])
        missing += [start + right for start in starts]
    odds = dict.fromkeys(extra, _EXTRA) | dict.fromkeys(wrong, _WRONG)
    odds |= dict.fromkeys(missing, _MISSING) | dict.fromkeys(swapped, _SWAPPED)
    prefixes = list(odds)
    possible = compress(prefixes, vocabulary.may_start_words(prefixes).tolist())
    beyond = filter(forecast.symbols.has_extras, [*extra, *swapped])
    return {prefix: odds[prefix] for prefix in (*filter(forecast.has_words, possible), *beyond)}
