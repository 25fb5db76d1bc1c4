"""Cuts the terminal's input into keys and pastes.

prompt_toolkit's own reader types an unknown escape sequence into the text, takes quadratic time
over a paste, and spins on a closed terminal.
"""

import os
import re
import select
from codecs import getincrementaldecoder
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, TextIO

from prompt_toolkit.input.vt100 import Vt100Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from .key_names import key_name

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"""\x1b?\x1b\[ (?: \[[A-E] | M... | [0-?]*\$(?!y) | [0-?]*[ -/]*[@-~] )  # CSI and its dialects
      | \x1b?\x1bO [0-9;]* [ -~]                                          # SS3
      | \x1b[]P_^] [^\x07\x1b]* (?: \x07 | \x1b\\ )                       # a terminal's reply
      | \x1b\[ [0-?]* \Z                                                  # broken off
      | \x1b[^\x1b] | \r\n | .""",
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(r"\x1b\x1b?(?:\[\[?[0-?]*[ -#%-/]*|O[0-9;]*|[]P_^][^\x07\x1b]*\x1b?)?\Z")
_NO_TEXT = re.compile(r"[\0-\x08\x0b\x0e-\x1f\x7f]")
_LAID_OUT = re.compile(r"\t|^(?:  |[-*+>] |\d+\. )")
_COLUMN = re.compile(r"\t[^.,!?]")
_MOST_TYPED = 1000  # characters in one read


class Key(NamedTuple):
    text: str  # the key's name, or what was pasted
    pasted: bool = False


class KeyParser:
    def __init__(self) -> None:
        self._unread = ""
        self._paste: list[str] | None = None

    def feed(self, received: str, waited: bool = False) -> list[Key]:
        """The keys now complete. A sequence's start is held back until the caller has `waited`."""
        self._unread += received
        keys = []
        while self._unread:
            if self._paste is None:
                typed, pasting, self._unread = self._unread.partition(_PASTE_START)
                if pasting:
                    self._paste = []
                elif not waited and (unfinished := _UNFINISHED.search(typed)):
                    typed, self._unread = typed[: unfinished.start()], unfinished[0]
                keys += [Key(name) for name in map(key_name, _SEQUENCE.findall(typed)) if name]
                if not pasting:
                    break
            elif _PASTE_END in self._unread:
                last, _, self._unread = self._unread.partition(_PASTE_END)
                keys.append(Key("".join([*self._paste, last]), pasted=True))
                self._paste = None
            else:
                self._paste.append(self._unread[: -len(_PASTE_END)])
                self._unread = self._unread[-len(_PASTE_END) :]  # the end mark may have begun
                break
        return keys


class PasteMarker:
    """Adds the marks of a paste where the terminal sent none, and nobody can have typed so fast."""

    def __init__(self) -> None:
        self._is_marked = False  # by the terminal
        self._is_pasting = False

    def feed(self, received: str) -> str:
        """`received` is what arrived in one read; nothing means that there was a pause."""
        if _PASTE_START in received or _PASTE_END in received:
            self._is_marked = received.rfind(_PASTE_START) > received.rfind(_PASTE_END)
        key = _NO_TEXT.search(received)
        if self._is_pasting and (key or not received):
            self._is_pasting, end = False, key.start() if key else 0
            return received[:end] + _PASTE_END + received[end:]
        if not (self._is_pasting or self._is_marked or key) and _looks_pasted(received):
            self._is_pasting = True
            return _PASTE_START + received
        return received


def _looks_pasted(text: str) -> bool:
    """Whether what came at once is long, or laid out in lines. Else it may be typed keys."""
    lines = [line for line in text.splitlines() if line]
    laid_out = sum(bool(_LAID_OUT.search(line)) for line in lines)
    has_columns = any(_COLUMN.search(line) for line in lines)
    return len(text) > _MOST_TYPED or (len(lines) > 1 and (has_columns or laid_out > 1))


class Keyboard(Vt100Input):
    """Hands prompt_toolkit each key's text as the data of a key press."""

    def __init__(self, terminal: TextIO) -> None:
        super().__init__(terminal)
        self._decode = getincrementaldecoder(terminal.encoding)("replace").decode
        self._parser = KeyParser()
        self._marker = PasteMarker()

    def raw_mode(self) -> AbstractContextManager[None]:
        return nullcontext()  # `Terminal` sets the mode, and knows when it is the shell's

    def read_keys(self) -> list[KeyPress]:
        received = self._receive()
        return _presses(self._parser.feed(received and self._marker.feed(received)))

    def flush_keys(self) -> list[KeyPress]:
        received = self._receive()  # if the editor was busy, a sequence's rest may be waiting
        return _presses(self._parser.feed(self._marker.feed(received), waited=not received))

    def _receive(self) -> str:
        if not select.select([self.fileno()], [], [], 0)[0]:
            return ""
        try:
            received = os.read(self.fileno(), 1 << 16)
        except OSError:
            received = b""
        self.stdin_reader.closed = not received
        return self._decode(received)


def _presses(keys: list[Key]) -> list[KeyPress]:
    return [KeyPress(Keys.BracketedPaste if pasted else Keys.Any, text) for text, pasted in keys]
