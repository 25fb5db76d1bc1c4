"""The terminal to draw on, even when the standard streams are pipes. Cheap to import."""

import os
import signal
import termios
import tty
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Self, TextIO

from foretype.engine.errors import ForetypeError

_ENDING = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)


class Terminal:
    """While entered, keys wait unechoed until they are read, and signals end nothing abruptly."""

    def __init__(self) -> None:
        try:
            self.keys = _open("r", (0, 2, 1))
            self.screen = _open("w", (1, 2, 0))
        except OSError:
            raise ForetypeError("the editor needs a terminal (see --help for commands)") from None
        if os.environ.get("TERM") == "dumb":
            raise ForetypeError("the editor needs a terminal that can move its cursor (TERM=dumb)")
        self.signal: int | None = None
        self.on_signal: Callable[[], None] = lambda: None

    def __enter__(self) -> Self:
        self._handlers = {number: signal.signal(number, self._note) for number in _ENDING}
        self._mode = termios.tcgetattr(self.keys)
        tty.setraw(self.keys, termios.TCSANOW)  # the default would drop what was typed ahead
        return self

    def restore(self) -> None:
        """Give the terminal back, once: the next program of a pipe may be using it later."""
        if self._mode:
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(self.keys, termios.TCSANOW, self._mode)
            self._mode = []

    def __exit__(self, *_: object) -> None:
        self.restore()
        for stream in (self.keys, self.screen):
            with suppress(OSError):
                stream.close()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def _note(self, number: int, _: object) -> None:
        self.signal = number
        self.on_signal()


def _open(mode: Literal["r", "w"], streams: tuple[int, ...]) -> TextIO:
    # A standard stream if possible: macOS cannot wait for input on /dev/tty.
    stream = next(filter(os.isatty, streams), None)
    descriptor = os.open("/dev/tty", os.O_RDWR) if stream is None else os.dup(stream)
    return os.fdopen(descriptor, mode)
