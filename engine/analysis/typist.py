"""A simulated typist, who presses keys in `engine.writing` until a document stands there.

Before each key the typist looks at the suggestions, and takes the one that gets furthest.
"""

import time
from collections import Counter
from dataclasses import dataclass, field

import regex

from ..writing.offers import Offer
from ..writing.writing import Writing

WORD = regex.compile(r"\pL+(?:'\pL+)*")
_PHRASE = 99  # stands for the phrase among the places of the suggestions


@dataclass
class Typist:
    """Adds up the documents that it types. With `ignore_case`, wrong letter case is forgiven."""

    ignore_case: bool = False
    characters: int = 0
    keys: int = 0
    shifts: int = 0  # besides the keys: one for each capital or mark that needs it
    # These two count once a word, before its first letter.
    places: Counter[int | None] = field(default_factory=Counter)  # of the word; None if absent
    orders: Counter[int] = field(default_factory=Counter)  # of the first suggestion
    phrases: Counter[bool] = field(default_factory=Counter)  # after a right word: were they too?
    latencies: list[float] = field(default_factory=list)  # of each key's suggestions, in seconds

    @property
    def words(self) -> int:
        return self.places.total()

    @property
    def keys_saved(self) -> float:
        return 1 - self.keys / self.characters

    @property
    def presses(self) -> float:
        """For each character, Shift included."""
        return (self.keys + self.shifts) / self.characters

    def top(self, slots: int) -> float:
        """The share of words that were among the first `slots` before their first letter."""
        return sum(self.places[place] for place in range(slots)) / self.words

    def add(self, other: Typist) -> None:
        """Count what another has typed."""
        for name in vars(self).keys() - {"ignore_case"}:
            vars(self)[name] += vars(other)[name]

    def type(self, document: str, writing: Writing) -> None:
        """`writing` starts empty."""
        words = [word.span() for word in WORD.finditer(document)]
        uncounted, ends = {start for start, _ in words}, {end for _, end in words}
        buffer, wanted = writing.buffer, self._folded(document)

        def reach(offered: str, start: int) -> int:
            """Where a text would leave the cursor; 0 if it is wrong."""
            return start + len(offered) if wanted.startswith(self._folded(offered), start) else 0

        while not self._is_finished(writing, wanted):
            cursor, text = buffer.cursor, self._folded(buffer.text)
            if not wanted.startswith(text):
                self._mend(writing, document, wanted.startswith(text[:-1]))
                continue
            offer = self._look(writing)
            right = {
                place: end
                for place, (offered, start, *_) in enumerate(offer.suggestions)
                if (end := reach(offered, start)) > cursor and end in ends
            }
            if 0 in right and (phrase := writing.offer_with_phrase().phrase):
                end = reach(phrase, right[0])
                is_right = end in ends or (end > 0 and not phrase[-1].isalnum())
                self.phrases[is_right] += 1
                if is_right:
                    right[_PHRASE] = end
            if counted := uncounted.intersection(range(cursor, max([cursor + 1, *right.values()]))):
                uncounted -= counted
                self.places[min(right, default=None)] += len(counted)
                self.orders.update(first.order for first in offer.suggestions[:1])
            if not right:
                self._type_next(writing, document)
            elif (place := max(right, key=right.__getitem__)) == _PHRASE:
                writing.accept_phrase()
            else:
                writing.accept(place)
            self.keys += 1
        self.characters += len(document)

    def _look(self, writing: Writing) -> Offer:
        began = time.perf_counter()
        offer = writing.offer()
        self.latencies.append(time.perf_counter() - began)
        return offer

    def _type_next(self, writing: Writing, document: str) -> None:
        cursor = writing.buffer.cursor
        key, following = document[cursor : cursor + 1] or " ", document[cursor + 1 : cursor + 2]
        if writing.spacing.gives_way_to(key):
            key = " "  # a loose space must be confirmed before a mark that it would give way to
        elif key.isupper() and key.lower().upper() == key and writing.capitalises(key.lower()):
            key = key.lower()
        elif key.isupper() and following and writing.capitalises(key.lower() + following):
            self._press(writing, key.lower())  # as the next key shows that it is a whole word
            key, self.keys = following, self.keys + 1
        elif not key.isalnum() and following.isalnum():
            self._press(writing, key)
            if writing.buffer.text[cursor + 1 :] != key:
                return
            key, self.keys = following, self.keys + 1  # which shows that the mark closed nothing
        self._press(writing, key)

    def _press(self, writing: Writing, key: str) -> None:
        self.shifts += key.isupper() or key in writing.language.shifted_marks
        writing.type(key)

    def _mend(self, writing: Writing, document: str, only_last_is_wrong: bool) -> None:
        """An unwanted space may give way to the next key. Else Backspace takes something back."""
        last = writing.buffer.cursor - 1
        key = document[last : last + 1]
        if only_last_is_wrong and writing.spacing.gives_way_to(key):
            self._press(writing, key)
        else:
            writing.backspace()
        self.keys += 1

    def _is_finished(self, writing: Writing, wanted: str) -> bool:
        return (
            writing.buffer.cursor >= len(wanted) and self._folded(writing.finished_text) == wanted
        )

    def _folded(self, text: str) -> str:
        return text.lower() if self.ignore_case else text
