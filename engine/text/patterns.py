"""A list of words as the language files write it."""

import re

_PARTS = re.compile(r"[-'_*:]").split


class Patterns:
    """Lower-case words. "stem*" fits a word's start, "*stem" its end, and "*stem*" any part.

    An entry with "!" in front is an exception.
    """

    def __init__(self, text: str) -> None:
        entries = text.split()
        exceptions = " ".join(entry[1:] for entry in entries if entry[0] == "!")
        self._exceptions = Patterns(exceptions) if exceptions else None
        kinds: dict[tuple[bool, bool], list[str]] = {}
        for entry in entries:
            kinds.setdefault((entry[0] == "*", entry[-1] == "*"), []).append(entry.strip("*"))
        self._whole = frozenset(kinds.get((False, False), ()))
        self._starts = tuple(kinds.get((False, True), ()))
        self._ends = tuple(kinds.get((True, False), ()))
        self._stems = kinds.get((True, True), [])

    def __contains__(self, word: str) -> bool:
        """Whether an entry fits `word`, or a part of it between hyphens, in any letter case."""
        word = word.lower()
        fits = (
            word in self._whole
            or any(map(word.__contains__, self._stems))
            or (self._fits_part(word) if word.isalpha() else self._fits_any_part(word))
        )
        return fits and not (self._exceptions and word in self._exceptions)

    def _fits_any_part(self, word: str) -> bool:
        return any(map(self._fits_part, _PARTS(word)))

    def _fits_part(self, part: str) -> bool:
        return part in self._whole or part.startswith(self._starts) or part.endswith(self._ends)
