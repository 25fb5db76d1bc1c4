"""Runs the installed `foretype` program."""

import subprocess
import sys
from pathlib import Path

FORETYPE = str(Path(sys.executable).with_name("foretype"))


def run(*arguments, stdin="", **options):
    command = [FORETYPE, *map(str, arguments)]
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
