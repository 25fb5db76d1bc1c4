"""One text from opening to quitting: what of it is saved, kept for recovery, and learnt."""

import time
from collections.abc import Callable

from ..settings import Settings
from .storage import kinds
from .storage.document import Document
from .storage.overwriting import remove_leftovers
from .storage.recovery import Recovery
from .suggesting.predictors import Predictors
from .text.buffer import Buffer
from .text.git_message import USUAL_MARK, comment_mark
from .text.origins import Origin, typed_passages, without_loose_spaces


class Session:
    def __init__(
        self,
        document: Document,
        text: str,
        settings: Settings,
        predictors: Predictors,
        *,
        piped: bool,
        private: bool,
    ) -> None:
        self.document = document
        self.buffer = Buffer(text)
        self.settings = settings
        self.predictors = predictors
        self.private = private or kinds.is_private(document.path, settings)
        self.piped = piped  # the text goes to standard output in the end
        self.output = document.encode(text) if piped else b""
        self.on_trouble: Callable[[], None] = lambda: None  # called on another thread
        self.recovery = Recovery(lambda: self.on_trouble())
        self.ever_saved = False
        self.opened = time.time()
        self._mark = comment_mark(text) if kinds.is_git_message(document.path) else USUAL_MARK
        self._saved = text
        self._held: str | None = None  # saved, but only into `output`

    @property
    def modified(self) -> bool:
        return self.buffer.text != self._saved

    @property
    def unsaved(self) -> str | None:
        """The text that a crash would lose."""
        return self.buffer.text if self.modified else self._held

    @property
    def git_mark(self) -> str | None:
        """What begins a comment in a git message. None in any other file."""
        return self._mark if kinds.is_git_message(self.document.path) else None

    def content(self, document: Document) -> bytes:
        return document.encode(without_loose_spaces(self.buffer.text, self.buffer.origins))

    def save(self, document: Document, content: bytes) -> None:
        renamed = document.path != self.document.path
        self.private |= renamed and kinds.is_private(document.path, self.settings)
        self.protect(wait=True)  # a file with hard links is written in place, which can break off
        self.document = document.save(content, self.private)
        self._saved, self.ever_saved = self.buffer.text, True
        if self.piped:
            self.output, self._held = content, None if document.path else self._saved
        self.protect(wait=True)
        self._learn()

    def switch(self, document: Document, saved_text: str) -> None:
        """Let the buffer stand for another file."""
        self.document, self._saved = document, saved_text
        self.private |= kinds.is_private(document.path, self.settings)

    def protect(self, wait: bool = False) -> None:
        """Bring the recovery copy up to date."""
        self.recovery.keep(self.unsaved, self.document, self.private, wait)

    def finish(self) -> None:
        """The text is where the user wants it, or they discarded it."""
        self.recovery.keep(None, self.document, self.private, wait=True)
        if self.document.path:
            remove_leftovers(self.document.path, before=self.opened)

    def _learn(self) -> None:
        buffer = self.buffer
        if not self.private:
            self.predictors.learn(list(typed_passages(buffer.text, buffer.origins)))
        # Or a sentence that grows from save to save would count as several.
        buffer.origins = buffer.origins.replace(bytes([Origin.TYPED]), bytes([Origin.GIVEN]))
