"""Fills lines with words. Reflowing a paragraph and wrapping while typing both end here."""

from collections.abc import Iterator
from itertools import pairwise

from ..text import lazy
from ..text.width import columns
from .buffer import Change
from .leads import BULLET, Line

WIDTH = 72

_WORD = lazy.re(r"[^ \t\r\n]+")
_UNFILLED = lazy.re(r"""(?x)
      \s*$ | \#(?!\d) | ``` | ~~~ | [-=_*]{2,}\s*$ | /\* | \*/     # blank, heading, fence, rule
    | \| | .*\s\|\s.*\s\|(\s|$) | [-:\s]+\|[-:|\s]*$ | \+[-=]+\+   # a table's row...
    | [^\t]{1,30}\t                                                # ...or one with tabs
    | \[[^]]+\]:?[ ]\S+$                                           # a reference
    | [A-Z][\w-]+:[ ] (\S++[ ]*){1,6}$ | [A-Z]\w+:[ ][0-9a-f]{7,}\b  # a trailer
""")
# At a line's start these words would change its meaning: git would drop `#12 is fixed`.
_MARKUP = lazy.re(rf"[#>|]|```|~~~|(?:{BULLET}|[-=]+|//+|;+|%+)$")


def is_filled(text: str, line: Line) -> bool:
    """Whether the line is of a paragraph, and so may be broken and joined."""
    return not _UNFILLED.match(text, line.body, line.end)


def fill(
    text: str, lines: list[Line], line_break: str, comment_mark: str, typing_at: int | None = None
) -> Iterator[Change]:
    """The changes that turn gaps between the words of `lines` into `line_break` or a space.

    No line will begin with `comment_mark`. While the writer is `typing_at` a position, runs of
    spaces are kept, and so is the white space just before that position.
    """
    words = [word for line in lines for word in _WORD.finditer(text, line.body, line.end)]
    # A word that may not begin a line sticks to the one before, which then needs room for both.
    sticks = [bool(_MARKUP.match(word[0])) or word[0].startswith(comment_mark) for word in words]
    needs = [1 + columns(word[0]) for word in words]
    for index in reversed(range(1, len(words))):
        needs[index - 1] += needs[index] * sticks[index]
    column = columns(text[lines[0].start : words[0].end()]) if words else 0
    for index, (previous, word) in enumerate(pairwise(words), 1):
        start, end = previous.end(), word.start()
        gap = text[start:end]
        cursor = typing_at if typing_at and start < typing_at <= end else None
        new = gap if cursor or (typing_at is not None and "\n" not in gap) else " "
        if "\n" not in new and column + len(new) - 1 + needs[index] > WIDTH and not sticks[index]:
            start, new = cursor or start, line_break
        column = columns(new.rpartition("\n")[2] + word[0]) + column * ("\n" not in new)
        if new != text[start:end]:
            yield Change(start, end, new)
