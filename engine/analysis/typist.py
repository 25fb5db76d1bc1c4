"""A simulated typist, who knows nothing of how the predictor reads text.

Before each letter the typist looks at three suggestions and takes the one that gets furthest
in the text. That costs one key and brings a space along; any other character costs one key.
"""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import regex

from ..prediction.suggestion import Suggestion

Suggest = Callable[[str], Sequence[Suggestion]]  # from the text before the cursor

WORD = regex.compile(r"\pL+(?:'\pL+)*")
SLOTS = 3
_TAKES_SPACE_BACK = "\n,.!?;:)\"'”“»«"  # the editor removes its added space before these


@dataclass
class Typist:
    """Adds up the documents that it types. With `ignore_case`, wrong letter case is forgiven."""

    ignore_case: bool = False
    characters: int = 0
    keys: int = 0
    # These two count once a word, before its first letter.
    places: Counter[int | None] = field(default_factory=Counter)  # of the word; None if absent
    orders: Counter[int] = field(default_factory=Counter)  # of the first suggestion
    latencies: list[float] = field(default_factory=list)  # of every call, in seconds

    @property
    def words(self) -> int:
        return self.places.total()

    @property
    def keys_saved(self) -> float:
        return 1 - self.keys / self.characters

    def top(self, slots: int) -> float:
        """The share of words that were among the first `slots` before their first letter."""
        return sum(self.places[place] for place in range(slots)) / self.words

    def type(self, document: str, suggest: Suggest) -> None:
        starts = {word.end(): word.start() for word in WORD.finditer(document)}

        def offer(cursor: int) -> tuple[Sequence[Suggestion], dict[int, int]]:
            """The suggestions, and by its place where each right one would leave the cursor."""
            before = document[:cursor]
            began = time.perf_counter()
            suggestions = suggest(before)[:SLOTS]
            self.latencies.append(time.perf_counter() - began)
            return suggestions, {
                place: end
                for place, (text, start, *_) in enumerate(suggestions)
                if start <= cursor < (end := start + len(text))
                and end in starts
                and self._is_same(text, document[start:end])
            }

        typed = 0  # characters on the screen
        for end, start in starts.items():
            suggestions, right = offer(start)
            self.places[min(right, default=None)] += 1
            self.orders.update(first.order for first in suggestions[:1])
            if start < typed:  # part of a suggestion such as "E-Mail", which was taken
                continue
            cursor = start
            while not right and (cursor := cursor + 1) < end:
                _, right = offer(cursor)
            self.keys += cursor - typed
            typed = max(right.values(), default=cursor)
            if right:
                following = document[typed : typed + 1]
                self.keys += 1 + (following != " " and following not in _TAKES_SPACE_BACK)
                typed += following == " "
        self.keys += len(document) - typed
        self.characters += len(document)

    def _is_same(self, suggested: str, wanted: str) -> bool:
        return suggested.lower() == wanted.lower() if self.ignore_case else suggested == wanted
