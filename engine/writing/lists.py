"""Enter goes on with a list, a quote or an indent."""

import re

from .buffer import Buffer, Change
from .kinds.parts import Role
from .kinds.plain import Plain
from .leads import Line, line_at
from .origins import Origin

_LONGEST_ITEM = 50  # lines


def next_lead(buffer: Buffer, kind: Plain) -> str:
    """The lead of the line that Enter starts here."""
    text, cursor = buffer.text, buffer.selection[0]
    line, role = line_at(text, cursor), kind.role_at(text, cursor)
    if (
        cursor < line.body
        or line.body == line.end
        or role in (Role.TITLE, Role.HEADER, Role.COMMENT)
    ):
        return ""
    if role == Role.QUOTE:  # a reply goes beneath a quoted line, but a split one stays quoted
        return line.hanging if text[cursor : line.end].strip() else ""
    if not (kind.IS_PROSE and kind.role_at(text, line.start).is_prose):
        lead = text[line.start : line.body]
        return lead[: len(lead) - len(lead.lstrip())]
    item = _item_of(text, line)
    bullet = re.sub(r"\d+", lambda digits: str(int(digits[0]) + 1), item.bullet)
    return item.marks + item.indent + re.sub(r"\[.]", "[ ]", bullet)


def empty_lead(buffer: Buffer, kind: Plain) -> Change | None:
    """The lead that Enter removes, because nothing was written after it."""
    text, cursor = buffer.text, buffer.cursor
    line = line_at(text, cursor)
    if buffer.selected or not line.start < line.body == line.end == cursor:
        return None
    is_ours = buffer.origins[line.start] == Origin.LAYOUT
    # Quote marks that the writer typed alone on a line part two quoted paragraphs.
    is_item = line.bullet and kind.IS_PROSE and kind.role_at(text, cursor) == Role.PROSE
    return Change(line.start, cursor, "") if is_ours or is_item else None


def doubled_lead(buffer: Buffer) -> Change | None:
    """The lead that Enter made, if the writer has just typed one of their own after it."""
    text, cursor = buffer.text, buffer.cursor
    start = end = line_at(text, cursor).start
    while end < cursor and buffer.origins[end] == Origin.LAYOUT:
        end += 1
    if end == start or (start and buffer.origins[start - 1] == Origin.LAYOUT):
        return None
    ours, own = line_at(text[start:end], 0), line_at(text[end:cursor], 0)
    if own.body < cursor - end or not all(line.marks or line.bullet for line in (ours, own)):
        return None
    if own.marks or (own.indent and not ours.marks):
        return Change(start, end, "")
    return Change(end - len(ours.bullet), end, "") if ours.bullet else None


def _item_of(text: str, line: Line) -> Line:
    """The first line of the item that `line` belongs to, or else `line`."""
    above = line
    for _ in range(_LONGEST_ITEM):
        if above.bullet or not (above.start and above.indent) or above.hanging != line.hanging:
            break
        above = line_at(text, above.start - 1)
    return above if above.bullet and above.hanging == line.hanging else line
