"""What the sections share: the texts, the typist, and the clock."""

import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from foretype.engine.analysis.documents import even_sample
from foretype.engine.analysis.typist import Typist
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing

FORETYPE = Path(sys.executable).with_name("foretype")
LANGUAGES = ("en", "de")


def texts(inputs, language):
    """The documents of each text, by its name."""
    return {
        path.stem: [d.strip() for d in path.read_text("utf-8").replace("’", "'").split("\n\n")]
        for path in sorted((inputs.texts / language).glob("*.txt"))
    }


def sample(inputs, language, words):
    """Documents with about so many words from each of the language's texts."""
    return [d for text in texts(inputs, language).values() for d in even_sample(text, words)]


def typed(documents, new_predictor, ignore_case=False, phrases=False):
    """The typist's tally, with the latencies of `suggest`. Each document meets a new predictor."""
    typist, desk, latencies = Typist(ignore_case), Desk(Settings(phrases=phrases)), []
    for document in filter(None, documents):
        typist.type(document, Writing(desk, model=Timed(new_predictor(), latencies)))
    typist.latencies = latencies
    return typist


class Timed:
    """A predictor that notes how long each call of `suggest` takes where a word can stand."""

    def __init__(self, predictor, latencies):
        self._predictor, self._latencies = predictor, latencies
        self._clock = getattr(predictor, "clock", time.perf_counter)

    def __getattr__(self, name):
        return getattr(self._predictor, name)

    def suggest(self, text, *arguments, **options):
        began = self._clock()
        found = self._predictor.suggest(text, *arguments, **options)
        if not text or text[-1].isalpha() or text[-1].isspace():
            self._latencies.append(self._clock() - began)
        return found


def seconds(work, *arguments, **options):
    began = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - began


def percentile(values, percent):
    return statistics.quantiles(values, n=100)[percent - 1]


def run(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(command, check=True, **quiet | options)


def time_and_memory(*command):
    """Seconds, and the most bytes that the process and its children held together."""
    began, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident(process.pid))
            time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - began, peak


def resident(pid):
    with suppress(OSError):  # it has just ended
        tasks = Path(f"/proc/{pid}/task").iterdir()
        children = [child for task in tasks for child in (task / "children").read_text().split()]
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096
        return own + sum(map(resident, children))
    return 0
