"""The language server, beside a pygls server that follows the text and has nothing to offer."""

import os
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from measuring import FORETYPE, percentile, resident, texts

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from lsp_client import Client
from terminal import new_user

EMPTY = """
from pygls.lsp.server import LanguageServer
server = LanguageServer("empty", "0")
server.feature("textDocument/completion")(lambda params: [])
server.start_io()
"""
COMMANDS = ((FORETYPE, "lsp"), (sys.executable, "-c", EMPTY))
SIZES = {"10 kB": 10_000, "1 MB": 1_000_000}
KEYS = 1500
STARTS = 7


def rows(inputs):
    english = [text for documents in texts(inputs, "en").values() for text in documents]
    german = [text for documents in texts(inputs, "de").values() for text in documents]
    typed = " ".join(" ".join(english[-40:]).split())[-KEYS:]
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | new_user(folder)
        for name, size in SIZES.items():
            ours, empty = (latencies(c, env, filled(english[:-40], size), typed) for c in COMMANDS)
            medians = statistics.median(ours), statistics.median(empty)
            yield f"A change and a request in {name}, median", *map(ms, medians), "1.5 times"
            yield "The same, p99", *(ms(percentile(t, 99)) for t in (ours, empty)), "10 ms"
        starts = [[first_answer(command, env) for command in COMMANDS] for _ in range(STARTS)]
        ours, empty = zip(*starts, strict=True)
        answer = statistics.median(answered for _, answered in ours)
        start = statistics.median(initialized for initialized, _ in empty)
        yield "First suggestions; the empty server's start", ms(answer), ms(start), "1.5 times"
        for name, size in (("10 kB", 10_000), ("100 kB", 100_000)):
            documents = [filled((english, german)[n % 2][n:], size) for n in range(22)]
            added = (f"{growth(command, env, documents) / 1e6:.1f} MB" for command in COMMANDS)
            yield f"Twenty more documents of {name}, each typed in", *added, "30 MB"


def ms(seconds):
    return f"{seconds * 1000:.2f} ms" if seconds < 0.1 else f"{seconds * 1000:.0f} ms"


def filled(documents, size):
    return "\n\n".join(islice(cycle(documents), size // 20))[:size] + "\n\n"


def latencies(command, env, text, typed):
    """Of each key, typed in the middle of the text."""
    middle = text.index("\n\n", len(text) // 2) + 2
    with Client(*command, env=env) as client:
        client.initialize()
        note = client.open("untitled:1", f"{text[:middle]}‸\n\n{text[middle:]}")
        request, times = note.here, []
        client.result("textDocument/completion", **request)
        for key in typed:
            position, began = request["position"], time.perf_counter()
            note.report({"range": {"start": position, "end": position}, "text": key})
            position["character"] += 1
            client.result("textDocument/completion", **request)
            times.append(time.perf_counter() - began)
    return times


def first_answer(command, env):
    began = time.perf_counter()
    with Client(*command, env=env) as client:
        client.initialize()
        initialized = time.perf_counter()
        client.result("textDocument/completion", **client.open("untitled:1", "Thank you ").here)
        return initialized - began, time.perf_counter() - began


def growth(command, env, documents):
    """Of the resident memory, after a first document in each language."""
    with Client(*command, env=env) as client:
        client.initialize()
        sizes = []
        for number, text in enumerate(documents):
            note = client.open(f"untitled:{number}", text)
            for key in "Es is in ":
                note.type(key)
                client.result("textDocument/completion", **note.here)
            sizes.append(resident(client.process.pid))
    return sizes[-1] - sizes[1]
