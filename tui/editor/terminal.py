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
        self.signal: int | None = None  # one that ends the editor
        self.must_stop = False
        self.was_stopped = False
        self.on_signal: Callable[[], None] = lambda: None

    def __enter__(self) -> Self:
        noted = (*_ENDING, signal.SIGTSTP, signal.SIGCONT)
        self._handlers = {number: signal.signal(number, self._note) for number in noted}
        self._mode = termios.tcgetattr(self.keys)
        self.take()
        return self

    def take(self) -> None:
        """In the background, the system stops us here until we are brought to the front."""
        self.was_stopped = False
        with suppress(termios.error):  # interrupted by that
            tty.setraw(self.keys, termios.TCSANOW)  # the default would drop what was typed ahead

    @property
    def _foreground(self) -> int | None:
        """The process group that has the terminal. A shell takes it once git has stopped."""
        with suppress(OSError):
            return os.tcgetpgrp(self.keys.fileno())
        return None

    def stop(self) -> None:
        """Returns when the editor is to go on."""
        self._set_first_mode()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        if self.must_stop and self._foreground == os.getpgrp():
            os.killpg(os.getpgrp(), signal.SIGTSTP)  # git too, or the shell would not return
        elif self.must_stop:
            signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._note)
        self.must_stop, self.was_stopped = False, True

    def restore(self) -> None:
        """Give the terminal back, once: the next program of a pipe may be using it later."""
        if self._mode:
            self._set_first_mode()
        self._mode = []

    def __exit__(self, *_: object) -> None:
        self.restore()
        for stream in (self.keys, self.screen):
            with suppress(OSError):
                stream.close()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def _note(self, number: int, _: object) -> None:
        if number in _ENDING:
            self.signal = number
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # or a stopped editor could not end
        else:
            self.must_stop = number == signal.SIGTSTP
            self.was_stopped |= number == signal.SIGCONT
        self.on_signal()

    def _set_first_mode(self) -> None:
        if self._foreground in (os.getpgrp(), None):
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(self.keys, termios.TCSANOW, self._mode)


def suspend() -> None:
    """What Ctrl-Z does in a shell."""
    signal.raise_signal(signal.SIGTSTP)


def _open(mode: Literal["r", "w"], streams: tuple[int, ...]) -> TextIO:
    stream = next(filter(os.isatty, streams), None)
    descriptor = os.open("/dev/tty", os.O_RDWR) if stream is None else os.dup(stream)
    return os.fdopen(descriptor, mode)
