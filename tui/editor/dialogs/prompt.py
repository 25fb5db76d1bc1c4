"""Asks for one line of text.

Someone who opened a prompt by mistake, and does not look, writes on in it. So an entry that reads
like prose is not acted on at once, and goes into the text if they keep writing.
"""

import re
from collections.abc import Callable

from foretype.engine.writing import motions
from foretype.engine.writing.buffer import Buffer

from ..editor import Editor
from .question import CANCEL, CANCELLING, YES, Answer, Question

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
_FILE_NAME = re.compile(r"(?:\S+ ){0,3}\S*\.[a-zA-Z]\w{0,7}|[~.]*/.*")
_PROSE = re.compile(r"\s|\w[.,!?:;]\Z")
_WORTH_KEEPING = 4  # words in an entry that is cancelled


class Prompt:
    def __init__(self, editor: Editor, label: str, on_enter: Callable[[str], None]) -> None:
        self.editor = editor
        self.label = label
        self.note = ""  # shown above
        self.line = Buffer()
        self.origin = editor.buffer.cursor  # where the writing stopped
        self._on_enter = on_enter

    def is_meant(self, entry: str) -> bool:
        """Whether `entry` is an answer to this prompt, and not the text's next words."""
        may_be_prose = reads_like_prose(entry) or entry.istitle()  # as a name under a letter is
        return not may_be_prose or bool(_FILE_NAME.fullmatch(entry))

    def entered(self, entry: str) -> None:
        if self.is_meant(entry):
            self._on_enter(entry)
        else:
            self.editor.dialog = self.doubt(entry)

    def doubt(self, entry: str) -> Question:
        confirm = Answer(YES, "yes", lambda: self._on_enter(entry))
        return Stray(self, f"{self.label} “{entry}”?", [entry, ""], confirm)

    def press(self, key: str) -> None:
        """The keys that move and delete in the text do so here, too."""
        line, action = self.line, self.editor.keymap.action(key)
        name = action.name if action else ""
        if key == "enter":
            self.editor.dialog = None
            self.entered(line.text)
        elif key in CANCELLING:
            self.editor.dialog = None
            if len(line.text.split()) >= _WORTH_KEEPING and not self.is_meant(line.text):
                self.editor.dialog = Stray(self, f"Drop “{line.text}”?", [line.text])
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

    def write_out(self, lines: list[str]) -> None:
        """Type into the text what was typed here."""
        editor = self.editor
        editor.place_cursor(self.origin)
        for number, line in enumerate(lines):
            for key in ["enter"] * bool(number) + list(line):
                editor.press(key)


class Stray(Question):
    """Holds an entry that was probably meant for the text."""

    def __init__(self, prompt: Prompt, text: str, lines: list[str], *answers: Answer) -> None:
        put = Answer("ctrl-t", "put it into the text", self.write_on)
        super().__init__(prompt.editor, text, CANCEL._replace(title="drop it"), *answers, put)
        self._prompt, self._lines = prompt, lines

    def write_on(self) -> None:
        self._prompt.write_out(self._lines)

    def press(self, key: str) -> None:
        """Only a letter shows that the writer writes on. Enter, Tab and the like keep the entry."""
        action = self.editor.keymap.action(key)
        if key == "enter" and self.chosen is None:
            self._lines.append("")
        elif not (action and action.name.startswith(("save", "accept", "delete"))):
            super().press(key)


def reads_like_prose(entry: str) -> bool:
    return bool(_PROSE.search(entry))
