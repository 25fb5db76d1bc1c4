"""Print the words that the editor would offer at the end of TEXT.

End TEXT with a space to ask for the next word; without one, its last word is completed.
Without TEXT, each line of standard input is a text and gets one line in answer.

examples:
  foretype suggest "Thanks for the "
  foretype suggest --lang de -k 5 --json "Mit freundlichen Gr"
"""

import gc
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from pathlib import Path

from foretype.engine.errors import ForetypeError

from ..printable import printable


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", nargs="?", metavar="TEXT", help="what stands before the cursor")
    add("--lang", help="a language; by default that of the text")
    add("--model", type=Path, metavar="FILE", help="a model file in place of a language's")
    add("-k", type=count, metavar="N", help="how many words (as in the editor: 3)")
    add("--bare", action="store_true", help="the model alone: no learnt words, no settings")
    add("--json", action="store_true", help="a list of text, start, probability and order")


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)


def run(arguments: Namespace) -> None:
    if arguments.text is not None:
        gc.disable()  # for one answer, collecting garbage would take longer than the work

    from foretype.engine.writing.desk import Desk
    from foretype.engine.writing.settings import Settings, load_settings
    from foretype.engine.writing.writing import Writing

    settings = Settings() if arguments.bare else load_settings()
    settings = settings._replace(suggestions=arguments.k or settings.suggestions)
    desk = Desk(settings, personal=not arguments.bare)
    writing = Writing(desk, model=arguments.model or arguments.lang)
    for text in _lines() if arguments.text is None else [arguments.text]:
        suggestions = writing.offer_between(text).suggestions
        if arguments.json:
            print(json.dumps([s._asdict() for s in suggestions]), flush=True)
        elif arguments.text is None:
            print("\t".join(printable(s.text.lstrip()) for s in suggestions), flush=True)
        else:
            for suggestion in suggestions:
                print(f"{printable(suggestion.text.lstrip())}\t{suggestion.probability:.3f}")
    gc.freeze()  # which spares the interpreter's last collection


def _lines() -> Iterator[str]:
    """One at a time, so that another program can hold a conversation."""
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            yield line.decode("utf-8-sig").rstrip("\r\n")
        except UnicodeDecodeError:
            raise ForetypeError(f"line {number} of standard input is not UTF-8") from None
