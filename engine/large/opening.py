"""Finds the model that a name or a folder stands for, and opens it in this process."""

import os
import zlib
from functools import lru_cache
from pathlib import Path

from ..files import user_folder
from ..progress import Progress
from .queries import Adviser, Calibration
from .shelf import LABEL, Label, find_added, not_added, prepared_at, read_prepared, require_extra


def open_large(name: str | os.PathLike[str], calibrate: Calibration) -> Adviser:
    """A folder that was never added is prepared in the user's cache, the first time."""
    require_extra()
    if (folder := find_added(os.fspath(name))) is None:
        if not (folder := Path(os.path.realpath(name))).is_dir():
            raise not_added(os.fspath(name))
        if not (folder / LABEL).exists():
            folder = _cached(folder, calibrate)
    return _shared(folder, prepared_at(folder))


@lru_cache(1)
def _shared(folder: Path, _prepared_at: int) -> Adviser:
    """The time is part of the cache's key, so a model that is added anew is opened anew."""
    from .direct import Direct

    return Direct(read_prepared(folder))


def _cached(source: Path, calibrate: Calibration) -> Path:
    from .preparing import prepare, workshop

    place = user_folder("cache") / "large" / f"{zlib.crc32(os.fsencode(source)):08x}"
    changed = max(path.lstat().st_ctime_ns for path in (source, *source.iterdir()))
    if prepared_at(place) < changed:
        with workshop(place) as target:
            prepare(source, target, Label(source.name, str(source)), calibrate, Progress())
    return place
