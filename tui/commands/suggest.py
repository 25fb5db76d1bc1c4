"""Print the words likely to follow TEXT, or to complete its last word.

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
    add("-k", type=count, default=3, metavar="N", help="how many words (3)")
    add("--json", action="store_true", help="a list of text, start, probability and order")


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)


def run(arguments: Namespace) -> None:
    if arguments.text is not None:
        gc.disable()  # for one answer, collecting garbage would take longer than the work

    from foretype.engine import Predictor

    from ..settings import load_settings

    settings = load_settings()
    model = arguments.model or arguments.lang or (settings.pin_language and settings.language)
    predictor = Predictor.load(
        model or "auto", prefer=settings.language, context=settings.context_model
    )
    for text in _lines() if arguments.text is None else [arguments.text]:
        suggestions = predictor.suggest(text, arguments.k)
        if arguments.json:
            print(json.dumps([s._asdict() for s in suggestions]), flush=True)
        elif arguments.text is None:
            print("\t".join(printable(s.text) for s in suggestions), flush=True)
        else:
            for suggestion in suggestions:
                print(f"{printable(suggestion.text)}\t{suggestion.probability:.3f}")
    gc.freeze()  # which spares the interpreter's last collection


def _lines() -> Iterator[str]:
    """One at a time, so that another program can hold a conversation."""
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            yield line.decode("utf-8-sig").rstrip("\r\n")
        except UnicodeDecodeError:
            raise ForetypeError(f"line {number} of standard input is not UTF-8") from None
