"""Where each character came from. Only what the user wrote is learnt."""

import re
from collections.abc import Iterator
from enum import IntEnum


class Origin(IntEnum):
    GIVEN = 0  # opened, pasted, typed in private, or learnt already
    TYPED = 1  # key by key, or as an accepted word
    AUTOMATIC = 2  # a space that accepting added
    ATTACHED = 3  # a mark that took the place of such a space
    LAYOUT = 4  # a line break that wrapping made, or a bullet or indent that Enter repeated


_WRITTEN = re.compile(rb"[^\0]+")


def typed_spans(text: str, origins: bytearray) -> Iterator[tuple[int, int]]:
    """The stretches that the user wrote, unless they hold nothing but spaces and marks."""
    spans = (run.span() for run in _WRITTEN.finditer(origins))
    return ((start, end) for start, end in spans if any(map(str.isalnum, text[start:end])))


def without_loose_spaces(text: str, origins: bytearray) -> str:
    """`text` less the automatic spaces that nothing came to follow on their line."""
    pieces, start, space = [], 0, -1
    while (space := origins.find(Origin.AUTOMATIC, space + 1)) >= 0:
        if text[space + 1 : space + 2] in ("", "\r", "\n"):
            pieces.append(text[start:space])
            start = space + 1
    return "".join([*pieces, text[start:]])
