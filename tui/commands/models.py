"""List the models, or add a large one for better suggestions.

A large model is a pretrained one of the Llama or Qwen family. Adding one by its
name downloads it from the Hugging Face hub: foretype's only use of the network.

examples:
  foretype models                  those shipped, trained by you, and added
  foretype models --verify         check them against their checksums
  foretype models mine.msgpack     describe a model file
  foretype models --add large      download the recommended large model
  foretype models --add HuggingFaceTB/SmolLM2-360M
  foretype models --remove large
"""

import argparse
import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from foretype.engine.errors import ForetypeError
from foretype.engine.large import shelf
from foretype.engine.model.catalogue import model_files

from ..printable import printable

if TYPE_CHECKING:
    from ..reports.figures import Table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a model (default: all installed)"
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--verify", action="store_true", help="check each file's checksum")
    add("--add", metavar="NAME", help='"large", a name on the Hugging Face hub, or a folder')
    add("--remove", metavar="NAME", help="delete a large model that was added")


def run(arguments: argparse.Namespace) -> None:
    if arguments.add is None and arguments.remove is None:
        _list(arguments.files, arguments.verify)
    elif arguments.files or not (arguments.add or arguments.remove):
        raise ForetypeError("--add and --remove take one name")
    elif arguments.add:
        _add(arguments.add)
    else:
        shelf.remove(arguments.remove)
        print(f"Removed {printable(shelf.full_name(arguments.remove))}.")


def _list(files: list[Path], verify: bool) -> None:
    from ..reports.terminal import draw

    jobs = [partial(_own, path) for path in files or model_files()]
    jobs += [partial(_large, folder) for folder in shelf.added_folders() if not files]
    tables, failures = [], []
    for describe in jobs:
        try:
            tables.append(describe(verify))
        except ForetypeError as error:  # one bad file must not hide the others
            failures.append(str(error))
    draw(tables)
    if failures:
        raise ForetypeError("; ".join(failures))


def _own(path: Path, verify: bool) -> Table:
    from foretype.engine.model.model import Model

    from ..reports.models import describe

    model = Model(path)
    if verify and not model.file.is_intact():
        raise model.file.damaged()
    return describe(model, verify)


def _large(folder: Path, verify: bool) -> Table:
    from ..reports.models import describe_large

    prepared = shelf.read_prepared(folder)
    if verify and not prepared.is_intact():
        raise prepared.damaged()
    return describe_large(prepared, verify)


def _add(name: str) -> None:
    shelf.require_extra()
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "critical")  # its warnings would spoil the bars

    from rich.filesize import decimal

    from foretype.engine.large.adding import add_folder, add_release
    from foretype.engine.large.hub import look_up
    from foretype.engine.prediction.calibration import measure_weights

    from ..progress import shown_progress
    from ..reports.models import describe_large
    from ..reports.terminal import draw

    if Path(name := shelf.full_name(name)).is_dir():
        add = partial(add_folder, Path(name))
    else:
        release = look_up(name)
        plan = f"{release.name} ({decimal(release.size)}, licence: {release.licence})"
        print(f"Downloading {printable(plan)} from the Hugging Face hub.", flush=True)
        add = partial(add_release, release)
    with shown_progress() as progress:
        prepared = add(measure_weights, progress)
    draw([describe_large(prepared, verified=False)])
