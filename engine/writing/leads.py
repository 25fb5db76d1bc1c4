"""A line's lead, which stands before its words: comment and quote marks, an indent, a bullet."""

import re
from typing import NamedTuple

from ..text import lazy
from .motions import line_end, line_start

BULLET = r"(?:[-*+•]|\d{1,3}[.)])"
_QUOTE = r"(?:[ \t]*+>)*+"
_COMMENT = r"[ \t]*+(?://[/!]?|;+|%+)(?=\s|$)"
# In prose these would be a heading, a dash and a bullet.
_COMMENT_IN_CODE = r"""[ \t]*+(?:\#+[:']?|--|\*|")(?=\s|$)"""
_REST = rf"(?P<indent>[ \t]*+)(?P<bullet>{BULLET}[ \t]++(?:\[[ xX]\][ ])?)?"
_IN_PROSE = lazy.re(rf"(?P<marks>(?:{_COMMENT})?{_QUOTE}){_REST}")
_IN_CODE = lazy.re(rf"(?P<marks>(?:{_COMMENT}|{_COMMENT_IN_CODE})?){_REST}")


class Line(NamedTuple):
    start: int
    body: int  # where the lead ends
    end: int
    marks: str  # of a comment or a quote
    indent: str
    bullet: str  # with the space and any check box after it

    @property
    def hanging(self) -> str:
        """The lead of a further line of the same paragraph or item."""
        return self.marks + self.indent + re.sub(r"\S", " ", self.bullet)

    @property
    def is_code(self) -> bool:
        """Whether it is indented by four columns, not counting the space after a mark."""
        return not self.bullet and len(self.indent.expandtabs()) - bool(self.marks) >= 4


def line_at(text: str, position: int, in_code: bool = False) -> Line:
    start = line_start(text, position)
    end = line_end(text, start)
    lead = (_IN_CODE if in_code else _IN_PROSE).match(text, start, end)
    assert lead
    return Line(start, lead.end(), end, lead["marks"], lead["indent"], lead["bullet"] or "")
