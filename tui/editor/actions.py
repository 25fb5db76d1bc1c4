"""All that a key can do, with its default keys. The help page is made from this table."""

from collections.abc import Callable

from foretype.engine.writing import motions
from foretype.engine.writing.filling import WIDTH

from .dialogs import finding, restoring, saving
from .dialogs.help import show_help
from .dialogs.shortcut import make_shortcut
from .editor import Editor
from .keymap import Action
from .operations import clipboard, correcting, lines, suggesting
from .terminal import suspend

type Motion = Callable[[str, int], int]


def _move(name: str, title: str, keys: str, target: Callable[[Editor], int]) -> Action[Editor]:
    return Action(name, title, keys, lambda editor: editor.move(target(editor)), moves=True)


def _to(motion: Motion) -> Callable[[Editor], int]:
    return lambda editor: motion(editor.buffer.text, editor.buffer.cursor)


def _delete(motion: Motion) -> Callable[[Editor], None]:
    return lambda editor: editor.delete_to(_to(motion)(editor))


def _take(place: int, ordinal: str, keys: str) -> Action[Editor]:
    title = f"Accept the {ordinal}"
    return Action(f"accept_{ordinal}", title, keys, lambda editor: suggesting.accept(editor, place))


def _cut(motion: Motion) -> Callable[[Editor], None]:
    return lambda editor: clipboard.delete_in_line(editor, motion)


def _copy_or_quit(editor: Editor) -> None:
    if editor.buffer.selected:
        clipboard.copy(editor)
    else:
        saving.interrupt(editor)


ACTIONS: list[Action[Editor]] = [
    Action("accept", "Accept, or indent", "tab", suggesting.accept_or_indent),
    _take(0, "first", ""),
    _take(1, "second", "f2 alt-2"),
    _take(2, "third", "f3 alt-3"),
    _take(3, "fourth", "alt-4"),
    _take(4, "fifth", "alt-5"),
    Action("accept_phrase", "Accept the phrase", "f9", suggesting.accept_phrase),
    Action("highlight_next", "Highlight next", "shift-tab ctrl-n", suggesting.next_or_outdent),
    Action("highlight_previous", "Highlight previous", "ctrl-p", suggesting.highlight_previous),
    Action("hide", "Hide until the next word", "escape", suggesting.hide),
    Action("toggle_suggestions", "Suggestions off or on", "f4", suggesting.toggle),
    Action("next_language", "Pin the next language", "ctrl-l", suggesting.next_language),
    Action("automatic_language", "Automatic language", "f5", suggesting.automatic_language),
    Action("toggle_private", "Private mode on or off", "f6", Editor.toggle_private),
    Action("forget", "Forget the suggestion", "f8", suggesting.forget),
    Action("make_shortcut", "Shortcut from selection", "alt-s", make_shortcut),
    Action("save", "Save", "ctrl-s", saving.save),
    Action("save_as", "Save as", "ctrl-o", saving.save_as),
    Action("save_and_quit", "Save and quit", "ctrl-d", saving.save_and_leave),
    Action("quit", "Quit", "ctrl-q", saving.leave),
    Action("recover", "Unsaved text of a crash", "", restoring.recover),
    Action("suspend", "Suspend", "", lambda _: suspend()),
    Action("help", "Help", "f1 ctrl-g", show_help),
    Action("undo", "Undo", "ctrl-z", Editor.undo),
    Action("redo", "Redo", "ctrl-y", Editor.redo),
    Action("find", "Find", "ctrl-f", finding.find),
    Action("replace", "Replace", "ctrl-r", finding.replace),
    Action("reflow", f"Reflow to {WIDTH} columns", "f7", lines.reflow),
    Action("correct", "Correct the nearest slip", "f10 f12", correcting.correct),
    Action("go_to_line", "Go to a line", "ctrl-_", lines.go_to),
    Action("indent", "Indent", "", lines.indent),
    Action("outdent", "Indent less", "", lambda e: lines.indent(e, deeper=False)),
    Action("move_up", "Move the line up", "alt-up", lambda e: lines.move(e, down=False)),
    Action("move_down", "Move the line down", "alt-down", lambda e: lines.move(e, down=True)),
    Action("select", "Start or stop selecting", "ctrl-space", Editor.toggle_selecting),
    Action("select_all", "Select all", "ctrl-a", Editor.select_all),
    Action("cut", "Cut, else the line", "ctrl-x", clipboard.cut),
    Action("copy", "Copy, else quit", "ctrl-c", _copy_or_quit),
    Action("paste", "Paste", "ctrl-v", lambda e: e.paste(e.clipboard)),
    Action("new_line", "New line", "enter", Editor.new_line),
    Action("type_tab", "Type a tab", "ctrl-t", lambda e: e.type("\t")),
    Action("delete_left", "Delete left", "backspace", Editor.backspace),
    Action("delete_right", "Delete right", "delete", _delete(motions.right)),
    Action(
        "delete_word_left", "Delete word left", "ctrl-w alt-backspace", _delete(motions.word_left)
    ),
    Action("delete_word_right", "Delete word right", "ctrl-delete", _delete(motions.word_right)),
    Action("delete_line_left", "Cut to line start", "ctrl-u", _cut(motions.line_start)),
    Action("delete_line_right", "Cut to line end", "ctrl-k", _cut(motions.rest_of_line)),
    _move("left", "Left", "left", _to(motions.left)),
    Action("right", "Right", "right", suggesting.right, moves=True),
    _move("up", "Up", "up", lambda e: e.viewport.by_rows(-1)),
    _move("down", "Down", "down", lambda e: e.viewport.by_rows(1)),
    _move("word_left", "Word left", "ctrl-left alt-left alt-b", _to(motions.word_left)),
    _move("word_right", "Word right", "ctrl-right alt-right alt-f", _to(motions.word_right)),
    _move("line_start", "Line start", "home", _to(motions.line_start)),
    _move("line_end", "Line end", "end ctrl-e", _to(motions.line_end)),
    _move("page_up", "Page up", "pageup", lambda e: e.viewport.by_page(-1)),
    _move("page_down", "Page down", "pagedown", lambda e: e.viewport.by_page(1)),
    _move("text_start", "Text start", "ctrl-home", _to(motions.text_start)),
    _move("text_end", "Text end", "ctrl-end", _to(motions.text_end)),
]
