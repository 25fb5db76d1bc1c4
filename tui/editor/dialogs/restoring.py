"""Offers back the text that an earlier editor could not save."""

from contextlib import suppress

from foretype.engine.errors import ForetypeError
from foretype.engine.text.comparing import shared_length
from foretype.engine.writing.buffer import newline_of
from foretype.engine.writing.history import History
from foretype.engine.writing.kinds.choosing import kind_of
from foretype.engine.writing.kinds.commit import Commit
from foretype.engine.writing.motions import line_end

from ..editor import Editor
from ..storage.document import Document, open_document
from ..storage.drafts import Draft, orphans
from .question import CANCEL, Answer, Question


def announce_orphans(editor: Editor) -> None:
    """Those of the open file come first."""
    _announce(editor, sorted(orphans(), key=lambda draft: not _is_open(editor, draft)))


class Announcement(Question):
    """Writing on means "later", and no key is lost: "Dear" and "Re" are not answers."""

    begun = ""  # the letter that led here, which may have been the start of a word

    def press(self, key: str) -> None:
        if not key.isupper():
            super().press(key)
        if self.editor.dialog is self:
            self.editor.dialog = None
            for typed in (*self.begun, key):
                self.editor.press(typed)

    def paste(self, text: str) -> None:
        self.editor.dialog = None
        self.editor.paste(text)


def _announce(editor: Editor, drafts: list[Draft]) -> None:
    if not drafts:
        return
    draft, *others = drafts
    try:
        when, first_line = draft.summary()
    except OSError:  # another editor took it meanwhile
        _announce(editor, others)
        return
    answers = [
        Answer("r", "restore", lambda: _restore(editor, draft)),
        Answer("d", "delete", lambda: _ask_to_delete(editor, drafts)),
        Answer("enter", "later"),
    ]
    if others:
        answers.append(Answer("n", "next", lambda: _announce(editor, [*others, draft])))
    more = f" (and {len(others)} more)" if others else ""
    text = f"Unsaved text of {Document(draft.path).name}, {when}{more}:\n{first_line[:70]}"
    editor.dialog = Announcement(editor, text, *answers)


def _ask_to_delete(editor: Editor, drafts: list[Draft]) -> None:
    def delete() -> None:
        if drafts[0].claim():
            drafts[0].delete()
        _announce(editor, drafts[1:])

    # No letter confirms, or a word that was typed without looking could.
    answers = Answer("delete", "yes", delete), CANCEL._replace(title="keep")
    editor.dialog = question = Announcement(editor, "Delete that text for good?", *answers)
    question.begun = "d"


def _restore(editor: Editor, draft: Draft) -> None:
    if not draft.claim():
        editor.message = "Another editor has that text now"
        return
    session, text = editor.session, draft.read()
    session.writing.private |= draft.private
    if kind_of(draft.path) is Commit:
        # An old diff would become part of the new message.
        text = Commit(text).own_words(text)
    if session.modified:  # keys were typed ahead
        editor.paste(text)
    else:
        document = session.document
        editor.message = _choose_file(editor, draft)
        if commit := session.commit:
            text = text.rstrip() + "\n\n" + commit.comments_and_diff(session.buffer.text)
        _replace_text(editor, text)
        if session.document is not document:
            session.buffer.history = History()  # undo must not bring one file's text into another
    session.protect(wait=True)
    if session.recovery.trouble:
        draft.release()
    else:
        draft.delete()


def _replace_text(editor: Editor, text: str) -> None:
    """Leaves the cursor on the last line that differs, where the writing probably stopped."""
    buffer = editor.buffer
    changed = text[: len(text) - shared_length(buffer.text, text, from_end=True)].rstrip()
    buffer.replace(0, len(buffer.text), text)
    buffer.newline = newline_of(text)
    editor.move(line_end(text, len(changed)))


def _choose_file(editor: Editor, draft: Draft) -> str:
    """Decide where restored text will be saved: never over a file that has changed since."""
    session, document = editor.session, editor.session.document
    is_open = _is_open(editor, draft)
    awaited = session.piped or session.writing.kind.IS_MESSAGE
    if awaited or (is_open and document.fingerprint == draft.fingerprint):
        return "Restored"
    if draft.path and not is_open and not kind_of(draft.path).IS_MESSAGE:
        with suppress(OSError, ForetypeError):
            own, saved_text = open_document(draft.path)
            if own.fingerprint == draft.fingerprint:
                session.switch(own, saved_text)
                return f"Restored; now editing {draft.path}"
    if document.path and not document.fingerprint:
        return "Restored"
    session.switch(Document(), "")
    if draft.path:
        return f"Restored as a new text, for {draft.path.name} has changed or gone"
    return "Restored as a new text"


def _is_open(editor: Editor, draft: Draft) -> bool:
    path = editor.session.document.path
    return draft.path == (path.resolve() if path else None)
