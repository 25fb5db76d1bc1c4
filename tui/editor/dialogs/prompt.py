"""Asks for one line of text."""

from collections.abc import Callable

from foretype.engine.writing import motions
from foretype.engine.writing.buffer import Buffer

from ..editor import Editor
from .question import CANCELLING

_MOTIONS = {
    "left": motions.left,
    "right": motions.right,
    "word_left": motions.word_left,
    "word_right": motions.word_right,
    "line_start": motions.line_start,
    "line_end": motions.line_end,
    "line_left": motions.line_start,
    "line_right": motions.line_end,
}


class Prompt:
    def __init__(self, editor: Editor, label: str, on_enter: Callable[[str], None]) -> None:
        self.editor = editor
        self.label = label
        self.note = ""  # shown above
        self.line = Buffer()
        self._on_enter = on_enter

    def press(self, key: str) -> None:
        """The keys that move and delete in the text do so here, too."""
        line, action = self.line, self.editor.keymap.action(key)
        name = action.name if action else ""
        if key == "enter" or key in CANCELLING:
            self.editor.dialog = None
            if key == "enter":
                self._on_enter(line.text)
        elif motion := _MOTIONS.get(name.removeprefix("delete_")):
            target = motion(line.text, line.cursor)
            if name.startswith("delete_"):
                line.replace(min(target, line.cursor), max(target, line.cursor), "")
            else:
                line.move(target)
        elif name == "paste":
            self.paste(self.editor.clipboard)
        elif len(key) == 1 or name == "type_tab":
            self.paste(key if len(key) == 1 else "\t")

    def paste(self, text: str) -> None:
        self.line.replace(*self.line.selection, " ".join(text.splitlines()))
