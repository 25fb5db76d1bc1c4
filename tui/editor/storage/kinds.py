"""What a file's name and mode say about it: whether another program made it, and its privacy."""

import os
import re
import stat
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from ...settings import Settings

_GIT_MESSAGE = re.compile(r"\w+_EDITMSG|(MERGE|SQUASH)_MSG|EDIT_DESCRIPTION")
_MAIL_DRAFT = re.compile(
    r"""(neo)?mutt-.+-\w+ | (neo)?mutt\w{6} | .+\.eml    # mutt; aerc, alot and others
    | pico\.\d+ | snd\.\d+ | \.letter.* | \.followup | \.article.*    # alpine, elm, news readers
    | \.gitsendemail\.msg\..+ | reportbug-.+ | sup\.compose.*""",
    re.VERBOSE,
)


def is_git_message(path: Path | None) -> bool:
    return bool(path and _GIT_MESSAGE.fullmatch(path.name))


def is_message(path: Path | None) -> bool:
    """Whether git or a mail program made this file, and waits for it."""
    return is_git_message(path) or bool(path and _MAIL_DRAFT.fullmatch(path.name))


def is_private(path: Path | None, settings: Settings) -> bool:
    if path is None:
        return False
    if _is_listed(path, settings.always_private):
        return True
    if _is_listed(path, settings.never_private) or is_message(path) or not path.exists():
        return False
    return not path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)


def _is_listed(path: Path, patterns: Iterable[str]) -> bool:
    """Whether a pattern matches the file or a folder above it, by its given or real name."""
    names = (Path(os.path.normpath(path.absolute())), path.resolve())
    return any(
        fnmatchcase(str(place), str(Path(os.path.expanduser(pattern))))  # noqa: PTH111 (never raises)
        for pattern in patterns
        for name in names
        for place in (name, *name.parents)
    )
