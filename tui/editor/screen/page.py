"""The text itself: each part in its style, the guides of a message, slips and the selection."""

from collections.abc import Iterable

from foretype.engine.writing.filling import WIDTH
from foretype.engine.writing.kinds.commit import Commit
from foretype.engine.writing.kinds.parts import Role
from foretype.engine.writing.motions import line_start
from foretype.engine.writing.writing import Writing

from ..text.columns import drawn, width_of
from ..text.rows import Row
from .canvas import Styled, line_width, painted, restyled

SUBJECT_WIDTH = 50
_STYLED = (Role.COMMENT, Role.HEADER, Role.QUOTE, Role.SIGNATURE)


def page_lines(writing: Writing, rows: list[Row], columns: int) -> list[Styled]:
    text, kind = writing.buffer.text, writing.kind
    parts = list(kind.parts(text, rows[0].start, rows[-1].end))
    styled = [(a, b, role.value) for a, b, role in parts if role in _STYLED]
    styled += [(a, b, "subject") for a, b, role in parts if role == Role.TITLE and kind.IS_MESSAGE]
    styled += [(a, b, "slip") for a, b, _ in writing.slips.known(rows[0].start, rows[-1].end)]
    lines = []
    for row in rows:
        line = [("", drawn(text[row.start : row.end]))]
        line = _styled(line, text, row, styled)
        if kind.IS_MESSAGE:
            line = _guided(line, writing, row, columns)
        lines.append(_with_selection(line, writing, row))
    return lines


def _styled(line: Styled, text: str, row: Row, spans: Iterable[tuple[int, int, str]]) -> Styled:
    for start, end, style in spans:
        if start < row.end and end > row.start:
            first = width_of(text[row.start : max(start, row.start)])
            line = restyled(
                line, first, width_of(text[row.start : min(end, row.end)]), f"class:{style}"
            )
    return line


def _with_selection(line: Styled, writing: Writing, row: Row) -> Styled:
    text, (start, end) = writing.buffer.text, writing.buffer.selection
    if start < end and start < row.following and end > row.start:
        line = _styled(line, text, row, [(start, end, "selection")])
        if end > row.end and not row.wraps:  # the line end
            line = painted(line, width_of(text[row.start : row.end]), [("class:selection", " ")])
    return line


def _guided(line: Styled, writing: Writing, row: Row, columns: int) -> Styled:
    """A guide at the column where the writer's lines end, and one more for a commit's subject."""
    text, kind = writing.buffer.text, writing.kind
    start = line_start(text, row.start)
    role = kind.role_at(text, start)
    if not role.is_prose or not (writing.desk.settings.wrap or isinstance(kind, Commit)):
        return line
    limits = (SUBJECT_WIDTH, WIDTH) if role == Role.TITLE else (WIDTH,)
    passed = width_of(text[start : min(row.start, start + 4 * WIDTH)])  # in the line's earlier rows
    width, words_end = line_width(line), width_of(text[row.start : row.end].rstrip())
    if passed + words_end > limits[0]:
        line = restyled(line, max(0, limits[0] - passed), words_end, "class:overlong")
    for limit in limits:
        if not passed and width <= limit < columns:
            line = painted(line, limit, [("class:guide", "│")])
    return line
