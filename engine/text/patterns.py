"""Searching a word for any of many pieces. A regular expression would be slow to compile."""

from collections.abc import Collection
from functools import cached_property

_SET_APART = {ord(mark): f" {mark} " for mark in "-'_*:"}


class Fragments:
    """Runs of characters, filed by their first ones."""

    def __init__(self, fragments: Collection[str]) -> None:
        self._head = head = min(4, min(map(len, fragments), default=4))
        self._by_head: dict[str, tuple[str, ...]] = {}
        for fragment in fragments:
            self._by_head[fragment[:head]] = (*self._by_head.get(fragment[:head], ()), fragment)

    def occur_in(self, text: str) -> bool:
        head, by_head = self._head, self._by_head
        for at in range(len(text) - head + 1):
            if (key := text[at : at + head]) in by_head and text.startswith(by_head[key], at):
                return True
        return False


class Patterns:
    """A list of lower-case words, as the language files write it.

    "stem*" fits a word's start, "*stem" its end, and "*stem*" any part. An entry with "!" in front
    is an exception.
    """

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _fitting(self) -> Fragments:
        return Fragments([_fragment(entry) for entry in self._text.split() if entry[0] != "!"])

    @cached_property
    def _excepted(self) -> Fragments:
        return Fragments([_fragment(entry[1:]) for entry in self._text.split() if entry[0] == "!"])

    def __contains__(self, word: str) -> bool:
        """Whether an entry fits `word`, or a part of it between hyphens, in any letter case."""
        spaced = f" {_parted(word.lower())} "
        return self._fitting.occur_in(spaced) and not self._excepted.occur_in(spaced)


def _fragment(entry: str) -> str:
    """A space stands for the edge of a word, or of its part."""
    return " " * (entry[0] != "*") + _parted(entry.strip("*")) + " " * (entry[-1] != "*")


def _parted(word: str) -> str:
    return word if word.isalpha() else word.translate(_SET_APART)
