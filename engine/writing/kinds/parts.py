"""The parts of a text, and what each is to the writer."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

import regex

from ...text.comparing import shared_length
from ..motions import line_end, line_start

REACH = 2000  # how many characters a pattern may look past a part's end
_START, _END = attrgetter("start"), attrgetter("end")


class Role(StrEnum):
    PROSE = auto()
    TITLE = auto()  # prose that must stay on one line, such as a subject
    MARKUP = auto()  # commands, tags and comment marks: a sentence goes on through them
    CODE = auto()
    COMMENT = auto()  # a program's remarks
    HEADER = auto()
    QUOTE = auto()
    SIGNATURE = auto()

    @cached_property
    def is_prose(self) -> bool:
        """Whether words are offered there, checked for slips and learnt."""
        return self in (Role.PROSE, Role.TITLE)


class Part(NamedTuple):
    start: int
    end: int
    role: Role


class Outline:
    """Finds parts only as far as they are asked for, and after an edit only from there on."""

    def __init__(self, find: Callable[[str, int, int], Iterable[Part]]) -> None:
        self._find = find
        self._text = ""
        self._parts: list[Part] = []
        self._reached = 0

    def touching(self, text: str, start: int, end: int) -> list[Part]:
        """The parts within a range, across its ends, or next to it."""
        parts = self._parts
        if text is not self._text:
            self._go_back(min(self._reached, shared_length(self._text, text, from_end=False)))
            self._text = text
        if self._reached < min(end + REACH, len(text)):
            self._go_back(self._reached)
            stop = line_end(text, min(end + 2 * REACH, len(text)))
            parts += self._find(text, self._reached, stop)
            self._reached = stop
        return parts[bisect_left(parts, start, key=_END) : bisect_right(parts, end, key=_START)]

    def _go_back(self, position: int) -> None:
        """Forget the parts that a change at `position` could bear on.

        The search will go on from a line's start that no part spans.
        """
        parts, position = self._parts, line_start(self._text, max(0, position - REACH))
        while parts and parts[-1].end >= position:
            position = min(position, line_start(self._text, parts.pop().start))
        self._reached = position


def matching_parts(pattern: str, text: str, start: int, end: int) -> Iterator[Part]:
    """Those that a pattern like `Plain.PARTS` finds in a range."""
    compiled, roles = _compiled(pattern)
    for match in compiled.finditer(text, start, end) if roles else ():
        yield from sorted([Part(*span, role) for role in roles for span in match.spans(role)])


@lru_cache(32)  # looking a pattern up in regex's own cache takes longer than the search
def _compiled(pattern: str) -> tuple[regex.Pattern[str], list[Role]]:
    compiled = regex.compile(pattern, regex.VERBOSE | regex.MULTILINE)
    return compiled, [role for role in Role if role in compiled.groupindex]
