"""Which files are private. Nothing is learnt from those."""

import os
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from ..unix import is_owner_only
from .kinds.choosing import kind_of
from .settings import Settings

_ENCRYPTED = (".gpg", ".pgp", ".asc", ".age")  # other editors show such files decrypted


def is_private(path: Path | None, settings: Settings) -> bool:
    """By the settings; else if the file is encrypted, or only its owner may read it.

    That says nothing of a message: git and mail programs make all their files so.
    """
    if path is None:
        return False
    if is_listed(path, settings.always_private):
        return True
    if is_listed(path, settings.never_private) or kind_of(path).IS_MESSAGE:
        return False
    try:
        return path.suffix.lower() in _ENCRYPTED or is_owner_only(path)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)


def is_listed(path: Path, patterns: Iterable[str]) -> bool:
    """Whether a pattern matches the file or a folder above it. Either may go through links."""
    return any(
        fnmatchcase(str(place), spelling.replace("[", "[[]"))
        for pattern in patterns
        for spelling in _spellings(os.path.expanduser(pattern))  # noqa: PTH111 (never raises)
        for name in map(Path, _spellings(str(path.absolute())))
        for place in (name, *name.parents)
    )


def _spellings(path: str) -> set[str]:
    return {os.path.normpath(path), os.path.realpath(path)}
