"""The text around the cursor that a predictor gets to see."""

from typing import NamedTuple

from ..text.git_message import with_usual_mark

# A predictor indexes all that it sees, so of a longer text it sees one to two blocks on each side.
_SEEN_WHOLE = 2_000_000
_BLOCK = 100_000


class Surroundings(NamedTuple):
    offset: int  # of `before` in the text
    before: str
    after: str


def surroundings(text: str, cursor: int, git_mark: str | None) -> Surroundings | None:
    """None in the diff below a commit message, which is not prose."""
    if git_mark:
        text = with_usual_mark(text, git_mark)
    start, end = 0, len(text)
    if cursor > end:
        return None
    if end > _SEEN_WHOLE:
        start, end = max(0, cursor // _BLOCK - 1) * _BLOCK, min(end, cursor + _BLOCK)
    return Surroundings(start, text[start:cursor], text[cursor:end])
