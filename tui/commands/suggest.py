"""Print the words that the editor would offer at the end of TEXT.

End TEXT with a space to ask for the next word; without one, its last word is completed.
Without TEXT, each line of standard input is a text and gets one line in answer.

examples:
  foretype suggest "Thanks for the "
  foretype suggest --phrases "Please let me know if you "
  foretype suggest --lang de -k 5 --json "Mit freundlichen Gr"
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from foretype.engine.errors import ForetypeError

from ..printable import printable, tell
from ..tuning import exit_at_once, hurry
from .options import add_encoding, positive

if TYPE_CHECKING:
    from foretype.engine.writing.offers import Offer


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", nargs="?", metavar="TEXT", help="what stands before the cursor")
    add("--lang", help="a language; by default that of the text")
    add("--model", type=Path, metavar="FILE", help="a model file in place of a language's")
    add("-k", type=positive, metavar="N", help="how many words (as in the editor: 3)")
    add("--phrases", action="store_true", help="let the first word go on, where that is likely")
    add("--large", metavar="NAME", help="the large model to use, of those that were added")
    add("--no-large", dest="large", action="store_false", default=None, help="use none")
    add("--bare", action="store_true", help="no learnt words, settings or large model")
    add("--json", action="store_true", help="a list of text, start, probability and order")
    add_encoding(parser, "of standard input (default: UTF-8)")


def run(arguments: Namespace) -> None:
    if arguments.text is not None:
        hurry()

    from foretype.engine.writing.desk import Desk
    from foretype.engine.writing.settings import Settings, load_settings
    from foretype.engine.writing.writing import Writing

    if arguments.bare and arguments.large:
        raise ForetypeError("--bare uses no large model, so it does not go with --large")
    settings = Settings() if arguments.bare else load_settings()
    slots = arguments.k or settings.suggestions
    settings = settings._replace(suggestions=slots, phrases=arguments.phrases)
    if arguments.large is not None:
        settings = settings._replace(large_model=arguments.large)
    desk = Desk(settings, personal=not arguments.bare)
    writing = Writing(desk, model=arguments.model or arguments.lang)
    with desk.large.awaited(lambda: False):
        for text in _lines(arguments.encoding) if arguments.text is None else [arguments.text]:
            offer = writing.offer_between(text)
            if arguments.phrases:
                offer = writing.offer_with_phrase()
            if desk.large.trouble and arguments.large:
                raise ForetypeError(desk.large.trouble)
            _show(offer, arguments)
    if warning := writing.predictors.warning:
        tell(warning)
    if trouble := desk.large.trouble:
        tell(f"without the large model: {trouble}")
    desk.large.close()
    if desk.profile:
        desk.profile.close()
    exit_at_once()


def _show(offer: Offer, arguments: Namespace) -> None:
    rows = [suggestion._asdict() for suggestion in offer.suggestions]
    texts = [suggestion.text.lstrip() for suggestion in offer.suggestions]
    if rows and arguments.phrases:
        rows[0]["continuation"] = offer.phrase
        texts[0] += offer.phrase
    if arguments.json:
        print(json.dumps(rows), flush=True)
    elif arguments.text is None:
        print(*map(printable, texts), sep="\t", flush=True)
    else:
        for text, row in zip(texts, rows, strict=True):
            print(f"{printable(text)}\t{row['probability']:.3f}")


def _lines(encoding: str | None) -> Iterator[str]:
    """One at a time, so that another program can hold a conversation."""
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            yield line.decode(encoding or "utf-8-sig").rstrip("\r\n")
        except UnicodeError:
            found = f"line {number} of standard input is not {encoding or 'UTF-8'}"
            raise ForetypeError(f"{found}; name its --encoding") from None
