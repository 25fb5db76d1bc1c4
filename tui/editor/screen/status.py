"""The status line. When it is narrow, items shorten, and the least needed go."""

from typing import NamedTuple

from ..editor import Editor
from ..suggesting.predictors import AUTOMATIC
from ..text.buffer import count_words
from ..text.columns import drawn, shortened, width_of
from ..text.git_message import own_words
from ..text.motions import line_start
from .canvas import Line

_GAP = 2


class Item(NamedTuple):
    rank: int  # the lowest stays longest
    short: str
    long: str = ""
    on_right: bool = False


def status_line(editor: Editor, columns: int) -> Line:
    items = [item for item in _items(editor, columns) if item.short]
    shown: dict[Item, str] = {}
    room = columns - 2 + _GAP
    for item in sorted(items):
        if (needed := width_of(item.short) + _GAP) <= room:
            shown[item] = item.short
            room -= needed
    for item in list(shown):
        if item.long and (needed := width_of(item.long) - width_of(item.short)) <= room:
            shown[item] = item.long
            room -= needed
    left, right = (
        (" " * _GAP).join(shown[item] for item in items if item in shown and item.on_right == side)
        for side in (False, True)
    )
    padding = " " * (columns - 2 - width_of(left + right))
    return [("class:status", f" {left}{padding}{right} ")]


def _items(editor: Editor, columns: int) -> list[Item]:
    session, predictors = editor.session, editor.predictors
    document = session.document
    name = "standard output" if session.piped and not document.path else drawn(document.name)
    mode = "auto" if predictors.model == AUTOMATIC else "pinned"
    return [
        Item(0, shortened(name, max(9, columns // 3)) + "*" * session.modified),
        Item(1, "private" * session.private),
        Item(2, f"{drawn(editor.language.code)} {mode}", f"{drawn(editor.language.name)} {mode}"),
        Item(3, "no recovery" * bool(session.recovery.trouble)),
        Item(3, "no model" * bool(predictors.model_trouble)),
        Item(3, "not learning" * bool(predictors.store_trouble)),
        Item(4, "suggestions off" * (not editor.offers.enabled)),
        Item(11, document.encoding * (document.encoding != "utf-8")),
        Item(6, _position(editor)),
        Item(9, _words(editor)),
        _keys_saved(editor),
        _hint(editor, 12, "next_language", "language", columns >= 100),
        _hint(editor, 8, "save", "save"),
        _hint(editor, 7, "quit", "quit"),
        _hint(editor, 5, "help", "help"),
    ]


def _position(editor: Editor) -> str:
    text, cursor = editor.buffer.text, editor.buffer.cursor
    start = line_start(text, cursor)
    # Measuring a huge line on every key would be slow, and nobody aligns anything there.
    column = width_of(text[start:cursor]) if cursor - start < 1000 else cursor - start
    line = text.count("\n", 0, start)
    return f"{line + 1}:{column + 1}"


def _words(editor: Editor) -> str:
    buffer, mark = editor.buffer, editor.session.git_mark
    words = count_words(own_words(buffer.text, mark)) if mark else buffer.words
    return "1 word" if words == 1 else f"{words:,} words"


def _keys_saved(editor: Editor) -> Item:
    typist = editor.typist
    if typist.characters <= typist.keys:
        return Item(10, "")
    share = 1 - typist.keys / typist.characters
    return Item(10, f"{share:.0%} saved", f"{share:.0%} keys saved")


def _hint(editor: Editor, rank: int, action: str, title: str, wanted: bool = True) -> Item:
    key = editor.keymap.label(action).replace("Ctrl-", "^")
    return Item(rank, f"{key} {title}" if key and wanted else "", on_right=True)
