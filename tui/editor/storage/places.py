"""Where a draft's folder lies.

An ordinary text's is in the state folder. A private text's is beside its file, and so as well
protected as that; or in memory, if the file is temporary or there is none. The state folder then
holds only a pointer.
"""

import errno
import json
import os
import warnings
from contextlib import suppress
from pathlib import Path

from foretype.engine import unix
from foretype.engine.files import is_there, replacing, user_folder

POINTER = {"format": "foretype-draft-pointer", "version": 1}
_HIDDEN = ".foretype-"
_TEMPORARY = ("/tmp", "/var/tmp", "/dev/shm")  # a logout clears these less often than the next
_TEMPORARY_VARIABLES = ("TMPDIR", "XDG_RUNTIME_DIR")


def is_temporary(path: Path) -> bool:
    """Whether the file is in a temporary folder. A home folder inside one is still a home."""
    home, temporary = _real(os.path.expanduser("~")), _temporary_folders()  # noqa: PTH111
    for folder in _real(path).parents:
        if folder == home or folder in temporary:
            return folder in temporary
    return False


def private_homes(path: Path | None) -> list[Path]:
    """The folders that may hold a private text's draft, the best first. Raises if none does."""
    beside = [_real(path).parent] if path and not is_temporary(path) else []
    in_memory = filter(unix.is_in_memory, _temporary_folders())
    if homes := [home for home in (*beside, *in_memory) if os.access(home, os.W_OK)]:
        return homes
    raise OSError(errno.ENOENT, "a private text needs a folder in memory, and there is none")


def new_folder(path: Path | None, private: bool) -> Path:
    name, state = os.urandom(3).hex(), _state()
    for folder in (state.parent, state):
        folder.mkdir(0o700, parents=True, exist_ok=True)
    folder = private_homes(path)[0] / f"{_HIDDEN}{name}" if private else state / name
    folder.mkdir(0o700)
    try:
        if private:
            (folder / ".gitignore").touch(0o600)
            (folder / ".gitignore").write_text("*\n")  # whichever rule hides the file misses this
            pointer = POINTER | {"folder": str(folder), "device": folder.stat().st_dev}
            with replacing(_pointer(folder), 0o600) as file:
                file.write(json.dumps(pointer).encode())
    except OSError:
        remove(folder)
        raise
    unix.sync_folder(folder.parent)
    return folder


def name_of(folder: Path) -> str:
    return folder.name.removeprefix(_HIDDEN)


def remove(folder: Path) -> None:
    with suppress(OSError):
        for file in folder.iterdir():
            file.unlink()
        folder.rmdir()
    with suppress(OSError):
        _pointer(folder).unlink()


def folders(near: Path | None) -> set[Path]:
    """All that may be drafts. Those beside the file `near` are found without their pointers."""
    found: set[Path] = set()
    with warnings.catch_warnings(action="ignore"), suppress(OSError):  # XDG_RUNTIME_DIR is optional
        if unix.has_terminals():  # version 0.1.0 kept private drafts there
            found.update((user_folder("runtime") / "recovery").iterdir())
    with suppress(OSError):
        found.update(_followed(e) if e.suffix == ".json" else e for e in _state().iterdir())
    with suppress(OSError):
        beside = _real(near).parent.glob(_HIDDEN + "[0-9a-f]" * 6) if near else ()
        found.update(filter(unix.is_mine, beside))
    return set(map(_real, found))


def _followed(pointer: Path) -> Path:
    """A pointer goes once its folder has, unless that is only for want of a mounted volume."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        about = json.loads(pointer.read_bytes())
        if about | POINTER == about:
            folder = Path(about["folder"])
            if not is_there(folder) and folder.parent.stat().st_dev == about["device"]:
                pointer.unlink()
            if unix.is_mine(folder):  # anyone can take a name in /tmp that has become free
                return folder
    return pointer


def _pointer(folder: Path) -> Path:
    return _state() / f"{name_of(folder)}.json"


def _state() -> Path:
    return user_folder("state") / "recovery"


def _temporary_folders() -> list[Path]:
    names = (*_TEMPORARY, *filter(None, map(os.environ.get, _TEMPORARY_VARIABLES)))
    return list(map(_real, names))


def _real(path: Path | str) -> Path:
    return Path(os.path.realpath(path))
