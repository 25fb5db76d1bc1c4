"""The editor's speed and memory through a real pty, beside an empty prompt_toolkit TextArea.

    python benchmarks/editor.py [--quick]

Reads /proc, so it needs Linux.
"""

import os
import random
import select
import statistics
import sys
import tempfile
import textwrap
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from program import FORETYPE  # noqa: E402
from terminal import PATIENCE, Terminal, keystrokes, new_user, pasted  # noqa: E402

TEXT_AREA = """
import sys
from prompt_toolkit import Application
from prompt_toolkit.layout import Layout
from prompt_toolkit.widgets import TextArea
area = TextArea(open(sys.argv[1], encoding="utf-8").read())
area.buffer.cursor_position = len(area.text)
Application(Layout(area), full_screen=True).run()
"""
TYPED = "Thank you for the quick reply, and I hope that we can meet again at some point next week. "
FRAME_END = b"\x1b[?25h"  # prompt_toolkit shows the cursor again when a screen is finished
KB, MB = 1_000, 1_000_000


def prose(size):
    """Paragraphs of the words in the project's docs, in a seeded order."""
    pages = " ".join(page.read_text() for page in sorted((ROOT / "docs").glob("*.md")))
    words, chance = [word for word in pages.split() if word.isalpha()], random.Random(size)
    paragraphs = (" ".join(chance.choices(words, k=60)) + ".\n\n" for _ in range(size // 200 + 1))
    return "".join(paragraphs)[: size - 2] + "\n\n"


def extreme_texts():
    """What each is, its file's name, and its text."""
    yield "10 MB", "text.txt", prose(10 * MB)
    yield "a 100 kB line", "text.txt", prose(100 * KB).replace("\n", " ")
    lines = textwrap.wrap(prose(MB), 70)
    answered = "".join(f"{'> ' * bool(n % 3)}{line}\n" for n, line in enumerate(lines))
    yield "a 1 MB reply", "reply.eml", f"To: a@example.org\n\n\n\n{answered}"
    files = "".join(f"#\tmodified:   src/file_{n}.py\n" for n in range(20_000))
    yield "a commit of 20,000 files", "COMMIT_EDITMSG", f"\n# Changes:\n#\n{files}"


class Bench:
    """Starts programs for a new user with all files in `folder`, and the `large` models linked."""

    def __init__(self, folder, large=None, name="text.txt"):
        self.file = Path(folder) / name
        self._folder, self._large = folder, large

    def start(self, text, ours=True):
        self.file.write_text(text)
        env = new_user(home := tempfile.mkdtemp(dir=self._folder))
        if self._large:
            Path(home, "foretype").mkdir()
            Path(home, "foretype", self._large.name).symlink_to(self._large)
        # Both sides start from compiled modules, as they do once installed.
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{self._folder}/compiled"}
        at_end = ["+"] * (self.file.suffix == ".txt")  # a message opens where writing begins
        command = (FORETYPE, *at_end) if ours else (sys.executable, "-c", TEXT_AREA)
        self.began = time.perf_counter()
        return Terminal(*command, self.file, env=env)


def read_until(terminal, *marks):
    """The time at which the marks have arrived in turn. The emulator is too slow to be timed."""
    received = b""
    for mark in marks:
        while mark not in received:
            assert select.select([terminal.master], [], [], PATIENCE)[0], f"no {mark} in {received}"
            received += os.read(terminal.master, 1 << 16)
        received = received.partition(mark)[2]
    return time.perf_counter()


def settle(terminal, quiet):
    while select.select([terminal.master], [], [], quiet)[0]:
        os.read(terminal.master, 1 << 16)


def timed(terminal, keys, *marks):
    began = time.perf_counter()
    terminal.press(keys)
    return read_until(terminal, *marks, FRAME_END) - began


def key_times(bench, text, count, ours=True):
    with bench.start(text, ours) as terminal:
        terminal.press("<end>")
        read_until(terminal, b"F3" if ours else b"\x1b[?1049h", FRAME_END)
        settle(terminal, 0.2)
        times = []
        for index in range(count):
            times.append(timed(terminal, TYPED[index % len(TYPED)]))
            settle(terminal, 0.015)
        return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]


def start_time(bench, mark, ours=True):
    with bench.start("", ours) as terminal:
        terminal.press("W")
        return read_until(terminal, b"\x1b[?1049h", mark, FRAME_END) - bench.began


def open_and_save_times(bench, size):
    with bench.start(prose(size)) as terminal:
        opened = read_until(terminal, b"F1 help", FRAME_END) - bench.began
        read_until(terminal, b"F3")
        timed(terminal, "x")
        return opened, timed(terminal, "<ctrl-s>", b"Saved")


def paste_time(bench):
    text = pasted(prose(MB).replace("\n", "\r"))
    with bench.start("") as terminal:
        read_until(terminal, b"F3", FRAME_END)
        began = time.perf_counter()
        os.set_blocking(terminal.master, True)
        with open(terminal.master, "wb", closefd=False) as keyboard:
            keyboard.write(text.encode())
        return read_until(terminal, b"*", FRAME_END) - began


def memory_and_idle_time(bench, idle):
    """Peak resident bytes with both languages in use, and seconds of CPU while left alone."""
    with bench.start(prose(10 * KB)) as terminal:
        read_until(terminal, b"F3")
        german = "Vielen Dank für die schnelle Antwort, wir sehen uns dann nächste Woche in Köln. "
        for key in [
            *TYPED,
            *german,
            keystrokes("<ctrl-l>"),
            *TYPED,
            keystrokes("<ctrl-l>"),
            *german,
        ]:
            timed(terminal, key)
        timed(terminal, "<ctrl-s>", b"Saved")
        settle(terminal, 2)
        process = Path(f"/proc/{terminal.process.pid}")

        def ticks():
            return sum(map(int, (process / "stat").read_text().split()[13:15]))

        before = ticks()
        time.sleep(idle)
        return memory(terminal, "VmHWM"), (ticks() - before) / os.sysconf("SC_CLK_TCK")


def long_session(bench, size):
    """Peak resident bytes after typing and saving much, and those at the end that are no file's."""
    with bench.start("") as terminal:
        read_until(terminal, b"F3")
        for number, word in enumerate(prose(size).split(), 1):
            timed(terminal, f"{word} " + "<ctrl-s>" * (number % 1000 == 0))
        return memory(terminal, "VmHWM"), memory(terminal, "RssAnon")


def memory(terminal, field):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024


def ms(seconds):
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def beside(ours, theirs):
    return f"{ms(ours)} ({ours / theirs:.2f} times)", ms(theirs)


def rows(quick=False):
    """Yields what was measured, our figure, the figure beside it, and the target."""
    keys, starts, idle = (60, 3, 1) if quick else (500, 15, 5)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        for name, size in (("10 kB", 10 * KB), ("1 MB", MB)):
            ours, theirs = (key_times(bench, prose(size), keys, side) for side in (True, False))
            yield (
                f"Key to screen, {name}, median",
                *beside(ours[0], theirs[0]),
                "1.5 times TextArea",
            )
            yield f"Key to screen, {name}, p99", ms(ours[1]), ms(theirs[1]), "16 ms"
        for what, name, text in extreme_texts():
            _, p99 = key_times(Bench(folder, name=name), text, keys // 2)
            yield f"Key to screen, {what}, p99", ms(p99), "", "100 ms"
        yield "Pasting 1 MB", ms(paste_time(bench)), "", "1 s"

        runs = ((b"W", False), (b"W", True), (b"F3", True))
        times = [[start_time(bench, *run) for run in runs] for _ in range(starts)]
        empty, letter, suggestions = map(statistics.median, zip(*times, strict=True))
        yield "Start to the first typed letter", *beside(letter, empty), "1.25 times TextArea"
        yield "Start to the first suggestions", *beside(suggestions, empty), "1.5 times TextArea"

        peak, busy = memory_and_idle_time(bench, idle)
        yield "Editor's memory, both languages", f"{peak / MB:.0f} MB", "", "135 MB"
        yield f"Editor's CPU time in {idle} s of idling", ms(busy), "", "none"

        peak, private = long_session(bench, size := (5 if quick else 50) * KB)
        figure = f"{peak / MB:.0f} MB, {private / MB:.0f} private"
        yield f"Editor's memory after typing {size // KB} kB", figure, "", "135 MB"

        small, large = (open_and_save_times(bench, size) for size in (MB, 10 * MB))
        for name, tenfold, base in zip(("Opening", "Saving"), large, small, strict=True):
            yield f"{name} 10 MB, beside 1 MB", *beside(tenfold, base), "10 times"


if __name__ == "__main__":
    for row in rows(quick="--quick" in sys.argv):
        print("{:<46}{:<24}{:<12}{}".format(*row), flush=True)
