"""Saving and quitting, with a question wherever text could be lost."""

import os
from collections.abc import Callable
from pathlib import Path

from foretype.engine.errors import ForetypeError

from ..editor import Editor
from ..storage.document import Document
from .prompt import Prompt
from .question import CANCEL, YES, Answer, Question

ABORTED = 1  # the exit status that makes git abort

type Then = Callable[[], None] | None


def save(editor: Editor, then: Then = None) -> None:
    if editor.session.document.path or editor.session.piped:
        _save(editor, editor.session.document, then)
    else:
        save_as(editor, then)


def save_as(editor: Editor, then: Then = None, note: str = "") -> None:
    document = editor.session.document

    def chosen(name: str) -> None:
        if not name.strip():
            return
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (never raises)
        same = path == document.path
        _save(editor, document if same else document._replace(path=path, fingerprint=None), then)

    editor.dialog = prompt = Prompt(editor, "Save as", chosen)
    prompt.note = note


def save_and_leave(editor: Editor) -> None:
    session = editor.session
    if session.modified or (session.document.path and not session.document.is_on_disk()):
        save(editor, lambda: editor.exit(0))
    else:
        editor.exit(0)


def leave(editor: Editor, status_if_safe: int = 0) -> None:
    session = editor.session
    if not session.at_risk:
        editor.exit(status_if_safe)
        return
    gone = f"{session.document.name} was changed or deleted since you saved it. Save again?"
    editor.dialog = Question(
        editor,
        "Save the unsaved changes?" if session.modified else gone,
        CANCEL,
        Answer("ctrl-s", "save", lambda: save_and_leave(editor)),
        Answer("ctrl-q", "discard", lambda: editor.exit(ABORTED), "Discard them for good?"),
    )


def interrupt(editor: Editor) -> None:
    """Quit, and unless something was saved, tell git or a mail program to go no further."""
    session, path = editor.session, editor.session.document.path
    is_awaited = session.writing.kind.IS_MESSAGE or (path and ".git" in path.absolute().parts)
    leave(editor, ABORTED if is_awaited and not session.ever_saved else 0)


def _save(editor: Editor, document: Document, then: Then, overwrite: bool = False) -> None:
    session = editor.session
    try:
        content = session.content(document)
        if not overwrite and document.changed_on_disk():
            _ask_to_overwrite(editor, document, then)
            return
        session.save(document, content)
    except UnicodeEncodeError as error:
        in_utf8 = document._replace(encoding="utf-8")
        editor.dialog = Question(
            editor,
            f"{document.encoding} has no {error.object[error.start]}. Save as UTF-8? "
            "If the text looks garbled, don't: open it with the right --encoding.",
            CANCEL,
            Answer(YES, "yes", lambda: _save(editor, in_utf8, then, overwrite)),
        )
    except (OSError, ForetypeError, ValueError) as error:
        cause = f"{document.path}: {error.strerror}" if isinstance(error, OSError) else error
        save_as(editor, then, f"Not saved. {cause}")
    else:
        editor.message = (
            f"Saved {document.path}" if document.path else "Saved, to print on quitting"
        )
        if then:
            then()


def _ask_to_overwrite(editor: Editor, document: Document, then: Then) -> None:
    def overwrite() -> None:
        _save(editor, document, then, overwrite=True)

    state = "changed on disk" if document.fingerprint else "already exists"
    editor.dialog = Question(
        editor,
        f"Not saved: {document.name} {state}.",
        CANCEL,
        Answer("ctrl-o", "save as", lambda: save_as(editor, then)),
        Answer("ctrl-r", "replace it", overwrite, f"Lose what {document.name} holds now?"),
    )
