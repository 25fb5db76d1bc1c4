"""The words of a text that its model lacks. They get ids beyond the model's own."""

from bisect import bisect_left, insort

from .sorted_words import LAST_CHARACTER

_FEW = 100  # new words are put in their places one by one; for more, all are sorted anew


class Extras:
    def __init__(self, first_id: int) -> None:
        self._first_id = first_id
        self.spellings: list[str] = []  # in the order of their ids
        self._sorted: list[tuple[str, str, int]] = []  # lower-cased, spelling and id

    def add(self, word: str) -> int:
        self.spellings.append(word)
        return self._first_id + len(self.spellings) - 1

    def sort_in(self) -> None:
        """Make the added words searchable. Call it after many, so that no key waits for it."""
        if (done := len(self._sorted)) < len(self.spellings):
            numbered = enumerate(self.spellings[done:], self._first_id + done)
            new = [(spelling.lower(), spelling, word) for word, spelling in numbered]
            if len(new) > _FEW:
                self._sorted = sorted(self._sorted + new)
            else:
                for entry in new:
                    insort(self._sorted, entry)

    def has_words(self, prefix: str) -> bool:
        """Whether any starts with a lower-cased prefix."""
        at = self._position(prefix)
        return at < len(self._sorted) and self._sorted[at][0].startswith(prefix)

    def starting_with(self, prefix: str) -> list[int]:
        """In alphabetical order, so that the order in which they came has no say."""
        if not self.has_words(prefix):
            return []
        found = self._sorted[self._position(prefix) : self._position(prefix + LAST_CHARACTER)]
        return [word for _, _, word in found]

    def _position(self, key: str) -> int:
        self.sort_in()
        return bisect_left(self._sorted, (key,))
