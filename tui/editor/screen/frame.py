"""Puts the screen together."""

from prompt_toolkit.data_structures import Point

from ..dialogs.help import Help
from ..dialogs.prompt import Prompt
from ..dialogs.question import Question
from ..editor import Editor
from ..text.columns import width_of
from .canvas import Styled
from .cells import Picture
from .inline import Inline
from .keys_page import keys_page
from .notices import message_lines, prompt_lines, question_lines
from .page import page_lines
from .slots import slot_lines
from .status import status_line


class Frame:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._inline = Inline(editor)

    def compose(self, width: int, height: int) -> Picture:
        dialog = self._editor.dialog
        if isinstance(dialog, Help):
            return keys_page(dialog, width, height), None
        return self._editing(width, height)

    def _editing(self, width: int, height: int) -> Picture:
        editor, dialog = self._editor, self._editor.dialog
        column = None
        if isinstance(dialog, Prompt):
            notice, column = prompt_lines(dialog, width)
        elif isinstance(dialog, Question):
            notice = question_lines(dialog, width, height - 1)
        else:
            notice = message_lines(editor.message, width)[: max(1, height - 3)]
        # A notice's first row covers the spare row beneath the cursor, so that nothing scrolls.
        has_slots = editor.session.settings.suggestion_line and not dialog
        slots = slot_lines(editor, width, height) if has_slots else []
        room = max(1, height - 1 - len(notice) - len(slots))
        lines, cursor = self._page(width, room + bool(notice))
        lines = [*lines[:room], *notice, *slots, status_line(editor, width)]
        if dialog:
            return lines[-height:], None if column is None else Point(column, max(0, height - 2))
        return lines[:height], cursor

    def _page(self, width: int, height: int) -> tuple[list[Styled], Point]:
        editor, buffer, offer = self._editor, self._editor.buffer, self._editor.offer
        text_width = max(1, min(editor.session.settings.width or width, width - 1))
        rows = editor.viewport.show(text_width, height)
        lines = page_lines(editor.writing, rows, width)
        lines += [[]] * (height - len(rows))
        y = next(y for y, row in enumerate(rows) if buffer.cursor < row.following)
        if offer.suggestions and not editor.session.settings.suggestion_line:
            self._inline.paint(lines, y, rows[y], offer, width)
        return lines, Point(width_of(buffer.text[rows[y].start : buffer.cursor]), y)
