"""Runs the installed `foretype` program."""

import os
import subprocess
import sys
from pathlib import Path

FORETYPE = str(Path(sys.executable).with_name("foretype"))


def run(*arguments, stdin="", unprivileged=False, **options):
    """With `unprivileged`, the modes of files bind root too."""
    command = [FORETYPE, *map(str, arguments)]
    if unprivileged and os.geteuid() == 0:
        command[:0] = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, **options)


def output(*arguments, **options):
    """What a command prints, which must succeed."""
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def refusal(*arguments, **options):
    """The one line with which a command must fail."""
    result = run(*arguments, **options)
    assert result.returncode != 0, result.stdout
    (line,) = result.stderr.splitlines()
    return line
