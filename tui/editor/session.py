"""One text from opening to quitting: what of it is saved, and kept for recovery."""

import time
from collections.abc import Callable
from typing import NamedTuple

from foretype.engine.writing.buffer import Change, newline_of
from foretype.engine.writing.history import Step
from foretype.engine.writing.kinds.commit import Commit
from foretype.engine.writing.writing import Writing

from .storage.document import Document
from .storage.drafts import Draft
from .storage.overwriting import remove_leftovers
from .storage.recovery import Recovery


class Restored(NamedTuple):
    """An earlier editor's draft whose text was put into this one."""

    draft: Draft
    step: Step  # the edit that did so
    words: set[str]  # those that the text gained by it

    def is_in(self, text: str, steps: list[Step]) -> bool:
        """Whether it was neither undone nor mostly deleted again."""
        kept = self.words.intersection(text.split())
        return any(step is self.step for step in steps) and 2 * len(kept) >= len(self.words)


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
        self.restored: list[Restored] = []
        self.saved_text = self.buffer.text
        self._began_private = writing.private
        self._held: str | None = None  # saved, but into `output` or a file that has changed

    @property
    def modified(self) -> bool:
        return self.buffer.text != self.saved_text

    @property
    def at_risk(self) -> bool:
        """Whether quitting would lose something. A saved file can be changed from outside."""
        was_written = self.ever_saved and self.document.path is not None
        return self.modified or (was_written and not self.document.is_on_disk())

    @property
    def is_secret(self) -> bool:
        """Whether its copies must stay private. Allowing learning later does not change that."""
        return self._began_private or self.writing.private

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
        self.protect(wait=True)  # some files are written in place, which can break off
        try:
            self.document = document.save(content, self.is_secret)
        finally:
            if document.path != self.document.path:
                self.writing.belong_to(self.document.path)
        self.saved_text, self.ever_saved = self.buffer.text, True
        if self.piped:
            self.output, self._held = content, None if document.path else self.saved_text
        self.protect(wait=True)
        self._retire_restored()
        self.writing.learn()

    def switch(self, document: Document, text: str) -> None:
        """Edit another file instead."""
        self.document, self.saved_text = document, text
        self.buffer.reset(text)
        self.writing.belong_to(document.path)
        self._began_private |= self.writing.private

    def restore(self, draft: Draft, text: str) -> None:
        """Put in the text of a claimed draft, as one edit. The draft stays until that is saved."""
        buffer = self.buffer
        self.writing.private |= draft.private
        self._began_private |= draft.private
        gained = set(text.split()).difference(buffer.text.split())
        self.writing.rewrite([Change(0, len(buffer.text), text)])
        buffer.newline = newline_of(text)
        if text or self.saved_text:
            self.restored.append(Restored(draft, buffer.history.done[-1], gained))
        self.protect(wait=True)

    def protect(self, wait: bool = False) -> None:
        """Bring the recovery copy up to date."""
        self.recovery.keep(self.unsaved, self.document, self.is_secret, wait)

    def abandon(self) -> None:
        """The editor ends against the user's will."""
        if self.at_risk:
            self._held = self.buffer.text
        self.protect(wait=True)
        if self.unsaved is not None:
            self._retire_restored()

    def finish(self) -> None:
        """The text is where the user wants it, or they discarded it."""
        self.recovery.keep(None, self.document, self.is_secret, wait=True)
        if self.document.path:
            remove_leftovers(self.document.path, before=self.opened)

    def _retire_restored(self) -> None:
        """Delete the drafts whose text is now in the file, or in this editor's own draft."""
        if self.unsaved is not None and self.recovery.trouble:
            return
        for restored in self.restored.copy():
            if restored.is_in(self.buffer.text, self.buffer.history.done):
                restored.draft.delete()
                self.restored.remove(restored)
