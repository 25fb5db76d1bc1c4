"""What the sections share: the texts, the typist, and the clock."""

import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from foretype.engine.analysis.typist import Typist

FORETYPE = Path(sys.executable).with_name("foretype")
LANGUAGES = ("en", "de")


def texts(inputs, language):
    """The documents of each text, by its name."""
    return {
        path.stem: [d.strip() for d in path.read_text("utf-8").replace("’", "'").split("\n\n")]
        for path in sorted((inputs.texts / language).glob("*.txt"))
    }


def typed(documents, new_predictor, ignore_case=False):
    """The typist's tally. Each document meets a new predictor."""
    typist = Typist(ignore_case)
    for document in filter(None, documents):
        typist.type(document, new_predictor().suggest)
    return typist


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
            peak = max(peak, _resident(process.pid))
            time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - began, peak


def _resident(pid):
    with suppress(OSError):  # it has just ended
        tasks = Path(f"/proc/{pid}/task").iterdir()
        children = [child for task in tasks for child in (task / "children").read_text().split()]
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096
        return own + sum(map(_resident, children))
    return 0
