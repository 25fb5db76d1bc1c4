"""Find as you type, and replace match by match."""

from foretype.engine.writing.buffer import Change

from ..editor import Editor
from ..text import search
from .prompt import Prompt
from .question import CANCEL, Answer, Question


def find(editor: Editor) -> None:
    editor.dialog = Search(editor)


def replace(editor: Editor) -> None:
    def ask_for_replacement(phrase: str) -> None:
        if matches := phrase and search.find_all(editor.buffer.text, phrase, start):
            editor.dialog = Prompt(editor, "With", Replacing(editor, matches).begin)
        elif phrase:
            editor.message = f"Not found: {phrase}"

    start = editor.buffer.selection[0]
    editor.dialog = Prompt(editor, "Replace", ask_for_replacement)


class Search(Prompt):
    """Shows the match as the selection, and leaves the cursor at its start."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, "Find", self._entered)
        self._start = editor.buffer.selection[0]
        self.note = f"Enter finds the next {editor.sought}" if editor.sought else ""

    def press(self, key: str) -> None:
        action, phrase = self.editor.keymap.action(key), self.line.text
        if key in ("down", "up") or (action and action.name == "find"):
            self.line.replace(0, len(phrase), phrase or self.editor.sought)
            self._step(backwards=key == "up")
        else:
            super().press(key)
        if self.editor.dialog is not self:
            self.editor.select(*[self.editor.buffer.selection[0]] * 2)
        elif len(self.line.text) < len(phrase):
            self._show(self._start)

    def paste(self, text: str) -> None:
        super().paste(text)
        self._show(self._start)

    def _entered(self, phrase: str) -> None:
        if not phrase:
            self.line.replace(0, 0, self.editor.sought)
            self._step()
        if self.line.text and not self.editor.buffer.selected:
            self.editor.message = f"Not found: {self.line.text}"

    def _step(self, backwards: bool = False) -> None:
        self._show(self._here + (not backwards), backwards)
        self._start = self._here

    @property
    def _here(self) -> int:
        return self.editor.buffer.selection[0]

    def _show(self, position: int, backwards: bool = False) -> None:
        editor, phrase = self.editor, self.line.text
        match = search.find(editor.buffer.text, phrase, position, backwards) if phrase else None
        editor.select(*match or (self._start, self._start))
        editor.sought = phrase or editor.sought
        self.note = (
            "Down: next  Up: previous  Enter: stop here" if match else "Not found" * bool(phrase)
        )


class Replacing:
    def __init__(self, editor: Editor, matches: list[search.Span]) -> None:
        self._editor = editor
        self._matches = matches  # still to be asked about
        self._new = ""
        self._replaced = 0

    def begin(self, new: str) -> None:
        self._new = new
        self._ask()

    def _ask(self) -> None:
        if not self._matches:
            self._finish()
            return
        self._editor.select(*self._matches[0])
        self._editor.dialog = Question(
            self._editor,
            f"Replace this one? ({len(self._matches)} left)",
            Answer("y", "yes", lambda: self._replace(1)),
            Answer("n", "no", self._skip),
            Answer("a", "all", lambda: self._replace(len(self._matches))),
            CANCEL._replace(title="stop", run=self._finish),
        )

    def _skip(self) -> None:
        del self._matches[0]
        self._ask()

    def _replace(self, count: int) -> None:
        chosen, rest = self._matches[:count], self._matches[count:]
        changes = sorted(Change(start, end, self._new) for start, end in chosen)
        self._editor.writing.rewrite(changes)
        start, end = chosen[0]
        growth = len(self._new) - (end - start)
        self._matches = [(a + growth, b + growth) if a >= end else (a, b) for a, b in rest]
        self._replaced += count
        self._ask()

    def _finish(self) -> None:
        cursor = self._editor.buffer.cursor
        self._editor.select(cursor, cursor)
        self._editor.message = f"Replaced {self._replaced}"
