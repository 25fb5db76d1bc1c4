"""Messages on standard input and output. They are read ahead, to see what is no longer wanted."""

import json
import os
import re
import time
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

type Message = dict[str, Any]

END: Message = {"jsonrpc": "2.0", "method": "exit"}  # what the end of input stands for
UNREADABLE: Message = {}
_GRACE = 0.5  # seconds
# Sought anywhere in a line, to find the next message after one whose length was wrong.
_LENGTH = re.compile(rb"content-length: *(\d{1,9})\s*$", re.IGNORECASE)


class Wire:
    def __init__(self) -> None:
        """Takes both streams over. Whatever else is printed goes to standard error."""
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._arrived: SimpleQueue[Message] = SimpleQueue()
        self._waiting: deque[Message] = deque()
        self._signals: SimpleQueue[None] = SimpleQueue()
        for work in (self._read, self._end_after_signal):
            Thread(target=work, daemon=True).start()

    @property
    def waiting(self) -> deque[Message]:
        while not self._arrived.empty():
            self._waiting.append(self._arrived.get())
        return self._waiting

    def next(self, timeout: float | None) -> Message | None:
        try:
            return self._waiting.popleft() if self._waiting else self._arrived.get(timeout=timeout)
        except Empty:
            return None

    def end_soon(self) -> None:
        """For a signal handler. A signal overtakes what was written just before, such as a save."""
        self._signals.put(None)

    def write(self, data: bytes) -> None:
        """An editor that quits reads no more, but the save that it reported still counts."""
        with suppress(OSError):
            self._output.write(b"Content-Length: %d\r\n\r\n%b" % (len(data), data))
            self._output.flush()

    def close(self) -> None:
        with suppress(OSError):
            self._output.close()

    def _read(self) -> None:
        length = None
        try:
            for line in self._input:
                if header := _LENGTH.search(line):
                    length = int(header[1])
                elif length is not None and line.isspace():
                    self._arrived.put(_parsed(self._input.read(length)))
                    length = None
        finally:
            self._arrived.put(END)

    def _end_after_signal(self) -> None:
        self._signals.get()
        time.sleep(_GRACE)
        self._arrived.put(END)


def _parsed(body: bytes) -> Message:
    try:
        message = json.loads(body.decode(errors="surrogateescape"))  # Neovim sends any bytes
    except ValueError, RecursionError:
        return UNREADABLE
    return message if isinstance(message, dict) else {}
