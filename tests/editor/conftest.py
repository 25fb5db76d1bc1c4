"""Two ways to drive the editor: `start` runs the real program, `edit` the editor in process."""

import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from terminal import Terminal, keystrokes

from foretype import engine
from foretype.engine.personal.prose.chunks import GAP
from foretype.engine.personal.prose.own import own_prose
from foretype.engine.personal.prose.passages import by_language
from foretype.engine.personal.submission import Submission
from foretype.engine.prediction.suggestion import Suggestion
from foretype.engine.writing.settings import settings_file
from foretype.tui.editor.dialogs.restoring import announce_orphans
from foretype.tui.editor.keyboard import KeyParser
from foretype.tui.editor.launch import Options, open_editor
from foretype.tui.editor.screen.frame import Frame
from foretype.tui.editor.storage.document import Document, open_document

WORDS = {
    "en": "the to and help helpful hello good Thanks that Update Regards said isn’t "
    "extraordinarily extraterrestrial extracurricular",
    "de": "die und der Essen Garten Hallo",
}
PHRASES = {"Regards": " to all of you,\nTom"}


class ListedWords:
    """A predictor that completes from a fixed list, so that each test knows what is on offer."""

    def __init__(self, language, pinned, profile):
        self.language, self.pinned, self.profile = language, pinned, profile
        self.troubles = {}

    @classmethod
    def load(cls, model, *, prefer, profile, **_):
        return cls(prefer if model == "auto" else model, model != "auto", profile)

    def suggest(self, before, k, after, **_):
        typed = re.search(r"\w*\Z", before[-50:])[0]
        if after[:1].isalnum() or not (typed or before[-1:] in " \n"):
            return []
        words = [
            word
            for word in WORDS[self.language].split()
            if word.lower().startswith(typed.lower())
            and word not in (typed, *self.profile.forgotten)
        ]
        words.sort(key=lambda word: not word.startswith(typed))
        return [Suggestion(word, len(before) - len(typed), 0.1, 1) for word in words[:k]]

    def continuation(self, before, after, interrupted, **_):
        return PHRASES.get(before.split()[-1], "")

    def release_pages(self):
        pass

    def language_of(self, text):
        return self.language if self.pinned else "de" if "ß" in text else "en"


class Notebook:
    """A profile that notes the prose that it is given."""

    trouble = None

    def __init__(self):
        self.learnt, self.forgotten = [], []

    def learn(self, text, language, typed, source):
        if self.trouble:
            raise engine.ForetypeError(self.trouble)
        prose = own_prose(Submission(text, typed), lambda sentence: lambda word: True)
        for code, passages in by_language(prose, language).items():
            if words := " ".join(passages.replace(GAP + " .", "").replace(GAP, "").split()):
                self.learnt.append((code, words))

    def is_forgotten(self, word):
        return word in self.forgotten

    def forget(self, word):
        self.forgotten.append(word)
        return word

    def restore(self, word):
        self.forgotten.remove(word)


class InProcess:
    def __init__(self, path, columns, rows, private):
        document, text = open_document(Path(path)) if path else (Document(), "")
        self.editor = open_editor(document, text, Options(None, None, False, private))
        self.editor.exit = lambda status: setattr(self, "status", status)
        self.editor.rest()
        announce_orphans(self.editor)
        self.status = None
        self.size = columns, rows
        self._frame = Frame(self.editor)
        self.draw()

    def press(self, keys, slowly=True):
        for key in KeyParser().feed(keystrokes(keys), waited=True):
            (self.editor.receive_paste if key.pasted else self.editor.press)(key.text)
            if slowly:
                self.draw()
        return self.draw()

    def draw(self):
        self.editor.writing.desk.worker.wait()
        self.editor.roaming = False
        self.editor.refresh()
        self.editor.writing.offer_with_phrase()
        self.editor.refresh()
        self.styled, self.cursor = self._frame.compose(*self.size)
        self.lines = ["".join(text for _, text in line).rstrip() for line in self.styled]
        return self

    def in_style(self, name):
        return "".join(text for line in self.styled for style, text in line if name in style)

    @property
    def text(self):
        """The text, with `|` at the cursor."""
        buffer = self.editor.buffer
        return f"{buffer.text[: buffer.cursor]}|{buffer.text[buffer.cursor :]}"

    def __contains__(self, text):
        return text in " ".join(self.lines)

    def __repr__(self):
        return "\n".join(filter(None, self.lines))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def at_home(folder, home, monkeypatch):
    """Files in a temporary folder are saved and kept for recovery in ways of their own."""
    (home / "texts").mkdir()
    monkeypatch.chdir(home / "texts")


@pytest.fixture
def profile():
    return Notebook()


@pytest.fixture
def edit(monkeypatch, profile):
    monkeypatch.setitem(vars(engine), "Predictor", ListedWords)
    monkeypatch.setitem(vars(engine), "Profile", lambda **_: profile)

    def edit(content=None, name="note.txt", columns=80, rows=24, private=False):
        if content is not None:
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return InProcess(name, columns, rows, private)

    return edit


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*arguments, program=None, **options):
            run = Terminal if program else Terminal.editor
            return stack.enter_context(run(*filter(None, [program]), *arguments, **options))

        yield start


@pytest.fixture
def configure():
    def configure(toml):
        settings_file().parent.mkdir(parents=True, exist_ok=True)
        settings_file().write_text(toml)

    return configure
