"""Onboard's engine, which is built for Debian's own Python and so runs in a process of its own.

Each line of input is a call, in JSON. Each line of output has its result and the seconds it took.
"""

import json
import sys
import time

sys.path.append("/usr/lib/python3/dist-packages/Onboard")
import pypredict


class Engine:
    def __init__(self, language):
        self._shipped = pypredict.DynamicModel()
        name = "en_US" if language == "en" else "de_DE"
        self._shipped.load(f"/usr/share/onboard/models/{name}.lm")
        self._shipped.smoothing = "abs-disc"

    def begin_document(self):
        self._own = pypredict.CachedDynamicModel()
        self._own.smoothing = "abs-disc"
        self._both = pypredict.overlay([self._shipped, self._own])

    def teach(self, text):
        self._own.learn_tokens(pypredict.tokenize_text(text)[0])

    def predict(self, text):
        """The number of letters that are typed, and the words."""
        tokens = pypredict.tokenize_context(text)[0]
        begun = tokens[-1] if tokens and text.endswith(tokens[-1]) else ""
        any_case = pypredict.LanguageModel.CASE_INSENSITIVE_SMART
        words = dict.fromkeys(map(str.lower, self._both.predict(tokens, 8, options=any_case)))
        return len(begun), [word for word in words if word != begun.lower()]


engine = Engine(sys.argv[1])
for line in sys.stdin:
    name, *arguments = json.loads(line)
    began = time.perf_counter()
    result = getattr(engine, name)(*arguments)
    print(json.dumps([result, time.perf_counter() - began]), flush=True)
