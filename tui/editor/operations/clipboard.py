"""Cutting and copying. Only those two reach the system's clipboard; deleted lines stay in ours."""

from base64 import b64encode
from collections.abc import Callable

from foretype.engine.writing import motions, whole_lines

from ..editor import Editor

_MOST_BYTES = 750_000  # tmux drops a sequence of more than a megabyte


def copy(editor: Editor) -> None:
    editor.message = "Copied"
    _share(editor, editor.buffer.selected)
    editor.selecting = False


def cut(editor: Editor) -> None:
    """Cut the selection, or else the line. Lines cut in a row are pasted together."""
    buffer, earlier = editor.buffer, ""
    if not buffer.selected:
        start, end = whole_lines.span(buffer)
        editor.select(start, motions.right(buffer.text, end))
        earlier = editor.clipboard * (editor.last_action == "cut")
    if buffer.selected:
        editor.clipboard = earlier + buffer.selected
        if not editor.session.is_secret:  # people cut to delete, and clipboards keep a history
            _share(editor, editor.clipboard)
        editor.delete_to(buffer.cursor)


def delete_in_line(editor: Editor, motion: Callable[[str, int], int]) -> None:
    """What such keys delete in a row can be pasted as one."""
    buffer = editor.buffer
    target = motion(buffer.text, buffer.cursor)
    deleted = (
        buffer.selected or buffer.text[min(target, buffer.cursor) : max(target, buffer.cursor)]
    )
    earlier = editor.clipboard * editor.last_action.startswith("delete_line")
    if deleted:
        editor.clipboard = deleted + earlier if target < buffer.cursor else earlier + deleted
    elif not earlier:
        editor.action = ""  # so that the next key does not add to an old clipboard
    editor.delete_to(target)


def _share(editor: Editor, text: str) -> None:
    """Put a text on both clipboards. OSC 52 reaches the system's, over SSH too."""
    editor.clipboard = text
    if len(content := text.encode(errors="replace")) > _MOST_BYTES:
        editor.message = "Too long for the system's clipboard, but it can be pasted here"
    else:
        editor.send(f"\x1b]52;c;{b64encode(content).decode()}\x07")
