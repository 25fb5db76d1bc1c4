"""Puts the screen together, as the one control of the prompt_toolkit layout."""

from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import UIContent, UIControl

from ..dialogs.help import Help
from ..dialogs.prompt import Prompt
from ..dialogs.question import Question
from ..editor import Editor
from ..text.columns import width_of
from .canvas import Line, split
from .inline import Inline
from .keys_page import keys_page
from .notices import message_lines, prompt_lines, question_lines
from .page import page_lines
from .status import status_line


class Frame(UIControl):
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._inline = Inline(editor)

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        lines, cursor = self.compose(width, height)
        if cursor:
            # prompt_toolkit wants a character beneath the cursor, and its index, not its column.
            line = lines[cursor.y] = [*lines[cursor.y], ("", " " * width)]
            before, _ = split(line, min(cursor.x, width - 1))
            cursor = cursor._replace(x=sum(len(text) for _, text in before))
        return UIContent(lambda y: [*lines[y]], len(lines), cursor, show_cursor=bool(cursor))

    def compose(self, width: int, height: int) -> tuple[list[Line], Point | None]:
        """Every row, and the cursor's cell if it shows."""
        dialog = self._editor.dialog
        if isinstance(dialog, Help):
            return keys_page(dialog, width, height), None
        return self._editing(width, height)

    def _editing(self, width: int, height: int) -> tuple[list[Line], Point | None]:
        editor, dialog = self._editor, self._editor.dialog
        column = None
        if isinstance(dialog, Prompt):
            notice, column = prompt_lines(dialog, width)
        elif isinstance(dialog, Question):
            notice = question_lines(dialog, width, height - 1)
        else:
            notice = message_lines(editor.message, width)[: max(1, height - 3)]
        # A notice's first row covers the spare row beneath the cursor, so that nothing scrolls.
        room = max(1, height - 1 - len(notice))
        lines, cursor = self._page(width, room + bool(notice))
        lines = [*lines[:room], *notice, status_line(editor, width)]
        if dialog:
            return lines[-height:], None if column is None else Point(column, max(0, height - 2))
        return lines[:height], cursor

    def _page(self, width: int, height: int) -> tuple[list[Line], Point]:
        editor, buffer, offer = self._editor, self._editor.buffer, self._editor.offer
        text_width = max(1, min(editor.session.settings.width or width, width - 1))
        rows = editor.viewport.show(text_width, height)
        lines = page_lines(buffer, rows, width, editor.session.commit)
        lines += [[]] * (height - len(rows))
        y = next(y for y, row in enumerate(rows) if buffer.cursor < row.following)
        if offer.suggestions:
            self._inline.paint(lines, y, rows[y], offer, width)
            lines[y : y + 2] = [split(line, width)[0] for line in lines[y : y + 2]]
        return lines, Point(width_of(buffer.text[rows[y].start : buffer.cursor]), y)
