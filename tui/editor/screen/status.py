"""The status line. When it is narrow, items shorten, and the least needed go."""

from typing import NamedTuple

from foretype.engine.writing.buffer import count_words
from foretype.engine.writing.motions import line_start
from foretype.engine.writing.predictors import AUTOMATIC

from ..editor import Editor
from ..text.columns import drawn, shortened, width_of
from .canvas import Styled

_GAP = 2
_MADE_UP_NAME = 14  # columns for the name that a program gave its file
# Of a message only the writer's own words are counted, and that anew at each key.
_LONGEST_COUNTED = 50_000


class Item(NamedTuple):
    rank: int  # the lowest stays longest
    short: str
    long: str = ""
    on_right: bool = False


def status_line(editor: Editor, columns: int) -> Styled:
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
    session, writing = editor.session, editor.writing
    document, language, predictors = session.document, writing.language, writing.predictors
    name = "standard output" if session.piped and not document.path else drawn(document.name)
    mode = "auto" if predictors.model == AUTOMATIC else "pinned"
    longest = max(9, min(columns // 3, _MADE_UP_NAME if writing.kind.IS_MESSAGE else columns))
    return [
        Item(0, shortened(name, longest) + "*" * session.modified),
        Item(1, "private" * writing.private),
        Item(2, f"{drawn(language.code)} {mode}", f"{drawn(language.name)} {mode}"),
        _large_model(editor),
        Item(3, "no recovery" * bool(session.recovery.trouble)),
        Item(3, "no model" * bool(predictors.warning)),
        Item(3, "not learning" * bool(writing.desk.trouble)),
        Item(4, "suggestions off" * (not writing.offers.enabled)),
        Item(11, document.encoding * (document.encoding != "utf-8")),
        Item(6, _position(editor)),
        Item(9, _words(editor)),
        _keys_saved(editor),
        _hint(editor, 12, "next_language", "language", columns >= 100),
        _hint(editor, 8, "save", "save"),
        _hint(editor, 7, "quit", "quit"),
        _hint(editor, 5, "help", "help"),
    ]


def _large_model(editor: Editor) -> Item:
    large = editor.writing.desk.large
    if name := large.name_in(editor.writing.language.code):
        return Item(4, "large", f"large: {drawn(name.rpartition('/')[2])}")
    return Item(3, "no large model" * bool(large.trouble))


def _position(editor: Editor) -> str:
    text, cursor = editor.buffer.text, editor.buffer.cursor
    start = line_start(text, cursor)
    # Measuring a huge line on every key would be slow, and nobody aligns anything there.
    column = width_of(text[start:cursor]) if cursor - start < 1000 else cursor - start
    line = text.count("\n", 0, start)
    return f"{line + 1}:{column + 1}"


def _words(editor: Editor) -> str:
    buffer, kind = editor.buffer, editor.writing.kind
    if not kind.IS_MESSAGE:
        words = buffer.words
    elif len(buffer.text) <= _LONGEST_COUNTED:
        spans = kind.prose(buffer.text, 0, len(buffer.text))
        words = sum(count_words(buffer.text[start:end]) for start, end in spans)
    else:
        return ""
    return "1 word" if words == 1 else f"{words:,} words"


def _keys_saved(editor: Editor) -> Item:
    writing = editor.writing
    if writing.characters <= writing.keys:
        return Item(10, "")
    share = 1 - writing.keys / writing.characters
    return Item(10, f"{share:.0%} saved", f"{share:.0%} keys saved")


def _hint(editor: Editor, rank: int, action: str, title: str, wanted: bool = True) -> Item:
    key = editor.keymap.label(action).replace("Ctrl-", "^")
    return Item(rank, f"{key} {title}" if key and wanted else "", on_right=True)
