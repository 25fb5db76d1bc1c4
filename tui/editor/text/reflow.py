"""Hard wrap: fills a paragraph's lines, keeping its quote marks and list indent."""

import re
from itertools import pairwise
from typing import NamedTuple

from foretype.engine.writing.buffer import Change
from foretype.engine.writing.kinds.commit import USUAL_MARK
from foretype.engine.writing.motions import line_end, line_start, right

from .columns import width_of

WIDTH = 72

_BULLET = r"(?:[-*+•]|\d{1,3}[.)])"
_LEAD = re.compile(rf"(?P<quote>(?:[ \t]*>)*)[ \t]*(?P<bullet>{_BULLET}[ \t]+)?")
# Blank lines, headings, git's comments, code fences, rules and the line above a signature.
_NOT_PROSE = re.compile(r"\s*$|#|```|~~~|[-=]{2,}\s*$")
# At a line's start these words would change its meaning: git would drop `#12 is fixed`.
_MARKUP = re.compile(rf"[#>]|```|~~~|(?:{_BULLET}|[-=]+)$")
_WORD = re.compile(r"[^ \t\r\n]+")


class _Line(NamedTuple):
    start: int
    body: int  # after the quote marks, indent and bullet
    end: int
    depth: int  # of quoting
    bullet: str
    prose: bool


def reflow(text: str, position: int, newline: str, comment: str = USUAL_MARK) -> list[Change]:
    """The changes to the gaps between words that fill the paragraph at `position`."""
    if comment != USUAL_MARK:  # the rules know that one, and only gaps are changed
        text = text.replace(comment, USUAL_MARK * len(comment))
    lines = _paragraph(text, position)
    words = [word for line in lines for word in _WORD.finditer(text, line.body, line.end)]
    if not words:
        return []
    model = lines[0] if lines[0].bullet else lines[:2][-1]
    lead = text[model.start : model.body - len(model.bullet)] + re.sub(r"\S", " ", model.bullet)
    column = width_of(text[lines[0].start : words[0].end()])
    changes = []
    for index, (previous, word) in enumerate(pairwise(words), 1):
        column += 1 + width_of(word[0])
        gap = " "
        if column + _attached_width(words, index) > WIDTH and not _MARKUP.match(word[0]):
            gap, column = newline + lead, width_of(lead + word[0])
        if text[previous.end() : word.start()] != gap:
            changes.append(Change(previous.end(), word.start(), gap))
    return changes


def _attached_width(words: list[re.Match[str]], index: int) -> int:
    """The columns of the words after this one that may not begin a line."""
    width = 0
    while (index := index + 1) < len(words) and _MARKUP.match(words[index][0]) and width < WIDTH:
        width += 1 + width_of(words[index][0])
    return width


def _paragraph(text: str, position: int) -> list[_Line]:
    line = _line_at(text, position)
    if not line.prose:
        return []
    while line.start and _continues(above := _line_at(text, line.start - 1), line):
        line = above
    lines = [line]
    while line.end < len(text) and _continues(line, below := _line_at(text, right(text, line.end))):
        lines.append(line := below)
    return lines


def _continues(above: _Line, below: _Line) -> bool:
    return above.prose and below.prose and above.depth == below.depth and not below.bullet


def _line_at(text: str, position: int) -> _Line:
    start = line_start(text, position)
    end = line_end(text, start)
    lead = _LEAD.match(text, start, end)
    assert lead
    prose = not _NOT_PROSE.match(text, lead.end(), end)
    return _Line(start, lead.end(), end, lead["quote"].count(">"), lead["bullet"] or "", prose)
