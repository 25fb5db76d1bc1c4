"""Onboard and Presage from Debian, each as a predictor for one document.

Both learn the document's finished sentences, as they do in their own programs.
"""

import ctypes
import json
import os
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from foretype.engine import Suggestion

# A letter must follow, for after punctuation the last space may only be supposed.
_UP_TO_LAST_SENTENCE = re.compile(r".*(?:[.?!] |\n)(?=\S)", re.DOTALL)


class Peer:
    _taught = 0
    language = ""

    def suggest(self, text, k, **_):
        if text and not (text[-1].isalnum() or text[-1].isspace() or text[-1] in "'-("):
            return []  # after punctuation, foretype's rules ask again with a space
        if finished := _UP_TO_LAST_SENTENCE.match(text, self._taught):
            self.teach(finished[0])
            self._taught = finished.end()
        start, words = self.predict(text)
        return [Suggestion(word, start, 0, 0) for word in words[:k]]


class Onboard(Peer):
    @staticmethod
    @cache
    def worker(language):
        command = "/usr/bin/python3", Path(__file__).with_name("onboard_worker.py"), language
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __init__(self, language):
        self._worker, self._spent = self.worker(language), 0
        self._call("begin_document")

    def clock(self):
        """The engine's own time, without that of the pipe."""
        return self._spent

    def teach(self, text):
        self._call("teach", text)

    def predict(self, text):
        typed, words = self._call("predict", text[-256:])
        return len(text) - typed, words

    def _call(self, *call):
        print(json.dumps(call), file=self._worker.stdin, flush=True)
        result, spent = json.loads(self._worker.stdout.readline())
        self._spent += spent
        return result


class Presage(Peer):
    """English only. It asks for the text through callbacks."""

    def __init__(self, _language):
        self._library, self._handle = ctypes.CDLL("libpresage.so.1"), ctypes.c_void_p()
        self._sides = [ctypes.create_string_buffer(1), ctypes.create_string_buffer(1)]
        reader = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_ssize_t)
        self._read = reader(lambda side: ctypes.addressof(self._sides[side]))
        # It learns into a database in the home folder; in memory, the disk is not what is timed.
        self._home, home = tempfile.TemporaryDirectory(dir="/dev/shm"), os.environ["HOME"]
        os.environ["HOME"] = self._home.name
        past, future = ctypes.c_void_p(0), ctypes.c_void_p(1)
        self._library.presage_new(self._read, past, self._read, future, ctypes.byref(self._handle))
        os.environ["HOME"] = home
        for setting in (b"Selector.SUGGESTIONS=3", b"ContextTracker.ONLINE_LEARNING=no"):
            self._library.presage_config_set(self._handle, *(b"Presage." + setting).split(b"="))

    def teach(self, text):
        self._library.presage_learn(self._handle, text.encode())

    def predict(self, text):
        self._sides[0] = ctypes.create_string_buffer(text.encode())
        found, words = ctypes.POINTER(ctypes.c_char_p)(), []
        if self._library.presage_predict(self._handle, ctypes.byref(found)) == 0:
            words = [word.decode(errors="replace") for word in iter(iter(found).__next__, None)]
            self._library.presage_free_string_array(found)
        return len(text.rstrip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")), words


PEERS = {"en": (Onboard, Presage), "de": (Onboard,)}
