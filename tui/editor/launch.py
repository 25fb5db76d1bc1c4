"""Sets an editor up, runs it, and sees that the text is safe however it ends."""

import gc
import sys
from contextlib import suppress
from typing import NamedTuple

from foretype.engine.model.catalogue import SHIPPED, locate

from ..printable import printable
from ..settings import load_settings
from .actions import ACTIONS
from .application import EditorApplication, Interrupted
from .editor import Editor
from .keymap import Keymap
from .session import Session
from .storage.document import Document
from .suggesting.predictors import AUTOMATIC, Predictors
from .terminal import Terminal
from .text.motions import start_of_line_number


class Options(NamedTuple):
    line: int
    model: str | None
    piped: bool
    private: bool


def edit(document: Document, text: str, options: Options, terminal: Terminal) -> int:
    """Returns the exit status."""
    editor = open_editor(document, text, options)
    session, application = editor.session, EditorApplication(editor, terminal)
    gc.freeze()  # so that no key waits while the imported modules are searched for garbage
    gc.enable()
    sys.setswitchinterval(0.001)  # nor long for the thread that loads the model
    try:
        status = application.edit()
        terminal.restore()
        if session.piped and (status == 0 or session.ever_saved):
            sys.stdout.buffer.write(session.output)
            sys.stdout.flush()
    except BaseException as error:
        session.protect(wait=True)
        terminal.restore()
        if session.unsaved is not None:
            _tell(session.recovery.trouble or "the unsaved text is kept; see `foretype recover`")
        if isinstance(error, Interrupted):
            return error.status
        raise
    session.finish()
    if trouble := editor.predictors.close():
        _tell(trouble)
    return status


def open_editor(document: Document, text: str, options: Options) -> Editor:
    settings = load_settings()
    predictors = Predictors(options.model, settings)
    if options.model and options.model != AUTOMATIC and locate(options.model).parent != SHIPPED:
        predictors.load(options.model)  # a bad file is refused before anything is typed
    session = Session(
        document, text, settings, predictors, piped=options.piped, private=options.private
    )
    session.buffer.move(start_of_line_number(text, options.line))
    return Editor(session, Keymap(ACTIONS, settings.keys))


def _tell(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(f"foretype: {printable(message)}", file=sys.stderr)
