"""Drafts as a crashed editor leaves them."""

from pathlib import Path

from foretype.tui.editor.storage.document import fingerprint_of
from foretype.tui.editor.storage.drafts import Draft


def orphan(text, name="note.txt", private=False):
    path = Path(name) if name else None
    draft = Draft.create(path, path and fingerprint_of(path), private)
    draft.write(text)
    draft.release()
    return draft


def texts_in(folder):
    return [file.read_text() for file in folder.rglob("text.txt")]
