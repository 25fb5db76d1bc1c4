"""The page of keys. It is a menu too, so every action can be reached without a chord."""

from ..editor import Editor
from .question import CANCELLING


def show_help(editor: Editor) -> None:
    editor.dialog = Help(editor)


class Help:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.sought = ""  # typed to narrow the list
        self.actions = list(editor.keymap.actions.values())
        self.chosen: int | None = None  # until an arrow is pressed, typing just goes on in the text
        self.rows = len(self.actions)  # of one column on the screen

    def press(self, key: str) -> None:
        action = self.editor.keymap.action(key)
        step = {"up": -1, "down": 1, "pageup": -self.rows, "pagedown": self.rows}
        step |= {"left": -self.rows, "right": self.rows}
        if key in step:
            chosen = (-1 if self.chosen is None else self.chosen) + step[key]
            self.chosen = max(0, min(chosen, len(self.actions) - 1))
        elif self.chosen is not None and (len(key) == 1 or key == "backspace"):
            self._narrow(self.sought + key.lower() if len(key) == 1 else self.sought[:-1])
        else:
            self.editor.dialog = None
            if key == "enter" and self.chosen is not None:
                self.editor.run(self.actions[self.chosen])
            elif key not in CANCELLING and not (action and action.name == "help"):
                self.editor.press(key)

    def paste(self, text: str) -> None:
        self.editor.dialog = None
        self.editor.paste(text)

    def _narrow(self, sought: str) -> None:
        """To the titles with a word that starts so. A letter that fits none is passed over."""
        actions = self.editor.keymap.actions.values()
        if fitting := [a for a in actions if f" {sought}" in f" {a.title.lower()}"]:
            fitting.sort(key=lambda action: not action.title.lower().startswith(sought))
            self.sought, self.actions, self.chosen = sought, fitting, 0
