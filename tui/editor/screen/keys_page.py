"""The help page: every action with its keys, in as many columns as fit."""

from ..dialogs.help import Help
from ..text.columns import drawn, shortened, width_of
from .canvas import Styled, painted, restyled

_GAP = 3
_FOOTERS = (
    "An arrow, then arrows or letters choose. Enter runs, Esc closes.",
    "Arrows, Enter; Esc closes",
    "Arrows; Esc closes",
)


def keys_page(page: Help, columns: int, height: int) -> list[Styled]:
    keymap = page.editor.keymap
    entries = [(a.title, drawn(" ".join(keymap.labels(a.name)))) for a in page.actions]
    widest = max(len(title) + 1 + width_of(keys) for title, keys in entries)
    across = max(1, (columns + _GAP) // (widest + _GAP))
    width = min(widest + 4, (columns + _GAP) // across - _GAP)
    page.rows = rows = max(1, min(height - 1, -(-len(entries) // across)))
    first = (page.chosen or 0) // (rows * across) * rows * across
    lines: list[Styled] = [[] for _ in range(height - 1)]
    for index, (title, keys) in enumerate(entries[first : first + rows * across if lines else 0]):
        if len(title) + 1 + width_of(keys) > width:
            keys = keys.partition(" ")[0]
            title = shortened(title, width - 1 - width_of(keys))
        dots = width - width_of(title + keys)
        leader = " " + "·" * (dots - 2) + " " if dots > 2 else " " * dots
        entry = [("", title), ("class:guide", leader), ("class:key", keys)]
        if first + index == page.chosen:
            entry = restyled(entry, 0, width, "class:selection")
        lines[index % rows] = painted(lines[index % rows], index // rows * (width + _GAP), entry)
    more = " More: PgDn" * (first + rows * across < len(entries))
    footer = next((f + more for f in _FOOTERS if len(f + more) < columns), _FOOTERS[-1])
    footer = f"{drawn(page.sought)}…  Enter runs" if page.sought else footer
    return [*lines, [("class:status", f" {footer}".ljust(columns))]]
