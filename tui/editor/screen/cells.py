"""Puts rows into prompt_toolkit's screen, a whole character in each cell.

Its own window goes by code points, and so takes ❤️ for one column and 👨‍👩‍👧 for six.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import Window
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from foretype.engine.writing.motions import CHARACTER

from ..text.columns import is_plain, width_of
from .canvas import Styled

type Picture = tuple[list[Styled], Point | None]  # every row, and the cursor's cell if it shows


class Cells(Window):
    def __init__(self, compose: Callable[[int, int], Picture]) -> None:
        super().__init__()
        self._compose = compose

    def write_to_screen(
        self, screen: Screen, mouse_handlers: Any, write_position: WritePosition, *_: Any, **__: Any
    ) -> None:
        place = write_position
        lines, cursor = self._compose(place.width, place.height)
        for y in range(place.height):
            _write(screen, y, lines[y] if y < len(lines) else [], place.width)
        screen.height, screen.show_cursor = place.height, bool(cursor)
        if cursor:
            screen.set_cursor_position(self, cursor._replace(x=min(cursor.x, place.width - 1)))


def _write(screen: Screen, y: int, line: Styled, columns: int) -> None:
    row, x = screen.data_buffer[y], 0
    doubtful: list[int] = []
    for style, text in line:
        for character in text if is_plain(text) else CHARACTER.findall(text):
            row[x] = cell = _cell(character, style)
            x += cell.width
            if cell.width > 1:
                row[x - 1] = _cell("", "")
                if len(character) > 1:  # a terminal that draws it narrower must not leave debris
                    screen.zero_width_escapes[y][x - cell.width] = f"\x1b[{cell.width}X"
                doubtful += range(x, x + 2 * (len(character) - 1))
    row.update(dict.fromkeys(range(x, columns), _cell(" ", "")))
    # Some terminals draw a joined character's pieces side by side. So the cells that those may
    # cover are told their column, and get a style that has them drawn whenever it is.
    for x in doubtful:
        row[x] = _cell(row[x].char, f"fg:default {row[x].style} class:covered")
        screen.zero_width_escapes[y][x] = f"\x1b[{x + 1}G{screen.zero_width_escapes[y][x]}"


@lru_cache(1 << 14)
def _cell(character: str, style: str) -> Char:
    cell = Char(character, style)
    cell.width = width_of(character)
    return cell
