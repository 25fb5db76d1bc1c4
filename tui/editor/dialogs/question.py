"""A question that one key answers."""

from collections.abc import Callable
from typing import NamedTuple

from ..editor import Editor

CANCELLING = ("escape", "ctrl-c")


class Answer(NamedTuple):
    key: str
    title: str
    run: Callable[[], None] = lambda: None


CANCEL = Answer("escape", "cancel")


class Question:
    def __init__(self, editor: Editor, text: str, *answers: Answer) -> None:
        self.editor = editor
        self.text = text
        self.answers = answers

    def press(self, key: str) -> None:
        key = "escape" if key in CANCELLING else key.lower()
        for answer in self.answers:
            if answer.key == key:
                self.editor.dialog = None
                answer.run()

    def paste(self, text: str) -> None:
        pass
