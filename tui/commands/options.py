"""Options that several commands have."""

from argparse import ArgumentParser, ArgumentTypeError

from foretype.engine.analysis import TYPED_WORDS
from foretype.engine.text.encoding import is_encoding

_OF_FILES = "of the text, such as koi8-r or latin9 (default: judged from it)"


def add_encoding(parser: ArgumentParser, purpose: str = _OF_FILES) -> None:
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=purpose)


def add_words(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--words",
        type=lambda text: None if text == "all" else positive(text),
        default=TYPED_WORDS,
        metavar="N",
        help='measure by typing an even sample of about N words, or "all" (default: %(default)s)',
    )


def _encoding(name: str) -> str:
    if not is_encoding(name):
        raise ArgumentTypeError(f"{name} is not an encoding, as koi8-r is")
    return name


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up: got {text!r}")
    return int(text)
