"""Options that several commands have."""

from argparse import ArgumentParser, ArgumentTypeError


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="of the text, such as koi8-r or latin9 (default: judged from it)",
    )


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"there is no text encoding named {name!r}") from None
    return name
