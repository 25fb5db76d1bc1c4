"""Gives a file new content, and keeps all else about it: links, owner, mode and attributes."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from foretype.engine import unix
from foretype.engine.files import LEFTOVERS, is_there, replacing

from .places import is_temporary

# The folder is closed to us, the access rights can't be copied, or the file is a mount point.
_NOT_REPLACEABLE = (errno.EACCES, errno.EPERM, errno.ENOTSUP, errno.EINVAL, errno.EBUSY)


def overwrite(path: Path, content: bytes, mode_if_new: int) -> None:
    if not is_there(path):
        with replacing(path, mode_if_new) as file:
            file.write(content)
    elif not os.access(path, os.W_OK):  # a rename would go ahead regardless
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    elif path.stat().st_nlink > 1 or is_temporary(path):  # whoever made that may hold it open
        _write_in_place(path, content)
    else:
        try:
            with replacing(path, 0o600) as file:
                unix.copy_access(path, file.fileno())
                file.write(content)
        except OSError as error:
            if error.errno not in _NOT_REPLACEABLE:
                raise
            _write_in_place(path, content)


def remove_leftovers(path: Path, before: float) -> None:
    """Remove the half-written files beside `path` that nothing has touched since `before`."""
    with suppress(OSError):
        for leftover in Path(os.path.realpath(path)).parent.glob(LEFTOVERS):
            with suppress(OSError):
                if leftover.lstat().st_ctime < before:
                    leftover.unlink()


def _write_in_place(path: Path, content: bytes) -> None:
    with path.open("r+b", buffering=0) as file:
        old = file.read()
        try:
            # The growth comes first, so that a full disk stops us before an old byte is touched.
            _write(file, content, len(old), len(content))
            _write(file, content, 0, min(len(old), len(content)))
            file.truncate(len(content))
            unix.sync(file.fileno())
        except OSError:
            file.truncate(len(old))
            _write(file, old, 0, len(old))
            raise


def _write(file: BinaryIO, content: bytes, start: int, end: int) -> None:
    file.seek(start)
    while file.tell() < end:
        file.write(content[file.tell() : end])
