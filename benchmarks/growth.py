"""Whether the commands' time grows faster than their input."""

import lzma
import os
import tempfile
from pathlib import Path

from measuring import FORETYPE, run, seconds

# Each command, and the characters of its small input.
COMMANDS = {"evaluate --lang en --words all": 15_000, "explore": 3_000_000, "learn": 500_000}


def rows(inputs):
    with lzma.open(inputs.corpus / "en" / "reddit_selfposts.txt.xz", "rt") as file:
        text = file.read(10 * max(COMMANDS.values()))
    for command, size in COMMANDS.items():
        small, large = (timed(command, text[:length]) for length in (size, 10 * size))
        what = f"`{command.split()[0]}` on {size / 1e5:g} MB, beside a tenth"
        yield what, f"{large:.1f} s, {large / small:.1f} times", f"{small:.1f} s", "10 times"


def timed(command, text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "text.txt").write_text(text)
        environment = os.environ | {"XDG_DATA_HOME": folder}
        return seconds(run, FORETYPE, *command.split(), path, env=environment)
