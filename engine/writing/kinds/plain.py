"""Plain text, all of which is the writer's prose. The other kinds say how they differ from it."""

import re
from typing import ClassVar, NamedTuple

# A predictor indexes all that it sees, so of a longer text it sees one to two blocks on each side.
_SEEN_WHOLE = 2_000_000
_BLOCK = 100_000


class Surroundings(NamedTuple):
    """The text around the cursor that a predictor gets to see."""

    offset: int  # of `before` in the text
    before: str
    after: str


class Plain:
    FILES: ClassVar[re.Pattern[str]]  # the names that files of this kind have
    IS_MESSAGE: ClassVar[bool] = False  # whether a program made the file, and waits for it

    def __init__(self, text: str) -> None:
        """`text` is the file as it was opened."""

    def surroundings(self, text: str, cursor: int) -> Surroundings | None:
        """None where no words are wanted."""
        start, end = 0, len(text)
        if end > _SEEN_WHOLE:
            start, end = max(0, cursor // _BLOCK - 1) * _BLOCK, min(end, cursor + _BLOCK)
        return Surroundings(start, text[start:cursor], text[cursor:end])
