"""A question. No key of ordinary writing answers it: such a key closes it, and goes to the text.

An answer is given by its chord, or by choosing it with Left and Right and then pressing Enter.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..editor import Editor

CANCELLING = ("escape", "ctrl-c")
YES = "ctrl-y"
_STEPS = {"left": -1, "right": 1}


class Answer(NamedTuple):
    key: str
    title: str
    run: Callable[[], None] = lambda: None
    warning: str = ""  # a second question, for an answer that destroys text


CANCEL = Answer("escape", "cancel")


class Question:
    def __init__(self, editor: Editor, text: str, cancel: Answer, *answers: Answer) -> None:
        """`cancel` comes first, so that Right and Enter, pressed blindly, do no harm."""
        self.editor = editor
        self.text = text
        self.answers = (cancel, *answers)
        self.chosen: int | None = None

    def write_on(self) -> None:
        """The user is writing, and may not have seen the question."""
        self.answers[0].run()

    def press(self, key: str) -> None:
        by_key = {answer.key: answer for answer in self.answers}
        if key in _STEPS:
            chosen = 0 if self.chosen is None else self.chosen + _STEPS[key]
            self.chosen = max(0, min(chosen, len(self.answers) - 1))
        elif key == "enter" and self.chosen is not None:
            self._give(self.answers[self.chosen])
        elif answer := by_key.get("escape" if key in CANCELLING else key):
            self._give(answer)
        else:
            self.editor.dialog = None
            (self.write_on if len(key) == 1 else self.answers[0].run)()
            self.editor.press(key)

    def paste(self, text: str) -> None:
        self.editor.dialog = None
        self.write_on()
        self.editor.paste(text)

    def _give(self, answer: Answer) -> None:
        self.editor.dialog = None
        if answer.warning:
            confirm = Answer(YES, "yes", answer.run)
            self.editor.dialog = Question(self.editor, answer.warning, CANCEL, confirm)
        else:
            answer.run()
