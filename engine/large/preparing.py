"""Turns a published model into one that foretype runs, whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from safetensors import SafetensorError
from tokenizers import Tokenizer

from ..errors import ForetypeError
from ..progress import Progress
from .architecture import read_architecture
from .causes import first_line
from .direct import Direct
from .graph import write_graph
from .queries import Calibration, NextToken
from .sample import samples
from .shelf import TOKENISER, Label, Prepared, checksums, discard, write_label
from .weights import WEIGHTS

_LOCK = ".lock"


@contextmanager
def workshop(place: Path) -> Iterator[Path]:
    """An empty folder that takes the place of `place` if all goes well, and else vanishes."""
    place.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(place.with_name(_LOCK), timeout=0):
            for leftover in place.parent.glob(".*"):  # of a process that was killed
                if leftover.is_dir():
                    shutil.rmtree(leftover, ignore_errors=True)
            folder = Path(tempfile.mkdtemp(prefix=".", dir=place.parent))
            try:
                yield folder
                if place.exists():
                    discard(place)
                folder.rename(place)
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    except Timeout:
        raise ForetypeError("another large model is being prepared; try again after it") from None


def prepare(
    source: Path, target: Path, label: Label, calibrate: Calibration, progress: Progress
) -> Label:
    """Returns `label` with what was measured."""
    shape = read_architecture(source, label.name)
    for pattern in (TOKENISER, WEIGHTS):
        if not any(source.glob(pattern)):
            raise ForetypeError(f"{label.name}: there is no {pattern.replace('*', '')}")
    shutil.copyfile(source / TOKENISER, target / TOKENISER)
    try:
        write_graph(source, target, shape, progress)
    except KeyError as missing:
        raise ForetypeError(f"{label.name}: its weights lack {missing}") from None
    except (SafetensorError, ValueError) as error:
        raise ForetypeError(f"{label.name}: its weights are damaged: {error}") from None
    label = label._replace(start=shape.start, checksums=checksums(target))
    label = label._replace(weights=calibrate(_tried_out(Prepared(target, label)), progress))
    write_label(target, label)
    return label


def _tried_out(prepared: Prepared) -> Direct:
    try:
        model = Direct(prepared)
        known = len(model.ask(NextToken(next(iter(samples())), "")))
        vocabulary = Tokenizer.from_file(prepared.folder / TOKENISER).compile().get_vocab()
        if max(vocabulary.values()) >= known:
            raise ValueError(f"{TOKENISER} has more tokens than the model")
    except Exception as error:  # the errors of the libraries share no narrower class
        cause = first_line(error.__cause__ or error)
        raise ForetypeError(f"{prepared.label.name}: it cannot be run: {cause}") from None
    return model
