"""Where the user's files live, and how a file is replaced whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Literal

from . import unix

LEFTOVERS = f".foretype-{'[0-9a-f]' * 12}.tmp"  # what `replacing` leaves when it is killed


def user_folder(kind: Literal["cache", "config", "data", "state", "runtime"]) -> Path:
    """The platform's folder for foretype's files of this kind. It may not exist yet."""
    import platformdirs  # only when asked for: a shipped model is found without it

    folder: Path = getattr(platformdirs.PlatformDirs("foretype", False), f"user_{kind}_path")
    return folder


def is_there(path: Path) -> bool:
    """Raises OSError where `Path.exists` would say no only because it may not look."""
    try:
        path.stat()
    except FileNotFoundError, NotADirectoryError:
        return False
    return True


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` once it is complete and on disk.

    A symbolic link is followed. `mode` is that of the new file, less the umask and less all that
    the old file denies to others.
    """
    target = Path(os.path.realpath(path))
    with suppress(OSError):
        mode &= target.stat().st_mode | 0o700
    temporary = target.with_name(f".foretype-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            unix.sync(file.fileno())
        temporary.replace(target)
        unix.sync_folder(target.parent)
    except OSError as error:
        if error.filename in (None, str(temporary), temporary):  # the user never heard of that file
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()
