"""Where the suggestions go: beside the cursor if there is room, else on a free row beneath."""

from foretype.engine.writing.motions import line_end
from foretype.engine.writing.offers import Offer

from ..editor import Editor
from ..text.columns import fitting, shortened, width_of
from ..text.rows import Row
from .canvas import Styled, line_width, painted, restyled, split
from .labels import key_of, on_one_line, style_of

REWRITES = "→"  # before a word that would change the letters typed so far
_GAP = ("", "  ")


class Inline:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        # The row and the word at which the alternatives last ran out of room. They stay beneath
        # for the rest of that row, so that short and long words don't make them jump.
        self._dropped = (-1, 0)

    def paint(self, lines: list[Styled], y: int, row: Row, offer: Offer, columns: int) -> None:
        """Lay `offer` over `lines`, of which `lines[y]` shows `row`, the cursor's."""
        text, cursor = self._editor.buffer.text, self._editor.buffer.cursor
        start = max(row.start, offer.suggestions[0].start)
        word_column, column = width_of(text[row.start : start]), width_of(text[row.start : cursor])
        beneath = range(len(offer.suggestions))
        overflow: Styled = []
        if not text[cursor : min(line_end(text, cursor), cursor + columns)].strip():
            beside, beneath = self._ghost(offer), beneath[1:]
            if not line_width(beside) and not offer.highlight:  # the word is typed in full
                lines[y] = restyled(lines[y], word_column, column, "underline")
            phrase, overflow = _phrase(offer, columns - column - line_width(beside))
            beside, others = beside + phrase, self._listed(offer, beneath)
            if not (self._dropped[0] == row.start and self._dropped[1] <= start):
                if column + line_width(beside + others) <= columns and not overflow:
                    beside, beneath = beside + others, range(0)
                else:
                    self._dropped = (row.start, start)
            lines[y] = painted(lines[y], column, split(beside, columns - column)[0])
        if (beneath or overflow) and y + 1 < len(lines):
            y = _free_row(lines, y)
            strip = self._strip(offer, beneath, columns)
            left = max(
                line_width(overflow), min(word_column - len(_GAP[1]), columns - line_width(strip))
            )
            if overflow:
                lines[y] = painted(lines[y], 0, overflow)
            lines[y] = split(painted(lines[y], left, [*strip, _GAP]), columns)[0]

    def _ghost(self, offer: Offer) -> Styled:
        word = offer.suggestions[0].text
        typed = self._typed(offer, 0)
        rest = word[len(typed) :] if word.startswith(typed) else f" {REWRITES}{word}"
        return [(style_of(offer, 0), on_one_line(rest))]

    def _strip(self, offer: Offer, slots: range, columns: int) -> Styled:
        """On a narrow screen the gaps shrink, and then the longest words."""
        strip, longest = self._listed(offer, slots), columns
        while line_width(strip) > columns and longest > 1:
            strip = self._listed(offer, slots, longest)[1:]
            longest -= 1
        return strip

    def _listed(self, offer: Offer, slots: range, longest: int | None = None) -> Styled:
        line = []
        for slot in slots:
            word, typed = offer.suggestions[slot].text.lstrip(), self._typed(offer, slot)
            goes_on = word.startswith(typed)
            word = on_one_line(word if goes_on else REWRITES + word)
            if longest:  # the letters that were typed tell no word from another
                word = shortened(word, longest, keep_end=bool(typed) and goes_on)
            key = "" if longest and not slot else key_of(self._editor, slot)
            line += [
                ("", " ") if longest else _GAP,
                ("class:suggestion noitalic", f"{key} " if key else ""),
                (style_of(offer, slot), word),
            ]
        return line

    def _typed(self, offer: Offer, slot: int) -> str:
        buffer = self._editor.buffer
        return buffer.text[offer.suggestions[slot].start : buffer.cursor]


def _free_row(lines: list[Styled], y: int) -> int:
    """The first row beneath `y` with no text but a program's comment; else the page's last."""
    for below in range(y + 1, len(lines)):
        styles = {style.strip() for style, text in lines[below] if text.strip()}
        if styles <= {"class:guide"}:
            return below
        if styles == {"class:comment"}:
            break
    lines[below] = []
    return below


def _phrase(offer: Offer, room: int) -> tuple[Styled, Styled]:
    """The words of the phrase that fit in `room` columns, and those for the row beneath."""
    phrase = on_one_line(offer.phrase)
    cut = (
        len(phrase) if width_of(phrase) <= room else phrase.rfind(" ", 0, fitting(phrase, room) + 1)
    )
    beside, beneath = phrase[: max(0, cut)], phrase[max(0, cut) :].lstrip()
    return [("class:phrase", beside)], [("class:phrase", beneath)] if beneath else []
