"""Offer words that are blocked, forgotten or not yet learnt.

Write each word as it should appear in the middle of a sentence.
`foretype forget` takes it away again.

examples:
  foretype allow Quorbel
  foretype allow bugger bollocks
"""

import argparse

from foretype import engine

from ..printable import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="a word to offer")


def run(arguments: argparse.Namespace) -> None:
    engine.Profile().allow(*arguments.words)
    print(printable(f"Allowed: {', '.join(arguments.words)}"))
