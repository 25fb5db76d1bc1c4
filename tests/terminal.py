"""Runs a program on a pseudo-terminal, and reads its screen with a terminal emulator."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress

import pyte
from program import FORETYPE

PATIENCE = 30  # seconds; only a failing test waits that long
KEYS = {
    "tab": "\t",
    "enter": "\r",
    "escape": "\x1b",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "shift-tab": "\x1b[Z",
    "ctrl-space": "\0",
    "ctrl-delete": "\x1b[3;5~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "alt-2": "\x1b2",
    "alt-3": "\x1b3",
    **{f"ctrl-{chr(96 + code)}": chr(code) for code in range(1, 27)},
    **{f"f{number}": f"\x1bO{letter}" for number, letter in enumerate("PQRS", 1)},
    **{f"f{number}": f"\x1b[{code}~" for number, code in enumerate((15, 17, 18, 19, 20), 5)},
    **{
        held + key: f"\x1b[{code}{letter}"
        for key, letter in zip(
            ("up", "down", "right", "left", "end", "home"), "ABCDFH", strict=True
        )
        for held, code in (("", ""), ("shift-", "1;2"), ("ctrl-", "1;5"), ("ctrl-shift-", "1;6"))
    },
}


def keystrokes(keys):
    """What a terminal sends for text with named keys in it, such as `hel<tab><ctrl-s>`."""
    for name, sequence in KEYS.items():
        keys = keys.replace(f"<{name}>", sequence)
    return keys


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def new_user(folder):
    """The environment of a user with an English locale, whose files are all in `folder`."""
    kinds = ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")
    return {f"XDG_{kind}": str(folder) for kind in kinds} | {"LC_ALL": "C.UTF-8"}


class Terminal:
    def __init__(self, *command, columns=80, rows=24, env=None, **options):
        self.screen = pyte.Screen(columns, rows)
        self.received = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self.master, self._slave = os.openpty()
        os.set_blocking(self.master, False)
        self.resize(columns, rows)
        self._mode = termios.tcgetattr(self._slave)
        self.process = subprocess.Popen(
            list(map(str, command)),
            env=os.environ | {"TERM": "xterm-256color"} | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(self._slave, termios.TIOCSCTTY, 0),
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave) | options,
        )

    @classmethod
    def editor(cls, *arguments, **options):
        return cls(FORETYPE, *arguments, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()
        self.hang_up()

    def __str__(self):
        return "\n".join(self.lines)

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def cursor(self):
        return self.screen.cursor.x, self.screen.cursor.y

    @property
    def restored(self):
        """Whether the program left the terminal as it found it."""
        switched_off = all(
            self.received.rfind(mode + b"l") > self.received.rfind(mode + b"h")
            for mode in (b"\x1b[?1049", b"\x1b[?2004")
        )
        same_mode = termios.tcgetattr(self._slave) == self._mode
        return switched_off and same_mode and not self.screen.cursor.hidden

    def press(self, keys):
        unsent = memoryview(keystrokes(keys).encode())
        while unsent:
            readable, writable, _ = select.select([self.master], [self.master], [], PATIENCE)
            assert readable or writable, f"the program reads no keys:\n{self}"
            if writable:
                with suppress(BlockingIOError):
                    unsent = unsent[os.write(self.master, unsent) :]
            if readable and unsent:
                self.read(0)

    def read(self, timeout):
        """Emulate what the program writes within `timeout`. Returns whether there was anything."""
        if self.master is None or not select.select([self.master], [], [], timeout)[0]:
            return False
        chunk = os.read(self.master, 1 << 16)
        self.received += chunk
        self._stream.feed(chunk)
        return True

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            while self.read(0):
                pass
            if condition():
                return
            assert not ended, f"the program ended before {what}:\n{self}"
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self}"
            self.read(0.02)

    def wait_for(self, text):
        self.wait_until(lambda: text in str(self), repr(text))

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None, "the exit")
        while self.read(0):
            pass
        return self.process.returncode

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def kill(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self._slave)
            self.master = None
