"""All that a key can do, with its default keys. The help page is made from this table."""

from collections.abc import Callable

from foretype.engine.writing import motions

from .dialogs import finding, restoring, saving
from .dialogs.help import show_help
from .dialogs.shortcut import make_shortcut
from .editor import Editor
from .keymap import Action
from .terminal import suspend
from .text.reflow import WIDTH

Motion = Callable[[str, int], int]


def _move(name: str, title: str, keys: str, target: Callable[[Editor], int]) -> Action[Editor]:
    return Action(name, title, keys, lambda editor: editor.move(target(editor)), moves=True)


def _to(motion: Motion) -> Callable[[Editor], int]:
    return lambda editor: motion(editor.buffer.text, editor.buffer.cursor)


def _delete(motion: Motion) -> Callable[[Editor], None]:
    return lambda editor: editor.delete_to(_to(motion)(editor))


def _copy_or_quit(editor: Editor) -> None:
    if editor.buffer.selected:
        editor.copy()
    else:
        saving.interrupt(editor)


ACTIONS: list[Action[Editor]] = [
    Action("accept", "Accept a suggestion", "tab", lambda e: e.accept(None)),
    Action("accept_second", "Accept the second", "f2 alt-2", lambda e: e.accept(1)),
    Action("accept_third", "Accept the third", "f3 alt-3", lambda e: e.accept(2)),
    Action("accept_phrase", "Accept the phrase", "f9", Editor.accept_phrase),
    Action("highlight_next", "Highlight next", "shift-tab ctrl-n", lambda e: e.highlight(1)),
    Action("highlight_previous", "Highlight previous", "ctrl-p", lambda e: e.highlight(-1)),
    Action("hide", "Hide until the next word", "escape", Editor.hide),
    Action("toggle_suggestions", "Suggestions off or on", "f4", Editor.toggle_suggestions),
    Action("next_language", "Pin the next language", "ctrl-l", Editor.next_language),
    Action("automatic_language", "Automatic language", "f5", Editor.automatic_language),
    Action("toggle_private", "Private mode on or off", "f6", Editor.toggle_private),
    Action("forget", "Forget the suggestion", "f8", Editor.forget),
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
    Action("reflow", f"Reflow to {WIDTH} columns", "f7", Editor.reflow),
    Action("select", "Start or stop selecting", "ctrl-space", Editor.toggle_selecting),
    Action("select_all", "Select all", "ctrl-a", Editor.select_all),
    Action("cut", "Cut", "ctrl-x", Editor.cut),
    Action("copy", "Copy, else quit", "ctrl-c", _copy_or_quit),
    Action("paste", "Paste", "ctrl-v", lambda e: e.paste(e.clipboard)),
    Action("new_line", "New line", "enter", lambda e: e.type(e.buffer.newline)),
    Action("type_tab", "Type a tab", "ctrl-t", lambda e: e.type("\t")),
    Action("delete_left", "Delete left", "backspace", _delete(motions.left)),
    Action("delete_right", "Delete right", "delete", _delete(motions.right)),
    Action(
        "delete_word_left", "Delete word left", "ctrl-w alt-backspace", _delete(motions.word_left)
    ),
    Action("delete_word_right", "Delete word right", "ctrl-delete", _delete(motions.word_right)),
    Action("delete_line_left", "Delete to line start", "ctrl-u", _delete(motions.line_start)),
    Action("delete_line_right", "Delete to line end", "ctrl-k", _delete(motions.rest_of_line)),
    _move("left", "Left", "left", _to(motions.left)),
    Action("right", "Right", "right", Editor.right, moves=True),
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
