"""Learn your words and phrases from notes or mail that you wrote.

PATH is a text file, a folder, a mail (.eml), an mbox or a Maildir. Quotes,
signatures, secrets and addresses are left out, and a sentence counts only
once, so it is safe to run this again.

examples:
  foretype learn ~/notes
  foretype learn ~/Mail/Sent.mbox
  foretype learn ~/Maildir --from me@example.org
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from foretype import engine
from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import installed
from foretype.engine.writing.privacy import is_listed
from foretype.engine.writing.settings import load_settings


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
        help="take only mail from this sender; may be repeated",
    )


def run(arguments: argparse.Namespace) -> None:
    from foretype.engine.personal.importing import learn_files

    from ..progress import shown_progress

    language_of = _judge(arguments.lang)
    is_private = partial(is_listed, patterns=load_settings().always_private)
    with shown_progress() as progress:
        learnt = learn_files(
            engine.Profile(), arguments.paths, language_of, arguments.senders, is_private, progress
        )
    for language, count in (+learnt).most_common():
        print(f"Learnt {count:,} new sentence{'s' * (count > 1)} ({language}).")
    if not learnt.total():
        print("Nothing new to learn." if learnt else "Found no text of yours to learn from.")


def _judge(language: str) -> Callable[[str], str]:
    if language == "auto":
        return engine.Predictor.load("auto").language_of
    if language not in (languages := installed()):  # a slip would hide the words for good
        raise ForetypeError(f"--lang must be one of auto, {', '.join(languages)}: got {language!r}")
    return lambda _: language
