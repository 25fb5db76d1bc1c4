"""Typing, and accepting a word: the space after it comes and goes as a writer would want."""

import re

from .buffer import Buffer
from .origins import Origin

_CLOSING = ",.!?;:)]}…"
# Marks that turn out to begin something: .gitignore, ../src, :), ;-), :smile:, !=
_NOT_PUNCTUATION = re.compile(r"\.\w|\.\.?/|[:;][-^']?[()\w/|]|![=\w]")
_UNDECIDED = re.compile(r"\.\.?|[:;][-^']?|!")
# Marks that both open and close, each with the pattern of its opening use.
_OPENERS = {quote: rf"{quote}(?=\S)" for quote in "'\"`"} | {"*": r"\*(?=\w)"}
_QUOTE_REACH = 2000


class Typist:
    def __init__(self, buffer: Buffer, automatic_space: bool = True) -> None:
        self._buffer = buffer
        self._automatic_space = automatic_space
        self.keys = 0  # pressed to write...
        self.characters = 0  # ...this many characters
        self._space: int | None = None  # where the space after the accepted word is, or was

    def interrupt(self) -> None:
        """The user did something else, so the last accepted word is settled."""
        self._space = None

    def accept(self, word: str, start: int, closing_quotes: str, origin: Origin) -> None:
        buffer, before = self._buffer, self._buffer.cursor
        buffer.history.end_step()
        buffer.replace(start, buffer.cursor, word, origin, "accept")
        self._space = None
        end = buffer.cursor
        following = buffer.text[end : end + 1]
        if self._automatic_space and not self._closes(following, end, closing_quotes):
            self._space = end
            if following == " ":
                buffer.cursor += 1
            else:
                buffer.replace(end, end, " ", Origin.AUTOMATIC, "accept")
        self._count(buffer.cursor - before)

    def type(self, key: str, closing_quotes: str, origin: Origin) -> None:
        """Enter one character or line end."""
        buffer, (start, end) = self._buffer, self._buffer.selection
        space, self._space = self._space, None
        after_word = space is not None and buffer.text[space:start] == " "
        if buffer.text[start - 1 : start].isspace() and not key.isspace():
            buffer.history.end_step()  # undo goes word by word
        if (after_word and key.isspace()) or (key.endswith("\n") and self._is_automatic(start - 1)):
            start -= 1
        elif after_word and self._closes(key, start - 1, closing_quotes):
            start -= 1
            if not self._is_automatic(start) or buffer.text[end : end + 1].isalnum():
                end = start  # the next word still needs that space
        buffer.replace(start, end, key, origin, "type")
        self._count(1 - (end - start if after_word else 0))
        if space is not None:
            self._reconsider(space, origin)

    def _reconsider(self, space: int, origin: Origin) -> None:
        """Bring the space back if the marks that took its place are no punctuation."""
        buffer = self._buffer
        marks = buffer.text[space : buffer.cursor]
        if _NOT_PUNCTUATION.fullmatch(marks):
            buffer.replace(space, buffer.cursor, " " + marks, origin, "type")
            self.characters += 1
        elif _UNDECIDED.fullmatch(marks):
            self._space = space

    def _closes(self, mark: str, position: int, closing_quotes: str) -> bool:
        if mark in _OPENERS:
            before = self._buffer.text[max(0, position - _QUOTE_REACH) : position]
            return _is_open(mark, re.split(r"\n\s*\n", before)[-1])
        return bool(mark) and mark in _CLOSING + closing_quotes

    def _is_automatic(self, position: int) -> bool:
        return position >= 0 and self._buffer.origins[position] == Origin.AUTOMATIC

    def _count(self, characters: int) -> None:
        self.keys += 1
        self.characters += characters


def _is_open(quote: str, paragraph: str) -> bool:
    """Whether the last such quote, apostrophes aside, stands before a word and not after one."""
    quotes = re.findall(rf"((?<![^\s(\[*_:]){_OPENERS[quote]})|[{quote}](?!\w)", paragraph)
    return bool(quotes and quotes[-1])
