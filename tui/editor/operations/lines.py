"""Whole lines: reflowing, indenting, moving them and going to one."""

from foretype.engine.writing import motions, whole_lines
from foretype.engine.writing.reflow import reflow as reflowed

from ..dialogs.prompt import Prompt
from ..editor import Editor


def reflow(editor: Editor) -> None:
    changes = reflowed(editor.buffer, editor.writing.kind)
    editor.writing.rewrite(changes, typed=True)
    editor.message = "" if changes else "Nothing to reflow"
    editor.roaming = True


def indent(editor: Editor, deeper: bool = True) -> None:
    """A selection stays, and takes in its lines whole."""
    buffer, writing = editor.buffer, editor.writing
    (start, end), length, selected = (
        whole_lines.span(buffer),
        len(buffer.text),
        bool(buffer.selected),
    )
    cursor = buffer.cursor
    writing.rewrite(whole_lines.indented(buffer, writing.kind, deeper), typed=True)
    growth = len(buffer.text) - length
    if selected:
        editor.select(start, end + growth)
    else:
        writing.move(max(start, cursor + growth))


def move(editor: Editor, down: bool) -> None:
    buffer = editor.buffer
    if changes := whole_lines.moved(buffer, down):
        cursor, anchor, (start, end, new) = buffer.cursor, buffer.anchor, changes[0]
        editor.writing.rewrite(changes)

        def shifted(position: int) -> int:
            return min(position + len(new) - (end - start), len(buffer.text))

        editor.writing.move(shifted(cursor), None if anchor is None else shifted(anchor))
        editor.roaming = True


def go_to(editor: Editor) -> None:
    def go(entry: str) -> None:
        if (number := entry.strip()).isdecimal() and len(number) < 20:
            editor.move(motions.start_of_line_number(editor.buffer.text, int(number)))
        elif number:
            editor.message = f"Not a line's number: {number}"

    editor.dialog = Prompt(editor, "Go to line", go)
