"""Gives a file new content, and keeps all else about it: links, owner, mode and attributes."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from foretype.engine.files import LEFTOVERS, replacing


def overwrite(path: Path, content: bytes, mode_if_new: int) -> None:
    if not path.exists():
        with replacing(path, mode_if_new) as file:
            file.write(content)
    elif not os.access(path, os.W_OK):  # a rename would go ahead regardless
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    elif path.stat().st_nlink > 1:
        _write_in_place(path, content)
    else:
        try:
            _replace(path, content)
        except OSError as error:
            # The folder is closed to us, the file is another user's, or it is a mount point.
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
            _write_in_place(path, content)


def remove_leftovers(path: Path, before: float) -> None:
    """Remove the half-written files beside `path` that nothing has touched since `before`."""
    with suppress(OSError):
        for leftover in Path(os.path.realpath(path)).parent.glob(LEFTOVERS):
            with suppress(OSError):
                if leftover.lstat().st_ctime < before:
                    leftover.unlink()


def _replace(path: Path, content: bytes) -> None:
    old = path.stat()
    with replacing(path, 0o600) as file:
        new = os.fstat(file.fileno())
        if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            os.fchown(file.fileno(), old.st_uid, old.st_gid)
        file.write(content)
        file.flush()
        shutil.copystat(path, file.name)
        os.utime(file.name)  # mail programs tell an edited draft by its time


def _write_in_place(path: Path, content: bytes) -> None:
    with path.open("r+b", buffering=0) as file:
        old = file.read()
        try:
            # The growth comes first, so that a full disk stops us before an old byte is touched.
            _write(file, content, len(old), len(content))
            _write(file, content, 0, min(len(old), len(content)))
            file.truncate(len(content))
            os.fsync(file.fileno())
        except OSError:
            file.truncate(len(old))
            _write(file, old, 0, len(old))
            raise


def _write(file: BinaryIO, content: bytes, start: int, end: int) -> None:
    file.seek(start)
    while file.tell() < end:
        file.write(content[file.tell() : end])
