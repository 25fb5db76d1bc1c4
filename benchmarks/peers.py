"""Onboard and Presage from Debian, each as a predictor for one document.

Both learn the document's finished sentences, as they do in their own programs.
"""

import ctypes
import os
import re
import sys
import tempfile
from functools import cache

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
    def engine(language):
        sys.path.append("/usr/lib/python3/dist-packages/Onboard")
        import pypredict

        shipped = pypredict.DynamicModel()
        shipped.load(f"/usr/share/onboard/models/{'en_US' if language == 'en' else 'de_DE'}.lm")
        shipped.smoothing = "abs-disc"
        return pypredict, shipped

    def __init__(self, language):
        self._library, shipped = self.engine(language)
        self._own = self._library.CachedDynamicModel()
        self._own.smoothing = "abs-disc"
        self._both = self._library.overlay([shipped, self._own])

    def teach(self, text):
        self._own.learn_tokens(self._library.tokenize_text(text)[0])

    def predict(self, text):
        tokens = self._library.tokenize_context(text[-256:])[0]
        begun = tokens[-1] if tokens and text.endswith(tokens[-1]) else ""
        any_case = self._library.LanguageModel.CASE_INSENSITIVE_SMART
        words = dict.fromkeys(map(str.lower, self._both.predict(tokens, 8, options=any_case)))
        return len(text) - len(begun), [word for word in words if word != begun.lower()]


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
