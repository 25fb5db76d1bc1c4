r"""List, add or remove shortcuts: names that the editor offers to expand.

examples:
  foretype shortcuts                             list them
  foretype shortcuts addr1 "12 Mill Lane, Leeds"
  foretype shortcuts ';sig' - < ~/.signature     take the text from standard input
  foretype shortcuts --remove addr1
"""

import argparse
import sys

from foretype.engine.errors import ForetypeError
from foretype.engine.writing.settings import load_settings
from foretype.engine.writing.shortcuts import store_shortcut

from ..printable import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="what you type")
    parser.add_argument("text", nargs="?", metavar="TEXT", help="what it stands for, or -")
    parser.add_argument("--remove", action="store_true", help="remove the shortcut NAME")


def run(arguments: argparse.Namespace) -> None:
    name, text = arguments.name, arguments.text
    if name is None and not arguments.remove:
        shortcuts = load_settings().shortcuts
        for row in shortcuts.items():
            print(*map(printable, row), sep="\t")
        if not shortcuts:
            print("There are no shortcuts. Add one with: foretype shortcuts NAME TEXT")
    elif name is None or arguments.remove == (text is not None):
        raise ForetypeError("give a name, and either its text or --remove")
    else:
        store_shortcut(name, _standard_input() if text == "-" else text)
        print(printable(f"{'Removed' if arguments.remove else 'Stored'}: {name}"))


def _standard_input() -> str:
    text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape")
    return text.replace("\r\n", "\n").rstrip("\n")
