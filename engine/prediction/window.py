"""The tokens near the cursor."""

from functools import lru_cache

import numpy as np

from ..model.symbols import Symbols
from ..text import lazy, markers
from ..text.encoder import Ids
from ..text.lines import own_lines
from ..text.tokens import LONGEST_CHUNK

BEFORE, AFTER = 6000, 2000  # characters; this bounds the cost of a word
_STRIDE = 500  # by which the window moves, so that most of it stays as it was last read
_STEP = 250  # likewise for the last line: only what follows the last such step is read anew
_PAUSE = lazy.regex(r"(?r)(?<=[a-z]) (?=[a-z])")  # searches from the end
_SPACE = lazy.regex(r"\s|\Z")


class Window:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self._read = lru_cache(8)(symbols.read)

    def history(self, before: str) -> Ids:
        """The tokens that lead up to the cursor."""
        start = (len(before) - BEFORE + _STRIDE - 1) // _STRIDE * _STRIDE
        text = before[next_space(before, start) :] if start > 0 else f"\n\n{before}"
        if text.endswith(("-", "_")) and text[-2:-1].isalpha():  # a compound's parts are words
            chunk = last_chunk(text)
            text = text.removesuffix(chunk) + chunk.replace("-", " ").replace("_", " ")
        # Nothing after a blank line changes the tokens before it, and the other way round.
        paragraphs = text[: text.rfind("\n\n") + 1]
        earlier = paragraphs[: paragraphs.find("\n", len(paragraphs.rstrip(" \t\r\n>"))) + 1][:-1]
        # Nor does anything on the last line change the tokens before a space between two letters.
        pause = _PAUSE.search(text, text.rfind("\n") + 1, len(text) // _STEP * _STEP)
        cut = pause.start() if pause else len(earlier)
        parts = earlier, text[len(earlier) : cut], text[cut:]
        history = np.concatenate([self._read(part, False) for part in parts])
        # In a corpus a blank line starts a new document. Here it is just a line break.
        history[1:][history[1:] == markers.PARAGRAPH] = markers.LINE
        return history if len(history) else self._read("")

    def following(self, after: str) -> Ids:
        return self._read(own_lines(after[: next_space(after, AFTER)]).strip(), False)


def next_space(text: str, start: int) -> int:
    found = _SPACE.search(text, start, start + 2 * LONGEST_CHUNK)
    return found.start() if found else len(text)


def last_chunk(text: str) -> str:
    """What follows the last white space, or enough of it to see that it is too long."""
    return "" if not text or text[-1].isspace() else text[-2 * LONGEST_CHUNK :].rsplit(None, 1)[-1]
