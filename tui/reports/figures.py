"""What a report is made of. All strings are plain text."""

from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    prose: Sequence[int] = (0,)  # the columns that hold no numbers
    has_total: bool = False


class Bar(NamedTuple):
    label: str
    size: int
    remark: str


class Bars(NamedTuple):
    title: str
    bars: Sequence[Bar]
    note: str = ""


class Axis(NamedTuple):
    name: str
    ticks: dict[float, str]  # labels by position, from 0 to 1


class Plot(NamedTuple):
    title: str
    points: Sequence[tuple[float, float]]  # from 0 to 1, from left to right
    x: Axis
    y: Axis
    note: str = ""


Figure = Table | Bars | Plot


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def brief(number: float) -> str:
    """`1.5k` or `20M`, where all the digits would not fit."""
    for unit, size in (("G", 1e9), ("M", 1e6), ("k", 1e3)):
        if number >= 0.9995 * size:
            return f"{number / size:.3g}{unit}"
    return f"{number:.0f}"


def ngram_name(order: int) -> str:
    return {1: "words", 2: "bigrams", 3: "trigrams"}.get(order, f"{order}-grams")
