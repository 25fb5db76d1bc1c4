"""One text from opening to quitting: what of it is saved, and kept for recovery."""

import time
from collections.abc import Callable

from foretype.engine.writing.kinds.commit import Commit
from foretype.engine.writing.writing import Writing

from .storage.document import Document
from .storage.overwriting import remove_leftovers
from .storage.recovery import Recovery


class Session:
    def __init__(self, document: Document, writing: Writing, *, piped: bool) -> None:
        self.document = document
        self.writing = writing
        self.buffer = writing.buffer
        self.settings = writing.desk.settings
        self.piped = piped  # the text goes to standard output in the end
        self.output = document.encode(self.buffer.text) if piped else b""
        self.on_trouble: Callable[[], None] = lambda: None  # called on another thread
        self.recovery = Recovery(lambda: self.on_trouble())
        self.ever_saved = False
        self.opened = time.time()
        self._saved = self.buffer.text
        self._held: str | None = None  # saved, but only into `output`

    @property
    def modified(self) -> bool:
        return self.buffer.text != self._saved

    @property
    def unsaved(self) -> str | None:
        """The text that a crash would lose."""
        return self.buffer.text if self.modified else self._held

    @property
    def commit(self) -> Commit | None:
        return self.writing.kind if isinstance(self.writing.kind, Commit) else None

    def content(self, document: Document) -> bytes:
        return document.encode(self.writing.finished_text)

    def save(self, document: Document, content: bytes) -> None:
        if document.path != self.document.path:
            self.writing.belong_to(document.path)
        self.protect(wait=True)  # a file with hard links is written in place, which can break off
        self.document = document.save(content, self.writing.private)
        self._saved, self.ever_saved = self.buffer.text, True
        if self.piped:
            self.output, self._held = content, None if document.path else self._saved
        self.protect(wait=True)
        self.writing.learn()

    def switch(self, document: Document, saved_text: str) -> None:
        """Let the buffer stand for another file."""
        self.document, self._saved = document, saved_text
        self.writing.belong_to(document.path)

    def protect(self, wait: bool = False) -> None:
        """Bring the recovery copy up to date."""
        self.recovery.keep(self.unsaved, self.document, self.writing.private, wait)

    def finish(self) -> None:
        """The text is where the user wants it, or they discarded it."""
        self.recovery.keep(None, self.document, self.writing.private, wait=True)
        if self.document.path:
            remove_leftovers(self.document.path, before=self.opened)
