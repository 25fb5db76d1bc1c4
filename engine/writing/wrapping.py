"""Breaks a message's lines while they are typed.

A break made here is known by its origin, and comes and goes as words are added and deleted. The
writer's own line ends stay.
"""

from ..text.width import columns
from .buffer import Buffer
from .filling import WIDTH, fill, is_filled
from .kinds.parts import Role
from .kinds.plain import Plain
from .leads import Line, line_at
from .motions import right
from .origins import Origin

_LONGEST_LINE = 5000  # a longer one was pasted, and is data


def wrap(buffer: Buffer, kind: Plain, only_wrapped: bool = False) -> None:
    """Fill the paragraph at the cursor, as a part of the last edit.

    With `only_wrapped`, a paragraph of one line stays so, however long.
    """
    text, lines = buffer.text, _joined_lines(buffer)
    first = lines[0]
    is_due = len(lines) > 1 or (not only_wrapped and _needs_a_break(text, first))
    if not is_due or kind.role_at(text, first.start) != Role.PROSE:
        return
    changes = fill(text, lines, buffer.newline + first.hanging, kind.comment_mark, buffer.cursor)
    for change in reversed(list(changes)):
        buffer.amend(*change, Origin.LAYOUT)


def break_before(buffer: Buffer) -> int | None:
    """Where the break starts that the cursor stands behind. It is deleted as one, like a space."""
    line = line_at(buffer.text, cursor := buffer.cursor)
    is_in_lead = cursor <= line.body - len(line.bullet)
    if is_in_lead and _is_joined(buffer, line) and buffer.origins[cursor - 1] == Origin.LAYOUT:
        return line.start - len(buffer.newline)
    return None


def _joined_lines(buffer: Buffer) -> list[Line]:
    """The cursor's line, and those that only wrapping has parted from it."""
    text = buffer.text
    lines = [line_at(text, buffer.cursor)]
    while _is_joined(buffer, lines[0]):
        lines.insert(0, line_at(text, lines[0].start - 1))
    while (end := lines[-1].end) < len(text):
        if not _is_joined(buffer, below := line_at(text, right(text, end))):
            break
        lines.append(below)
    # What looks like a bullet at the start of a further line is just a word there.
    return [lines[0], *(line._replace(body=line.body - len(line.bullet)) for line in lines[1:])]


def _is_joined(buffer: Buffer, line: Line) -> bool:
    return line.start > 0 and buffer.origins[line.start - 1] == Origin.LAYOUT


def _needs_a_break(text: str, line: Line) -> bool:
    if line.end - line.start > _LONGEST_LINE or line.is_code:
        return False
    return columns(text[line.start : line.end]) > WIDTH and is_filled(text, line)
