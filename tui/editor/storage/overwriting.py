"""Gives a file new content, and keeps all else about it: links, owner, mode and attributes."""

import errno
import os
import shutil
from pathlib import Path
from typing import BinaryIO

from foretype.engine.files import replacing


def overwrite(path: Path, content: bytes) -> None:
    if not path.exists():
        with replacing(path) as file:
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
            _fill(file, content)
        except OSError:
            _fill(file, old)  # fits even on a full disk, for it has its blocks already
            raise


def _fill(file: BinaryIO, content: bytes) -> None:
    file.seek(0)
    while file.tell() < len(content):
        file.write(content[file.tell() :])
    file.truncate()
    os.fsync(file.fileno())
