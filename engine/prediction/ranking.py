"""From a forecast and the letters typed to the best few words, spelt as they should be."""

from collections.abc import Callable
from typing import NamedTuple

from ..text import markers
from .casing import as_typed
from .compounds import compounds, last_part
from .forecast import Forecast
from .matches import Matches
from .mistakes import meant_prefixes

# Mistakes and compounds are looked for only when the exact matches together are less likely.
_WEAK = 3e-5
_SHORTEST_FORGIVEN = 3
_LETTER = 0.07  # the chance that an unknown word goes on with one given letter


class Ranked(NamedTuple):
    spelling: str
    probability: float
    order: int


def best_words(
    forecast: Forecast, typed: str, count: int, is_barred: Callable[[str], bool]
) -> list[Ranked]:
    """The best first."""
    found: dict[str, tuple[float, int]] = {}
    symbols, key, caps_lock = forecast.symbols, typed.lower(), forecast.caps_lock(typed)

    def collect(matches: Matches, odds: float, floor: float) -> None:
        taken = 0
        for score, word in matches:
            if score * odds <= floor:
                break
            spelling = symbols[word]
            text = spelling.upper() if caps_lock else as_typed(spelling, typed, forecast.capitalise)
            if text == typed or text in found or is_barred(spelling):
                continue
            found[text] = score * odds, word
            if (taken := taken + 1) == count:
                break

    exact = forecast.starting_with(key, typed)
    collect(exact, 1, 0)
    total = exact.total
    weak = total < _WEAK and _may_forgive(typed, forecast)
    if weak:
        for meant, odds in sorted(meant_prefixes(key, forecast).items(), key=lambda m: -m[1]):
            matches = forecast.starting_with(meant, typed)
            scores = sorted((score for score, _ in found.values()), reverse=True)
            collect(matches, odds, scores[count - 1] if len(scores) >= count else 0)
            total += odds * matches.total
    if weak or (len(found) < count and last_part(typed)):
        for score, text in compounds(typed, forecast, count):
            if text != typed and text not in found and not is_barred(text):
                found[text] = score, symbols.known
                total += score
        found = dict(sorted(found.items(), key=lambda item: -item[1][0])[:count])
    total += forecast.chances.by_place.item(markers.UNKNOWN) * _LETTER ** len(typed)
    return [Ranked(text, p / total, forecast.order(word)) for text, (p, word) in found.items()]


def _may_forgive(typed: str, forecast: Forecast) -> bool:
    if len(typed) < _SHORTEST_FORGIVEN or not typed[-1].isalpha():
        return False
    return not forecast.model.language.blocks(typed)  # that was no slip
