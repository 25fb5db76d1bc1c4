"""The page of keys. It is a menu too, so every action can be reached without a chord."""

from ..editor import Editor
from .question import CANCELLING


def show_help(editor: Editor) -> None:
    editor.dialog = Help(editor)


class Help:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.actions = list(editor.keymap.actions.values())
        self.chosen: int | None = None  # so that a plain Enter only closes the page
        self.rows = len(self.actions)  # of one column on the screen

    def press(self, key: str) -> None:
        action = self.editor.keymap.action(key)
        step = {"up": -1, "down": 1, "pageup": -self.rows, "pagedown": self.rows}
        step |= {"left": -self.rows, "right": self.rows}
        if key in step:
            chosen = (-1 if self.chosen is None else self.chosen) + step[key]
            self.chosen = max(0, min(chosen, len(self.actions) - 1))
            return
        self.editor.dialog = None
        if key == "enter" and self.chosen is not None:
            self.actions[self.chosen].run(self.editor)
        elif key not in CANCELLING and not (action and action.name == "help"):
            self.editor.press(key)

    def paste(self, text: str) -> None:
        self.editor.dialog = None
        self.editor.paste(text)
