"""What a file's name and mode say about it: whether another program made it, and its privacy."""

import re
import stat
from pathlib import Path

from ...settings import Settings, is_listed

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
    if is_listed(path, settings.always_private):
        return True
    if is_listed(path, settings.never_private) or is_message(path) or not path.exists():
        return False
    return not path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)
