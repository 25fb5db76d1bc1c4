"""Fills a paragraph's lines anew, when the writer asks for it."""

import re

from .buffer import Buffer, Change
from .filling import fill, is_filled
from .kinds.parts import Role
from .kinds.plain import Plain
from .leads import Line, line_at
from .motions import right

_LABEL = re.compile(r"[A-Z][\w-]*: ")  # "Closes: ...", "Date: ..."
_FIXED = (Role.TITLE, Role.COMMENT, Role.HEADER, Role.SIGNATURE)


def reflow(buffer: Buffer, kind: Plain) -> list[Change]:
    """The changes for the paragraph at the cursor, or for all those in the selection."""
    text, (position, end) = buffer.text, buffer.selection
    changes: list[Change] = []
    while True:
        lines = _paragraph(text, position, kind)
        if lines:
            # The second line shows the indent of the rest, as the first may have its own.
            lead = (lines[0] if lines[0].bullet else lines[:2][-1]).hanging
            changes += fill(text, lines, buffer.newline + lead, kind.comment_mark)
        last = lines[-1] if lines else line_at(text, position)
        position = right(text, last.end)
        if position >= end:
            return changes


def _paragraph(text: str, position: int, kind: Plain) -> list[Line]:
    if not (line := _prose_line(text, position, kind)):
        return []
    while line.start and (above := _prose_line(text, line.start - 1, kind)):
        if not _continues(text, above, line):
            break
        line = above
    lines = [line]
    while line.end < len(text) and (below := _prose_line(text, right(text, line.end), kind)):
        if not _continues(text, line, below):
            break
        lines.append(line := below)
    return [] if lines[0].is_code and (kind.IS_MESSAGE or len(lines) > 1) else lines


def _continues(text: str, above: Line, below: Line) -> bool:
    same_marks = "".join(above.marks.split()) == "".join(below.marks.split())
    aligned = above.hanging == below.hanging or above.is_code == below.is_code
    is_ended = text.endswith(("  ", "\\"), above.start, above.end)  # Markdown's line break
    is_new = below.bullet or _LABEL.match(text, below.body)
    return same_marks and aligned and not (is_ended or is_new)


def _prose_line(text: str, position: int, kind: Plain) -> Line | None:
    """The line at `position`, if it may be filled. In code, only a comment may."""
    line = line_at(text, position)
    roles = {part.role for part in kind.parts(text, line.start, line.end)}
    if not kind.IS_PROSE or roles == {Role.CODE}:
        line = line_at(text, position, in_code=True)
        return line if line.marks and is_filled(text, line) else None
    is_free = roles.isdisjoint(_FIXED) and not _is_in_table(text, line)
    return line if is_free and is_filled(text, line) else None


def _is_in_table(text: str, line: Line) -> bool:
    """A row with a single bar is known only by its neighbour."""
    rows = (line_at(text, at) for at in (line.start - 1, right(text, line.end)) if at >= 0)
    has_bar = "|" in text[line.body : line.end]
    return has_bar and any(row != line and "|" in text[row.body : row.end] for row in rows)
