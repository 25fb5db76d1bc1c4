"""Write with three word suggestions at the cursor. Tab accepts; F1 lists every key.

examples:
  foretype notes.txt               edit a file
  foretype +12 notes.txt           start on line 12
  foretype --lang de brief.txt     stay in German
  GIT_EDITOR=foretype git commit   write a commit message
  cat draft | foretype - | wc -w   edit in a pipe
"""

import argparse
import re
import sys
from pathlib import Path

from foretype.engine import unix
from foretype.engine.errors import ForetypeError

from .options import add_encoding


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [+LINE] [FILE] [options]\n       %(prog)s COMMAND ..."
    parser.add_argument(
        "file", nargs="*", metavar="FILE", help="the file to edit, or - for standard input"
    )
    model = parser.add_mutually_exclusive_group()
    model.add_argument("--lang", help="pin a language, such as en or de (default: automatic)")
    model.add_argument("--model", metavar="FILE", type=Path, help="suggest from this model file")
    parser.add_argument("--private", action="store_true", help="learn nothing from this text")
    add_encoding(parser)


def run(arguments: argparse.Namespace) -> int:
    if not unix.has_terminals():
        raise ForetypeError("the editor needs Unix, or WSL on Windows; the commands work here")
    from ..editor.storage.document import Document, open_document, read_document
    from ..editor.terminal import Terminal
    from ..tuning import hurry, import_toolkit

    name, line = _file_and_line(arguments.file)
    piped = name == "-" or (name is None and not (sys.stdin.isatty() and sys.stdout.isatty()))
    document, text, private = Document(), "", arguments.private
    if name is not None and not piped:
        document, text = open_document(Path(name), arguments.encoding)
    terminal = Terminal()
    if piped and not sys.stdin.isatty():
        document, text = read_document(sys.stdin.buffer, encoding=arguments.encoding)
        private = True  # it may have been decrypted on its way here
    model = str(arguments.model.absolute()) if arguments.model else arguments.lang
    with terminal:  # before the slow imports, so that early keys are neither echoed nor lost
        hurry()
        import_toolkit()
        from ..editor.launch import Options, edit

        return edit(document, text, Options(line, model, piped, private), terminal)


def _file_and_line(words: list[str]) -> tuple[str | None, int | None]:
    names, line = [], None
    for word in words:
        if jump := re.fullmatch(r"\+([0-9]{0,18})([:,][0-9]+)?", word):
            line = int(jump[1] or sys.maxsize)
        else:
            names.append(word)
    if len(names) > 1:
        raise ForetypeError(f"one file at a time, and {names[0]} is not a command (see --help)")
    return names[0] if names else None, line
