"""Puts a model from the hub or from a folder on the user's shelf."""

import os
import shutil
from pathlib import Path

from ..progress import Progress
from .architecture import CONFIG, read_architecture
from .hub import Release, fetch
from .preparing import prepare, workshop
from .queries import Calibration
from .shelf import Label, Prepared, place_of


def add_release(release: Release, calibrate: Calibration, progress: Progress) -> Prepared:
    place = place_of(release.name)
    label = Label(release.name, f"Hugging Face, revision {release.revision}", release.licence)
    with workshop(place) as target:
        (source := target / "download").mkdir()
        if CONFIG in release.files:
            fetch(release, CONFIG, source, progress)
        read_architecture(source, release.name)  # another family is refused before the long part
        for file in sorted(release.files.keys() - {CONFIG}):
            fetch(release, file, source, progress)
        label = prepare(source, target, label, calibrate, progress)
        shutil.rmtree(source)
    return Prepared(place, label)


def add_folder(source: Path, calibrate: Calibration, progress: Progress) -> Prepared:
    """The folder is only read, and is not needed afterwards."""
    source = Path(os.path.realpath(source))
    place = place_of(name := source.name.lstrip(".") or "unnamed")
    with workshop(place) as target:
        label = prepare(source, target, Label(name, str(source)), calibrate, progress)
    return Prepared(place, label)
