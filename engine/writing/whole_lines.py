"""Whole lines: those of the selection, or else the cursor's. Indenting and moving them."""

import re

from .buffer import Buffer, Change
from .kinds.parts import Role
from .kinds.plain import Plain
from .leads import Line, line_at
from .motions import left, line_end, line_start, right

_STEP = 4  # spaces


def span(buffer: Buffer) -> tuple[int, int]:
    """From the first line's start to the last one's end."""
    text, (start, end) = buffer.text, buffer.selection
    if start < end == line_start(text, end):
        end = left(text, end)
    return line_start(text, start), line_end(text, end)


def is_at_item(buffer: Buffer, kind: Plain) -> bool:
    """Whether the cursor is at a list item's start, where Tab indents the item."""
    line = line_at(buffer.text, buffer.cursor)
    if not line.bullet or buffer.cursor > line.body or not kind.IS_PROSE:
        return False
    return kind.role_at(buffer.text, buffer.cursor) == Role.PROSE


def is_in_indent(buffer: Buffer) -> bool:
    line = line_at(buffer.text, buffer.cursor)
    return bool(line.indent) and not line.marks and buffer.cursor <= line.body


def indented(buffer: Buffer, kind: Plain, deeper: bool) -> list[Change]:
    """One step deeper, or back: by a tab, or by spaces in a list and where lines have them."""
    text, lines = buffer.text, _lines(buffer)
    if kind.IS_PROSE and lines[0].bullet and "\t" not in lines[0].indent:
        step = " " * len(re.sub(r"\[.] ", "", _bullet_above(text, lines[0])))
    else:
        step = " " * _STEP if any(text.startswith(" ", line.start) for line in lines) else "\t"
    changes = []
    for line in lines:
        at = line.start + (len(line.marks + line.indent[:1]) if line.marks and line.bullet else 0)
        if deeper and line.start < line.end:
            changes.append(Change(at, at, step))
        elif found := re.match(rf"\t| {{1,{len(step.expandtabs(_STEP))}}}", text[at : line.body]):
            changes.append(Change(at, at + found.end(), ""))
    line, number = lines[0], re.match(r"\d+", lines[0].bullet)
    if deeper and number and len(lines) == 1 and line.body == line.end:  # a new list in the old one
        start = line.body - len(line.bullet)
        changes.append(Change(start, start + number.end(), "1"))
    return changes


def moved(buffer: Buffer, down: bool) -> list[Change]:
    """The neighbouring line goes to their other side, so that they keep their origins."""
    text, (start, end) = buffer.text, span(buffer)
    if down and (below := right(text, end)) < len(text):
        last = line_end(text, below)
        return [Change(start, start, text[below:last] + text[end:below]), Change(end, last, "")]
    if not down and start:
        above = left(text, start)
        first = line_start(text, above)
        return [Change(first, start, ""), Change(end, end, text[above:start] + text[first:above])]
    return []


def _lines(buffer: Buffer) -> list[Line]:
    text, (start, end) = buffer.text, span(buffer)
    lines = [line_at(text, start)]
    while lines[-1].end < end:
        lines.append(line_at(text, right(text, lines[-1].end)))
    return lines


def _bullet_above(text: str, line: Line) -> str:
    """An item nests by the width of its parent's bullet."""
    return (line.start and line_at(text, line.start - 1).bullet) or line.bullet
