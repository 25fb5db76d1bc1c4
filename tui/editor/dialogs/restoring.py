"""Offers back the text that an earlier editor could not save."""

from contextlib import suppress

from foretype.engine.errors import ForetypeError
from foretype.engine.text.comparing import shared_ends, shared_length
from foretype.engine.writing.kinds.choosing import kind_of
from foretype.engine.writing.kinds.commit import Commit
from foretype.engine.writing.motions import line_end

from ..editor import Editor
from ..session import Session
from ..storage.document import Document, open_document
from ..storage.drafts import Draft, orphans
from .question import CANCEL, Answer, Question

_LINES_SHOWN = 5


def announce_orphans(editor: Editor) -> None:
    """Ask about each draft that no running editor has. Those of the open file come first."""
    session = editor.session
    found = orphans(near=session.document.path if session.is_secret else None)
    waiting = [draft for draft in found if not _was_saved(session, draft)]
    waiting.sort(key=lambda draft: (not _is_open(session, draft), not _fits(session, draft)))
    _announce(editor, waiting)


def recover(editor: Editor) -> None:
    announce_orphans(editor)
    editor.message = "" if editor.dialog else "No unsaved text is waiting"


def _was_saved(session: Session, draft: Draft) -> bool:
    """Deletes a draft that the file holds already, as after a crash at the end of a save."""
    with suppress(OSError):
        is_on_disk = _is_open(session, draft) and session.document.fingerprint and draft.path
        if is_on_disk and draft.read() == session.saved_text and draft.claim():
            draft.delete()
            return True
    return False


def _announce(editor: Editor, drafts: list[Draft], shown: bool = False) -> None:
    def delete() -> None:
        if draft.claim():
            draft.delete()
        _announce(editor, others)

    if not drafts:
        return
    draft, *others = drafts
    name, more = Document(draft.path).name, f" (and {len(others)} more)" * bool(others)
    try:
        lines = [f"Unsaved text of {name}, {draft.when}{more}"]
        lines += draft.first_lines()[:_LINES_SHOWN] if shown else []
    except OSError:  # another editor took it meanwhile
        _announce(editor, others)
        return
    answers = [CANCEL._replace(title="later")]
    if _fits(editor.session, draft):
        answers.append(Answer("ctrl-r", "restore", lambda: _restore(editor, draft)))
    else:
        lines[0] += ". To restore it, start foretype without a file."
    if not (shown or draft.private):
        answers.append(Answer("ctrl-o", "show", lambda: _announce(editor, drafts, shown=True)))
    if others:
        answers.append(Answer("ctrl-n", "next", lambda: _announce(editor, [*others, draft])))
    answers.append(Answer("ctrl-x", "delete", delete, f"Delete the unsaved {name} for good?"))
    editor.dialog = Question(editor, "\n".join(lines), *answers)


def _fits(session: Session, draft: Draft) -> bool:
    """Whether the draft may be restored here. A blank editor takes any, and opens its file."""
    kind = type(session.writing.kind)
    is_same_message = kind.IS_MESSAGE and kind_of(draft.path) is kind
    return _is_open(session, draft) or is_same_message or _is_blank(session)


def _is_open(session: Session, draft: Draft) -> bool:
    path = session.document.path
    return not session.piped and draft.path == (path.resolve() if path else None)


def _is_blank(session: Session) -> bool:
    return not (session.document.path or session.piped or session.buffer.text)


def _restore(editor: Editor, draft: Draft) -> None:
    if not draft.claim():
        editor.message = "Another editor has that text now"
        return
    session, text = editor.session, draft.read()
    editor.message = "Restored; undo takes it back"
    is_message = kind_of(draft.path).IS_MESSAGE
    if _is_blank(session) and draft.path and draft.path.parent.exists() and not is_message:
        with suppress(OSError, ForetypeError):
            session.switch(*open_document(draft.path))
            editor.message = f"Restored; now editing {draft.path}"
    document, present = session.document, session.buffer.text
    if _is_open(session, draft) and not is_message and document.fingerprint != draft.fingerprint:
        session.document = document._replace(fingerprint=draft.fingerprint)  # so that saving asks
        editor.message += f". {document.name} has changed since."
    if issubclass(kind_of(draft.path), Commit):
        text = Commit(text).own_words(text)  # an old diff would become part of the new message
    if typed := _added(session.saved_text, present):
        text += "\n" * (not text.endswith("\n")) + typed
    if commit := session.commit:
        text = text.rstrip() + "\n\n" + commit.comments_and_diff(present)
    session.restore(draft, text)
    # The last line that differs is where the writing probably stopped.
    changed = text[: len(text) - shared_length(present, text, from_end=True)].rstrip()
    editor.move(line_end(text, len(changed)))


def _added(old: str, new: str) -> str:
    """What stands between the start and the end that two texts share."""
    head, tail = shared_ends(old, new)
    return new[head : len(new) - tail]
