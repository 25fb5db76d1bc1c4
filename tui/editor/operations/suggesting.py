"""Taking, choosing and hiding suggestions, and their language."""

from foretype.engine.errors import ForetypeError
from foretype.engine.writing import motions, whole_lines
from foretype.engine.writing.predictors import AUTOMATIC

from ..editor import Editor
from . import lines


def accept(editor: Editor, slot: int | None = None) -> bool:
    """Take a suggestion, by default the highlighted one. Returns whether there was one."""
    if taken := editor.wants_words and editor.writing.accept(slot):
        editor.roaming = False
    return taken


def accept_or_indent(editor: Editor) -> None:
    if _takes_whole_lines(editor):
        lines.indent(editor)
    elif not accept(editor):
        editor.type("\t")
        editor.writing.offers.hidden = True  # so that a second Tab types a second tab


def accept_phrase(editor: Editor) -> None:
    """Take the first suggestion with its phrase, or alone if it has none."""
    if editor.wants_words and (editor.writing.accept_phrase() or editor.writing.accept()):
        editor.roaming = False


def right(editor: Editor) -> None:
    """Straight after typing or accepting, take the phrase if there is one."""
    is_meant = editor.was_writing and editor.wants_words and not editor.shifted
    if not (is_meant and editor.writing.accept_phrase()):
        editor.move(motions.right(editor.buffer.text, editor.buffer.cursor))


def next_or_outdent(editor: Editor) -> None:
    if _takes_whole_lines(editor) or whole_lines.is_in_indent(editor.buffer):
        lines.indent(editor, deeper=False)
    else:
        _highlight(editor, 1)


def highlight_previous(editor: Editor) -> None:
    _highlight(editor, -1)


def hide(editor: Editor) -> None:
    editor.writing.offers.hidden = True
    editor.buffer.anchor = None


def toggle(editor: Editor) -> None:
    offers = editor.writing.offers
    offers.enabled = not offers.enabled
    offers.reset()


def forget(editor: Editor) -> None:
    try:
        word = editor.writing.forget() if editor.wants_words else None
    except ForetypeError as error:
        editor.message = f"Not forgotten: {error}"
    else:
        undo = editor.keymap.label("undo") or "Undo"
        editor.message = f"Forgot {word}. {undo} brings it back" if word else "Nothing to forget"


def next_language(editor: Editor) -> None:
    writing = editor.writing
    if not writing.desk.worker.busy:
        writing.offer()  # the language may have changed with keys not yet drawn
    _use_model(editor, writing.predictors.following())
    if key := editor.keymap.label("automatic_language"):
        editor.message = f"{writing.language.name}, until {key} makes the language automatic"


def automatic_language(editor: Editor) -> None:
    _use_model(editor, AUTOMATIC)


def _use_model(editor: Editor, model: str) -> None:
    editor.writing.use_model(model)
    editor.rest()


def _highlight(editor: Editor, step: int) -> None:
    editor.writing.move_highlight(step)
    editor.roaming = False


def _takes_whole_lines(editor: Editor) -> bool:
    return bool(editor.buffer.selected) or whole_lines.is_at_item(
        editor.buffer, editor.writing.kind
    )
