"""Learn your words and phrases from notes or mail that you wrote.

PATH is a text file, a folder, a mail, or a mailbox of any usual kind. Quotes,
secrets, addresses and other people's mail are left out. What was learnt before
does not count again, so it is safe to run this twice.

examples:
  foretype learn ~/notes
  foretype learn ~/Mail/Sent.mbox
  foretype learn ~/Maildir --from me@example.org
"""

import argparse
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from foretype import engine
from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import installed, model_name
from foretype.engine.writing.privacy import is_listed, is_private
from foretype.engine.writing.settings import load_settings

from ..tuning import collect_seldom
from .options import add_encoding


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="what to read")
    parser.add_argument(
        "--lang", default="auto", help="the text's language (default: judged for each passage)"
    )
    parser.add_argument(
        "--from",
        dest="senders",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="take nothing but mail from this sender; may be repeated",
    )
    add_encoding(parser)


def run(arguments: argparse.Namespace) -> None:
    from foretype.engine.personal.importing.files import learn_files
    from foretype.engine.personal.importing.survey import ImportRules

    from ..progress import shown_progress

    collect_seldom()
    language, settings = _language(arguments.lang), load_settings()
    rules = ImportRules(
        arguments.senders,
        arguments.encoding,
        is_barred=partial(is_listed, patterns=settings.always_private),
        is_private=partial(is_private, settings=settings),
    )
    with shown_progress() as progress:
        learnt = learn_files(engine.Profile(), arguments.paths, language, rules, progress)
    for code, count in (+learnt).most_common():
        print(f"Learnt {count:,} new sentence{'s' * (count > 1)} ({code}).")
    if not learnt.total():
        print("Nothing new to learn." if learnt else "Found no text of yours to learn from.")


def _language(language: str) -> str | Callable[[str], str]:
    if language == "auto":
        return _language_of
    languages = installed()
    if model_name(language) not in languages:  # the words would go where no editor looks
        raise ForetypeError(f"--lang must be one of auto, {', '.join(languages)}: got {language!r}")
    return language


def _language_of(passage: str) -> str:
    """Unlike a predictor's method, this can be handed to another process."""
    return _predictor().language_of(passage)


@cache
def _predictor() -> engine.Predictor:
    return engine.Predictor.load("auto")
