"""Draws figures as one page that needs no other file, and no script."""

import html
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import Template

from ..printable import printable
from .figures import Bars, Figure, Plot, Table

_TEMPLATE = Path(__file__).with_name("page.html")
_LEFT, _TOP, _WIDTH, _HEIGHT = 62, 10, 390, 200  # of a plot's area


def page(title: str, figures: Iterable[Figure], folded: Mapping[str, Sequence[Figure]]) -> str:
    """`folded` holds further sections, which open on a click."""
    sections = [_section(figures)] + [
        f"<details><summary>{_text(name)}</summary>{_section(its)}</details>"
        for name, its in folded.items()
    ]
    template = Template(_TEMPLATE.read_text("utf-8"))
    return template.substitute(title=_text(title), sections="\n".join(sections))


def _text(text: str) -> str:
    return html.escape(printable(text))


def _section(figures: Iterable[Figure]) -> str:
    return "<section>\n" + "\n".join(map(_figure, figures)) + "\n</section>"


def _figure(figure: Figure) -> str:
    match figure:
        case Table():
            body = _table(figure)
        case Bars():
            body = _bars(figure) if figure.bars else "<p>None.</p>"
        case Plot():
            body = _plot(figure)
    wide = ' class="wide"' if isinstance(figure, Table) and len(figure.head) > 4 else ""
    note = f"<p>{_text(figure.note)}</p>" if figure.note else ""
    return f"<figure{wide}><h2>{_text(figure.title)}</h2>{body}{note}</figure>"


def _table(figure: Table) -> str:
    def row(cells: Sequence[str], tag: str = "td") -> str:
        kinds = ("prose" if column in figure.prose else "number" for column in range(len(cells)))
        tagged = (f'<{tag} class="{next(kinds)}">{_text(cell)}</{tag}>' for cell in cells)
        return f"<tr>{''.join(tagged)}</tr>"

    rows = row(figure.head, "th") + "".join(map(row, figure.rows))
    return f'<table class="{"totalled" * figure.has_total}">{rows}</table>'


def _bars(figure: Bars) -> str:
    largest = max(bar.size for bar in figure.bars)
    rows = (
        f'<tr><td class="prose">{_text(label)}</td><td class="number">{size:,}</td>'
        f'<td class="bar"><div style="width:{size / largest:.1%}"></div></td>'
        f'<td class="remark">{_text(remark)}</td></tr>'
        for label, size, remark in figure.bars
    )
    return f"<table>{''.join(rows)}</table>"


def _plot(figure: Plot) -> str:
    def across(x: float) -> int:
        return round(_LEFT + x * _WIDTH)

    def up(y: float) -> int:
        return round(_TOP + (1 - y) * _HEIGHT)

    shapes = [
        f'<path d="M{across(x)} {up(0)}V{up(1)}"/>'
        f'<text x="{across(x)}" y="{up(0) + 17}">{_text(label)}</text>'
        for x, label in figure.x.ticks.items()
    ] + [
        f'<path d="M{across(0)} {up(y)}H{across(1)}"/>'
        f'<text class="left" x="{across(0) - 6}" y="{up(y) + 4}">{_text(label)}</text>'
        for y, label in figure.y.ticks.items()
    ]
    points = " ".join(f"{across(x)},{up(y)}" for x, y in figure.points)
    return (
        f'<svg viewBox="0 0 {across(1) + 20} {up(0) + 40}" role="img"'
        f' aria-label="{_text(figure.title)}">{"".join(shapes)}<polyline points="{points}"/>'
        f'<text x="{across(0.5)}" y="{up(0) + 35}">{_text(figure.x.name)}</text>'
        f'<text transform="translate(12 {up(0.5)}) rotate(-90)">{_text(figure.y.name)}</text></svg>'
    )
