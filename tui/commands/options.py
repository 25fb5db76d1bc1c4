"""Options that several commands have."""

from argparse import ArgumentParser, ArgumentTypeError

_OF_FILES = "of the text, such as koi8-r or latin9 (default: judged from it)"


def add_encoding(parser: ArgumentParser, purpose: str = _OF_FILES) -> None:
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=purpose)


def _encoding(name: str) -> str:
    try:
        "text".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name} is not an encoding, as koi8-r is") from None
    return name
