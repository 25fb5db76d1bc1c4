"""Sets an editor up, runs it, and sees that the text is safe however it ends."""

import sys
from typing import NamedTuple

from foretype.engine.model.catalogue import SHIPPED, locate
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.motions import start_of_line_number
from foretype.engine.writing.predictors import AUTOMATIC
from foretype.engine.writing.settings import load_settings
from foretype.engine.writing.writing import Writing

from ..printable import tell
from .actions import ACTIONS
from .application import EditorApplication, Interrupted
from .editor import Editor
from .keymap import Keymap
from .session import Session
from .storage.document import Document
from .terminal import Terminal


class Options(NamedTuple):
    line: int | None
    model: str | None
    piped: bool
    private: bool


def edit(document: Document, text: str, options: Options, terminal: Terminal) -> int:
    """Returns the exit status."""
    editor = open_editor(document, text, options)
    session, application = editor.session, EditorApplication(editor, terminal)
    try:
        status = application.edit()
        terminal.restore()
        if session.piped and (status == 0 or session.ever_saved):
            sys.stdout.buffer.write(session.output)
            sys.stdout.flush()
    except BaseException as error:
        session.abandon()
        terminal.restore()
        if session.unsaved is not None:
            tell(session.recovery.trouble or "the unsaved text is kept; see `foretype recover`")
        if isinstance(error, Interrupted):
            return error.status
        raise
    session.finish()
    if trouble := editor.writing.desk.close():
        tell(trouble)
    return status


def open_editor(document: Document, text: str, options: Options) -> Editor:
    settings = load_settings()
    desk = Desk(settings, personal=True)
    writing = Writing(desk, text, path=document.path, model=options.model, private=options.private)
    if options.model and options.model != AUTOMATIC and locate(options.model).parent != SHIPPED:
        writing.predictors.load(options.model)  # a bad file is refused before anything is typed
    if options.line is None:
        writing.begin()
    else:
        writing.move(start_of_line_number(text, options.line))
    session = Session(document, writing, piped=options.piped)
    return Editor(session, Keymap(ACTIONS, settings.keys))
