"""Makes a shortcut from the selection."""

from foretype.engine.errors import ForetypeError

from ..editor import Editor
from .prompt import Prompt


def make_shortcut(editor: Editor) -> None:
    def named(name: str) -> None:
        try:
            if name in editor.writing.desk.settings.shortcuts:
                raise ForetypeError(f"{name} is a shortcut already")
            editor.writing.add_shortcut(name)
        except (ForetypeError, OSError) as error:
            editor.message = f"No shortcut made: {error}"
        else:
            editor.message = f"Typing {name} now offers that text"
            editor.place_cursor(editor.buffer.selection[1])  # or the next key would replace it

    if editor.buffer.selected:
        editor.dialog = Prompt(editor, "Name of the shortcut", named)
    else:
        editor.message = "Select the text for a shortcut first: hold Shift and move"
