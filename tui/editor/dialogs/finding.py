"""Find as you type, and replace match by match."""

from foretype.engine.writing.buffer import Change

from ..editor import Editor
from ..text import search
from .prompt import Prompt, Stray, reads_like_prose
from .question import CANCEL, YES, Answer, Question


def find(editor: Editor) -> None:
    editor.dialog = Finding(editor)


def replace(editor: Editor) -> None:
    def ask_for_replacement(phrase: str) -> None:
        if matches := phrase and search.find_all(editor.buffer.text, phrase, start):
            editor.dialog = Replacing(editor, phrase, matches)
        elif phrase:
            editor.message = f"Not found: {phrase}"

    start = editor.buffer.selection[0]
    editor.dialog = PhrasePrompt(editor, "Replace", ask_for_replacement)


class PhrasePrompt(Prompt):
    """Asks for a phrase of the text."""

    def is_meant(self, entry: str) -> bool:
        return not reads_like_prose(entry) or bool(search.find(self.editor.buffer.text, entry, 0))

    def doubt(self, entry: str) -> Question:
        return Stray(self, f"Not found: {entry}", [entry, ""])


class Finding(PhrasePrompt):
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
            self.editor.place_cursor(self._here)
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


class Replacing(Prompt):
    """Asks for the replacement, and then about each match."""

    def __init__(self, editor: Editor, phrase: str, matches: list[search.Span]) -> None:
        super().__init__(editor, "With", self.entered)
        self._phrase = phrase
        self._matches = matches  # still to be asked about
        self._replaced = 0
        self._question: Question | None = None

    def entered(self, entry: str) -> None:
        self._ask()  # `Prompt` would first doubt an entry like prose, but this asks anyway

    def _ask(self) -> None:
        editor, last, entries = self.editor, self._question, [self._phrase, self.line.text]
        if not self._matches:
            self._finish()
            return
        editor.select(*self._matches[0])
        text = f"Replace this one? ({len(self._matches)} left)"
        answers = (
            CANCEL._replace(title="stop", run=self._finish),
            Answer(YES, "yes", lambda: self._replace(1)),
            Answer("ctrl-n", "no", self._skip),
            Answer("ctrl-a", "all", lambda: self._replace(len(self._matches))),
        )
        if not last and any(map(reads_like_prose, entries)):
            self._question = Stray(self, text, [*entries, ""])
            self._question.answers = answers
        else:
            self._question = Question(editor, text, *answers)
        self._question.chosen = last.chosen if last else None  # so that Enter repeats an answer
        editor.dialog = self._question

    def _skip(self) -> None:
        del self._matches[0]
        self._ask()

    def _replace(self, count: int) -> None:
        chosen, rest = self._matches[:count], self._matches[count:]
        changes = sorted(Change(start, end, self.line.text) for start, end in chosen)
        self.editor.writing.rewrite(changes)
        start, end = chosen[0]
        growth = len(self.line.text) - (end - start)
        self._matches = [(a + growth, b + growth) if a >= end else (a, b) for a, b in rest]
        self._replaced += count
        self._ask()

    def _finish(self) -> None:
        self.editor.place_cursor(self.editor.buffer.cursor)
        self.editor.message = f"Replaced {self._replaced}"
