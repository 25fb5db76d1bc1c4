"""Rows of styled text that can be painted over, column by column."""

from ..text.columns import fitting, width_of

type Styled = list[tuple[str, str]]  # a row, as pairs of a style and a text that is safe to print


def line_width(line: Styled) -> int:
    return sum(width_of(text) for _, text in line)


def painted(line: Styled, column: int, patch: Styled) -> Styled:
    """`line` with `patch` laid over it. Nothing else moves."""
    left, rest = split(line, column)
    gap = column - line_width(left)
    return [*left, ("", " " * gap), *patch, *split(rest, line_width(patch))[1]]


def restyled(line: Styled, start: int, end: int, style: str) -> Styled:
    left, rest = split(line, start)
    middle, right = split(rest, end - start)
    return [*left, *((f"{old} {style}", text) for old, text in middle), *right]


def split(line: Styled, column: int) -> tuple[Styled, Styled]:
    """The parts before and from `column`. A wide character across it becomes blanks."""
    for index, (style, text) in enumerate(line):
        if (width := width_of(text)) > column:
            count = fitting(text, column)
            left, right = text[:count], text[count:]
            if short := column - width_of(left):
                right = right[max(1, fitting(right, short + 1)) :]
                left, right = left + " " * short, " " * (width - column - width_of(right)) + right
            return [*line[:index], (style, left)], [(style, right), *line[index + 1 :]]
        column -= width
    return line, []
