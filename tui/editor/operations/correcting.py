"""Correcting a slip, which happens only on request."""

from foretype.engine.writing.buffer import Change

from ..editor import Editor


def correct(editor: Editor) -> None:
    """Correct the nearest one in view. The cursor stays where it is."""
    writing = editor.writing
    if not (slip := writing.slips.nearest(*editor.viewport.in_view())):
        editor.message = "No slip in view"
        return
    start, end, (meant, *_) = slip
    editor.message = f"{editor.buffer.text[start:end]} → {meant}"
    writing.correct(Change(start, end, meant))
