"""List the models, with their language, size, n-grams and origin.

examples:
  foretype models                  those shipped and those that you trained
  foretype models --verify         check them against their checksums
  foretype models mine.msgpack     describe a model file
"""

import argparse
from pathlib import Path

from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import model_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a model (default: all installed)"
    )
    parser.add_argument("--verify", action="store_true", help="check each file's checksum")


def run(arguments: argparse.Namespace) -> None:
    from foretype.engine.model.model import Model

    from ..reports.models import describe
    from ..reports.terminal import draw

    tables, failures = [], []
    for path in arguments.files or model_files():
        try:
            model = Model(path)
            if arguments.verify and not model.file.is_intact():
                raise model.file.damaged()
            tables.append(describe(model, arguments.verify))
        except ForetypeError as error:  # one bad file must not hide the others
            failures.append(str(error))
    draw(tables)
    if failures:
        raise ForetypeError("; ".join(failures))
