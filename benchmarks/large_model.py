"""The editor through a real pty, with the large model that was added last and without it.

    python benchmarks/large_model.py

Reads /proc, so it needs Linux.
"""

import os
import select
import statistics
import tempfile
import time
from pathlib import Path

import pyte
from editor import FRAME_END, KB, MB, Bench, beside, prose, read_until, settle, start_time
from measuring import percentile, resident

from foretype.engine import Predictor
from foretype.engine.large import shelf

TYPED = (
    "Thank you for the quick reply. I have looked at the plans again, and I think that we should "
    "move the kitchen to the back of the house, where there is more light in the morning. Could "
    "you send me a new estimate before the end of the week? We would like to start in May."
)
GERMAN = "Vielen Dank für die schnelle Antwort, wir sehen uns dann nächste Woche in Köln. "
PACE = 1 / 8  # seconds from key to key


def type_steadily(terminal, text):
    """For each key: the seconds to its first picture, that picture, and what came after it."""
    keys = []
    for key in text:
        began, received, pictured = time.perf_counter(), b"", None
        terminal.press(key)
        while (left := began + PACE - time.perf_counter()) > 0 or not pictured:
            if select.select([terminal.master], [], [], max(left, 0.001))[0]:
                received += os.read(terminal.master, 1 << 16)
                pictured = pictured or (FRAME_END in received and time.perf_counter())
        keys.append((pictured - began, *received.split(FRAME_END, 1)))
    return keys


def share_on_time(opening, keys, folder):
    """Of word starts, those whose first picture has what the library says, given time."""
    screen, predictor = pyte.Screen(80, 24), Predictor.load("en", large=folder)
    stream, on_time = pyte.ByteStream(screen), []
    stream.feed(opening)
    for end, (_, first, later) in enumerate(keys, 1):
        stream.feed(first)
        if TYPED[end - 1] == " ":
            shown = " ".join(screen.display[:-1]).split()[len(TYPED[:end].split()) :]
            expected = [suggestion.text for suggestion in predictor.suggest(TYPED[:end])]
            on_time.append([word for word in shown if word not in ("F2", "F3")] == expected)
        stream.feed(later)
    return statistics.mean(on_time)


def session(bench):
    """The first picture, and the keys."""
    with bench.start("") as terminal:
        terminal.wait_for("F3")
        time.sleep(2)  # as long as it takes to think of a first word
        terminal.wait_for("F3")
        return bytes(terminal.received), type_steadily(terminal, TYPED)


def memory_and_idle_time(bench):
    """With a full window, and both languages in use."""
    with bench.start(prose(10 * KB)[:9190] + "\n\n") as terminal:
        read_until(terminal, b"F3")
        settle(terminal, 2)
        type_steadily(terminal, TYPED[:40])
        terminal.press(2 * GERMAN)
        settle(terminal, 2)
        tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/children")
        (child,) = "".join(map(Path.read_text, tasks)).split()

        def ticks():
            return sum(map(int, Path(f"/proc/{child}/stat").read_text().split()[13:15]))

        before = ticks()
        time.sleep(2)
        return resident(terminal.process.pid), (ticks() - before) / os.sysconf("SC_CLK_TCK")


def rows():
    if not (folder := shelf.chosen(True)):
        raise SystemExit("first run: foretype models --add large")
    with tempfile.TemporaryDirectory() as scratch:
        plain, large = Bench(scratch), Bench(scratch, shelf.shelf())
        ours, theirs = session(large), session(plain)
        shares = (f"{share_on_time(*run, folder):.0%}" for run in (ours, theirs))
        yield "Word starts whose first picture has its suggestions", *shares, "90%"
        ours, theirs = ([seconds for seconds, *_ in keys] for _, keys in (ours, theirs))
        for name, percent in (("median", 50), ("p90", 90)):
            times = beside(percentile(ours, percent), percentile(theirs, percent))
            yield f"Key to screen, {name}", *times, "1.15 times" * (percent == 50)
        starts = [[start_time(bench, b"F3") for bench in (large, plain)] for _ in range(15)]
        times = beside(*map(statistics.median, zip(*starts, strict=True)))
        yield "Start to the first suggestions", *times, "1.15 times"
        memory, busy = memory_and_idle_time(large)
        yield "Memory of both processes", f"{memory / MB:.0f} MB", "", "420 MB"
        yield "Its CPU time in 2 s of idling", f"{busy:.2f} s", "", "none"


if __name__ == "__main__":
    for row in rows():
        print("{:<54}{:<24}{:<12}{}".format(*row), flush=True)
