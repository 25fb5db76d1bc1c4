"""Where each character came from. Only what the user wrote is learnt."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple


class Origin(IntEnum):
    GIVEN = 0  # opened, pasted, typed in private, or learnt already
    TYPED = 1  # key by key, or as an accepted word
    AUTOMATIC = 2  # a space that accepting added
    ATTACHED = 3  # a mark that took the place of such a space
    LAYOUT = 4  # a line break that wrapping made, or a bullet or indent that Enter repeated


class Passage(NamedTuple):
    lead: str  # what stands before it, which may show it to be a secret
    text: str


_LEAD = 200
_WRITTEN = re.compile(rb"[^\0]+")
_WHOLE_WORDS = re.compile(r"(?<=\s)\S(?:.*\S)?(?=\s)", re.DOTALL)


def typed_passages(text: str, origins: bytearray) -> Iterator[Passage]:
    """The stretches that the user wrote, less any word of which they wrote only a part."""
    for run in _WRITTEN.finditer(origins):
        start, end = run.span()
        before = text[start - 1] if start else " "
        after = text[end : end + 1] or " "
        if passage := _WHOLE_WORDS.search(before + text[start:end] + after):
            first = start - 1 + passage.start()
            yield Passage(text[max(0, first - _LEAD) : first], passage[0])


def without_loose_spaces(text: str, origins: bytearray) -> str:
    """`text` less the automatic spaces that nothing came to follow on their line."""
    pieces, start, space = [], 0, -1
    while (space := origins.find(Origin.AUTOMATIC, space + 1)) >= 0:
        if text[space + 1 : space + 2] in ("", "\r", "\n"):
            pieces.append(text[start:space])
            start = space + 1
    return "".join([*pieces, text[start:]])
