"""Stop offering words, learnt or shipped, or erase all that was learnt.

A forgotten word is erased in every letter case and is not learnt again.
`foretype allow` brings it back.

examples:
  foretype forget teh Quorbel
  foretype forget --all
"""

import argparse
import sys

from foretype import engine
from foretype.engine.errors import ForetypeError

from ..printable import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="a word to forget")
    parser.add_argument("--all", action="store_true", help="erase all that was learnt")
    parser.add_argument("-y", "--yes", action="store_true", help="with --all: do not ask first")


def run(arguments: argparse.Namespace) -> int | None:
    if arguments.all == bool(arguments.words):
        raise ForetypeError("give either the words to forget or --all")
    if arguments.words:
        engine.Profile().forget(*arguments.words)
        print(printable(f"Forgotten: {', '.join(arguments.words)}"))
    elif arguments.yes or _confirmed():
        engine.Profile().erase()
        print("Erased all that was learnt.")
    else:
        print("Nothing was erased.")
        return 1
    return None


def _confirmed() -> bool:
    """A script that says --all means it; a person is asked."""
    if not sys.stdin.isatty():
        return True
    print("Erase all learnt words? This cannot be undone. [y/N] ", end="", file=sys.stderr)
    sys.stderr.flush()
    return sys.stdin.readline().strip().lower() in ("y", "yes")
