"""The calls that not every system has, and what happens without them.

No other module of the engine or the commands names one. The editor's terminal needs Unix outright.
"""

import errno
import os
import signal
import stat
from contextlib import suppress
from pathlib import Path

try:
    import fcntl
except ImportError:
    fcntl = None  # type: ignore[assignment]

_ACL = "system.posix_acl_access"
# By which a program is asked to end.
ENDING_SIGNALS = (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM))
_IN_MEMORY = ("tmpfs", "ramfs")


def has_terminals() -> bool:
    return fcntl is not None


def lock(descriptor: int) -> None:
    """Hold a file until it is closed or this process dies. BlockingIOError if another holds it."""
    try:
        if fcntl:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno not in (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK):  # network volumes
            raise


def sync(descriptor: int) -> None:
    """Return once what was written would outlast a power cut."""
    os.fsync(descriptor)
    # On macOS, fsync leaves the data in the drive's cache. Not every file system there can do more.
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):
            fcntl.fcntl(descriptor, full_sync)


def sync_folder(folder: Path) -> None:
    """The same for a name that was added to a folder. Windows cannot open one."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def is_owner_only(path: Path) -> bool:
    """Windows reports every file as readable by all."""
    return not path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)


def is_mine(path: Path) -> bool:
    return not hasattr(os, "geteuid") or path.lstat().st_uid == os.geteuid()


def copy_access(source: Path, descriptor: int) -> None:
    """Give a new file the owner, mode, ACL and attributes of `source`, or raise PermissionError."""
    if not hasattr(os, "listxattr"):  # Python reaches ACLs and attributes on Linux only
        raise PermissionError(errno.EPERM, "cannot copy its access rights", str(source))
    old, new = source.stat(), os.fstat(descriptor)
    if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
        os.fchown(descriptor, old.st_uid, old.st_gid)
    if _ACL in _attributes(descriptor):  # handed down by the folder
        os.removexattr(descriptor, _ACL)
    for name in _attributes(source):
        os.setxattr(descriptor, name, os.getxattr(source, name))
    os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def is_in_memory(folder: Path) -> bool:
    """Whether files there reach no disk. Only Linux says so."""
    with suppress(OSError):
        mounts = Path("/proc/self/mounts").read_text(errors="replace").splitlines()
        kinds = {Path(place): kind for _, place, kind, *_ in map(str.split, mounts)}
        real = folder.resolve(strict=True)
        return next((kinds[p] for p in (real, *real.parents) if p in kinds), "") in _IN_MEMORY
    return False


def give_way(niceness: int) -> None:
    """On a busy machine, let other processes come before this one."""
    if hasattr(os, "nice"):
        os.nice(niceness)


def block_interrupts() -> None:
    """Keep Ctrl-C from this thread, and from the processes that it starts."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _attributes(file: Path | int) -> list[str]:
    with suppress(OSError):  # the file system has none
        return os.listxattr(file)
    return []
