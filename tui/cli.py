"""The `foretype` program: picks the command, and turns bad input into one line."""

import argparse
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

from foretype.engine.errors import ForetypeError

from .printable import printable, tell
from .tuning import calm_threads

# Only the chosen command's module is imported, so that none pays for another's libraries.
COMMANDS = {
    "suggest": "print the words likely to follow a text",
    "train": "build a model from your own text",
    "explore": "report what a corpus holds",
    "evaluate": "measure models on a text",
    "inspect": "show a model's probabilities for a text, and their causes",
    "models": "list the installed models",
    "learn": "learn your words from notes or mail",
    "words": "show the learnt words, and where they are stored",
    "forget": "stop offering a word, or erase all that was learnt",
    "allow": "bring back a blocked or forgotten word",
    "shortcuts": "list, add or remove names that stand for a text",
    "recover": "list and print unsaved text",
    "lsp": "serve suggestions to Neovim, Helix, Emacs or VS Code",
    "completion": "print a completion script for your shell",
}
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import

        print(f"foretype {version('foretype')}")
        parser.exit()


def command_parser(name: str) -> Parser:
    """The parser of one command. Its module's docstring, examples and all, is the help."""
    module = import_module(f"{__package__}.commands.{name}")
    parser = Parser(
        prog=f"foretype {name}" if name in COMMANDS else "foretype",
        description=module.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    module.configure(parser)
    parser.set_defaults(run=module.run)
    if name not in COMMANDS:
        parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version")
        rows = (f"  {command:<12}{purpose}" for command, purpose in COMMANDS.items())
        parser.epilog = "\n".join(["commands (each has its own --help):", *rows])
    return parser


def main() -> int:
    calm_threads()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the locale's encoding may lack a letter
    words = sys.argv[1:]
    name = words.pop(0) if words and words[0] in COMMANDS else "edit"
    try:
        arguments = command_parser(name).parse_intermixed_args(words)
        status: int = arguments.run(arguments) or 0
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except ForetypeError as error:
        return fail(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return fail(f"{error.filename}: {cause}" if error.filename else cause)
    return status


def fail(message: str) -> int:
    tell(message)
    return 1
