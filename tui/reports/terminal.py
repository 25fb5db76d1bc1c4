"""Draws figures with rich."""

from collections.abc import Iterable

import numpy as np
from rich import box, table
from rich.console import Console, RenderableType
from rich.text import Text

from ..printable import printable
from .figures import Bars, Figure, Plot, Table

_WIDEST, _BAR = 110, 14
_PLOT_ROWS, _PLOT_MARGIN = 8, 6
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def draw(figures: Iterable[Figure], heading: str = "") -> None:
    console = Console()
    console.width = min(console.width, _WIDEST)
    if heading:
        console.rule(_text(heading, "bold"), style="none")
    for figure in figures:
        console.print(_text(figure.title, "bold"))
        match figure:
            case Table():
                console.print(_table(figure))
            case Bars():
                console.print(_bars(figure) if figure.bars else "  none")
            case Plot():
                console.print(_plot(figure, console.width), no_wrap=True, overflow="crop")
        if figure.note:
            console.print(_text(figure.note, "italic"))
        console.print()


def _text(text: str, style: str = "") -> Text:
    """rich would read markup in a string, and pass control characters on."""
    return Text(printable(text), style)


def _table(figure: Table) -> RenderableType:
    grid = table.Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 0, 0, 1),
        header_style="",
        show_header=any(figure.head),
    )
    for column, name in enumerate(figure.head):
        if column in figure.prose:
            grid.add_column(_text(name), overflow="fold")
        else:
            widest = max(len(row[column]) for row in figure.rows)
            grid.add_column(_text(name), justify="right", overflow="fold", min_width=widest)
    for row in figure.rows:
        is_total = figure.has_total and row is figure.rows[-1]
        grid.add_row(*map(_text, row), style="bold" if is_total else None)
    return grid


def _bars(figure: Bars) -> RenderableType:
    grid = table.Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    grid.add_column(overflow="fold")
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    largest = max(bar.size for bar in figure.bars)
    for label, size, remark in figure.bars:
        bar = Text("■" * max(1, round(_BAR * size / largest)), "cyan")
        grid.add_row(_text(label), f"{size:,}", bar, _text(remark))
    return grid


def _plot(figure: Plot, width: int) -> RenderableType:
    columns = max(10, min(width, 80) - _PLOT_MARGIN - 8)
    xs, ys = np.array(figure.points).T
    heights = np.interp(np.linspace(0, 1, columns), xs, ys)
    labels = {round(y * (_PLOT_ROWS - 1)): label for y, label in figure.y.ticks.items()}
    text = Text()
    for row in reversed(range(_PLOT_ROWS)):
        eighths = np.rint((heights * _PLOT_ROWS - row) * 8).clip(0, 8).astype(int)
        text.append(f"{labels.get(row, ''):>{_PLOT_MARGIN}} {'┤' if row in labels else '│'}")
        text.append("".join(_EIGHTHS[fill] for fill in eighths).rstrip() + "\n", "cyan")
    axis, numbers = ["─"] * columns, ""
    for x, label in figure.x.ticks.items():
        axis[column := round(x * (columns - 1))] = "┬"
        numbers = numbers.ljust(column) + label + " "
    margin = " " * (_PLOT_MARGIN + 1)
    return text.append(f"{margin}└{''.join(axis)}\n{margin} {numbers}")
