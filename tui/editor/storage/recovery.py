"""Keeps this editor's draft up to date, on a thread of its own so that no key waits for a disk."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from .document import Document
from .drafts import Draft
from .places import private_homes


class Recovery:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.trouble: str | None = None
        self._on_change = on_change
        self._writer = ThreadPoolExecutor(1)
        self._draft: Draft | None = None
        self._about: tuple[Document, bool] | None = None
        self._text: str | None = None

    def keep(self, text: str | None, document: Document, private: bool, wait: bool) -> None:
        """Make `text` the draft. None means that nothing is unsaved."""
        done = self._writer.submit(self._update, text, document, private)
        if wait:
            done.result()

    def _update(self, text: str | None, document: Document, private: bool) -> None:
        previous, trouble = self._draft, None
        try:
            if text is None:
                self._draft = self._about = None
                if private:
                    private_homes(document.path)  # so that a lack of them shows before any typing
            elif not (previous and self._about == (document, private) and previous.folder.exists()):
                self._draft = Draft.create(document.path, document.fingerprint, private)
                self._draft.write(text)
                self._about = (document, private)
            elif text != self._text:
                previous.write(text)
            self._text = text
            obsolete = previous
        except OSError as error:
            trouble = f"No recovery copy: {error.strerror}"
            obsolete, self._draft = self._draft, previous
        if obsolete and obsolete is not self._draft:
            obsolete.delete()
        if trouble != self.trouble:
            self.trouble = trouble
            self._on_change()
