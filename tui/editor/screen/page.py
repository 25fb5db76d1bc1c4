"""The text itself, with the selection and, in a commit message, git's guides."""

from foretype.engine.writing.buffer import Buffer
from foretype.engine.writing.kinds.commit import Commit, diff_start
from foretype.engine.writing.motions import line_start

from ..text.columns import drawn, width_of
from ..text.reflow import WIDTH
from ..text.wrapping import Row
from .canvas import Line, line_width, painted, restyled

SUBJECT_WIDTH = 50


def page_lines(buffer: Buffer, rows: list[Row], columns: int, commit: Commit | None) -> list[Line]:
    text, lines = buffer.text, []
    diff = diff_start(text) if commit else len(text)
    for row in rows:
        line = [("", drawn(text[row.start : row.end]))]
        if commit:
            start = line_start(text, row.start)
            if text.startswith(commit.mark, start) or diff <= start < len(text):
                line = restyled(line, 0, columns, "class:comment")
            else:
                line = _guided(line, text, row, columns)
        lines.append(_with_selection(line, buffer, row))
    return lines


def _with_selection(line: Line, buffer: Buffer, row: Row) -> Line:
    text, (start, end) = buffer.text, buffer.selection
    if start < end and start < row.following and end > row.start:
        if end > row.end and not row.wraps:
            line = painted(line, width_of(text[row.start : row.end]), [("", " ")])  # the line end
        first = width_of(text[row.start : max(start, row.start)])
        last = width_of(text[row.start : min(end, row.end)]) + (end > row.end)
        line = restyled(line, first, last, "class:selection")
    return line


def _guided(line: Line, text: str, row: Row, columns: int) -> Line:
    start = line_start(text, row.start)
    limits = (SUBJECT_WIDTH, WIDTH) if start == 0 else (WIDTH,)
    indent, width = width_of(text[start : row.start]), line_width(line)
    line = restyled(line, max(0, limits[0] - indent), columns, "class:overlong")
    for limit in limits:
        if not indent and width <= limit < columns:
            line = painted(line, limit, [("class:guide", "│")])
    return line
