"""Accepting adds a space, which then comes and goes as a writer would want.

It gives way to a mark that attaches to the word, or closes an open one. It returns if that mark
turns out to have begun something: a smiley, or a quotation or emphasis that gets closed.
"""

import re

from ..text import lazy
from ..text.language import Language
from .buffer import Buffer
from .origins import Origin

_ATTACHING = frozenset(",.!?;:)]}…”-/'’*_")
# Any mark of a family can close any other: German and English use “ and » the other way round.
_FAMILIES = ('"', "„“”", "'‚‘’", "«»", "‹›", "`", "*", "_", "~")
_FAMILY_OF = {mark: family for family in _FAMILIES for mark in family}
_SMILEY = lazy.re(r"[:;][-^']?[()/|DP](?!\w)|(?::\w+:|->)(?!\w)")
# Most underscores join names, so only a near one is taken to close another.
_ENCLOSED = lazy.re(r"(?s)((['’*_])\2*+)(?=\w)(?:(?<!_).*?|[^_]{1,30})(?<=\S)\1(?!\w)")
_LAST_MARK = lazy.re(r"[()/|DP:>'’*_]")  # what those two patterns can end in
_FIRST_WORD = lazy.re(r".\w*")
_BLANK_LINE = lazy.re(r"\n\s*\n")
_REACH = 2000  # characters between a mark and the one that closes it


class Spacing:
    def __init__(self, buffer: Buffer, automatic: bool) -> None:
        self._buffer = buffer
        self._automatic = automatic
        self._word_end: int | None = None  # of the accepted word, until its space is settled

    @property
    def is_after_word(self) -> bool:
        """Whether the cursor touches a word that was just accepted, and so is finished."""
        return self._word_end == self._buffer.cursor

    def gives_way_to(self, key: str) -> bool:
        """Whether `key` would take the place of the space after an accepted word."""
        buffer, end = self._buffer, self._word_end
        if end != buffer.cursor - 1 or buffer.anchor is not None or buffer.text[end] != " ":
            return False
        return key.isspace() or self._attaches(key, end)

    def settle(self) -> None:
        """The writer went elsewhere, so the space stays as it is now."""
        self._word_end = None

    def changed_from(self, start: int) -> None:
        """The text changed from `start` on. A change behind the word's space leaves that loose."""
        if self._word_end is not None and start <= self._word_end:
            self.settle()

    def follow(self, cursor: int) -> None:
        """The text was changed elsewhere, which may have moved the cursor from `cursor`."""
        if self._word_end is not None and cursor != self._buffer.cursor:
            is_near = cursor - self._word_end <= 1
            self._word_end = self._word_end + self._buffer.cursor - cursor if is_near else None

    def end_word(self) -> None:
        """The word before the cursor was accepted, in another editor."""
        self._word_end = self._buffer.cursor

    def add_space(self) -> None:
        """Add a space that gives way and returns as the one after an accepted word does."""
        buffer = self._buffer
        self._word_end = end = buffer.cursor
        buffer.replace(end, end, " ", Origin.AUTOMATIC, buffer.history.run)

    def accept(self, words: str, start: int, origin: Origin, language: Language) -> None:
        """Put `words` in the place of the text from `start` to the cursor, with a space after."""
        buffer = self._buffer
        typed_to = buffer.cursor
        buffer.history.end_step()
        buffer.replace(start, buffer.cursor, words, origin, "accept")
        self._respace_marks(typed_to, language)
        self._word_end = end = buffer.cursor
        following = buffer.text[end : end + 1]
        if self._automatic and not words[-1].isspace() and not self._attaches(following, end):
            if following == " ":
                buffer.cursor += 1
            else:
                self.add_space()

    def type(self, key: str, origin: Origin, language: Language) -> None:
        """Enter one character or line end."""
        buffer, (start, end) = self._buffer, self._buffer.selection
        gives_way = self.gives_way_to(key)
        if buffer.text[start - 1 : start].isspace() and not key.isspace():
            buffer.history.end_step()  # undo goes word by word
        if (gives_way and key.isspace()) or (key[-1] == "\n" and self._is_automatic(start - 1)):
            start -= 1
        elif gives_way:
            start, origin = start - 1, Origin.ATTACHED
            if not self._is_automatic(start) or buffer.text[end : end + 1].isalnum():
                end = start  # the next word still needs that space
        self.changed_from(start)
        buffer.replace(start, end, key, origin, "type")
        self._respace_marks(start, language)

    def _attaches(self, mark: str, position: int) -> bool:
        """Whether `mark` wants no space between it and the word that ends at `position`."""
        if mark in _ATTACHING or not (family := _FAMILY_OF.get(mark)):
            return mark in _ATTACHING
        return _is_open(family, self._paragraph_up_to(position))

    def _respace_marks(self, typed_at: int, language: Language) -> None:
        """Put back the space before a mark, if what was just typed shows that it begins something.

        In `said'hello'` the last quote does. A further letter takes the space away again.
        """
        buffer, mark = self._buffer, typed_at
        first, last = sorted((typed_at, buffer.cursor))
        if not _LAST_MARK.search(buffer.text, first - 1, last):
            return None
        while (mark := buffer.origins.rfind(Origin.ATTACHED, max(0, typed_at - _REACH), mark)) > 0:
            was, is_now = (self._begins(mark, end, language) for end in (typed_at, buffer.cursor))
            if is_now and not was and not buffer.text[mark - 1].isspace():
                return buffer.amend(mark, mark, " ", Origin.AUTOMATIC)
            if was and not is_now and self._is_automatic(mark - 1):
                return buffer.amend(mark - 1, mark, "", Origin.AUTOMATIC)
        return None

    def _begins(self, mark: int, end: int, language: Language) -> bool:
        """Whether the text up to `end` shows that the mark starts something of its own."""
        text = self._buffer.text
        if _SMILEY.match(text, mark, end):
            return True
        if not (enclosed := _ENCLOSED.match(text, mark, end)) or _BLANK_LINE.search(enclosed[0]):
            return False
        ending = _FIRST_WORD.findall(enclosed[0])[0].replace("’", "'")
        return ending not in language.word_endings or enclosed[0][:-1] == ending

    def _paragraph_up_to(self, position: int) -> str:
        return _BLANK_LINE.split(self._buffer.text[max(0, position - _REACH) : position])[-1]

    def _is_automatic(self, position: int) -> bool:
        return position >= 0 and self._buffer.origins[position] == Origin.AUTOMATIC


def _is_open(family: str, paragraph: str) -> bool:
    """Whether the last of these marks, those inside words aside, stands before a word."""
    marks = re.findall(rf"((?<![^\s(\[*_:])[{family}]++(?=\S))|[{family}]++(?!\w)", paragraph)
    return bool(marks and marks[-1])
