"""Unsaved text on disk. A draft is an owner-only folder with `text.txt` and `about.json`.

The editor that a draft belongs to holds a lock on `about.json`. The system drops the lock when
that editor dies, however it dies, and the draft is then an orphan.
"""

import fcntl
import json
import os
import re
import shutil
import time
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from foretype.engine.files import replacing, user_folder

FORMAT = {"format": "foretype-draft", "version": 1}
_OWNER_ONLY = 0o600
_STRAY = re.compile("[\ud800-\udfff]")


class Draft:
    def __init__(self, folder: Path, about: dict[str, Any]) -> None:
        self.folder = folder
        self.text_file = folder / "text.txt"
        self.path = Path(about["path"]) if about["path"] else None
        self.fingerprint: str | None = about["fingerprint"]  # of that file, when it was last seen
        self.private: bool = about["private"]
        self._lock: BinaryIO | None = None

    @classmethod
    def create(cls, path: Path | None, fingerprint: str | None, private: bool) -> "Draft":
        home = _home(private)
        for folder in (home.parent, home):
            folder.mkdir(0o700, parents=True, exist_ok=True)
        folder = home / os.urandom(3).hex()
        folder.mkdir(0o700)
        about = FORMAT | {
            "path": str(path.resolve()) if path else None,
            "fingerprint": fingerprint,
            "private": private,
        }
        draft = cls(folder, about)
        try:
            _write(folder / "about.json", json.dumps(about))
        except OSError:
            draft.delete()
            raise
        draft.claim()
        return draft

    @property
    def time(self) -> float:
        return self.text_file.stat().st_mtime

    def summary(self) -> tuple[str, str]:
        """When the text was written, and its first line. In a private text that is the password."""
        with self.text_file.open(encoding="utf-8", errors="replace") as file:
            first_line = file.read(4000).strip().partition("\n")[0][:200]
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(self.time))
        return when, "(private)" if self.private else first_line

    def read(self) -> str:
        text = self.text_file.read_bytes().decode("utf-8", "replace")
        with suppress(FileNotFoundError):
            strays = iter(json.loads((self.folder / "strays.json").read_text()))
            text = re.sub("\ufffd", lambda _: next(strays, "\ufffd"), text)
        return text

    def write(self, text: str) -> None:
        try:
            _write(self.text_file, text)
        except UnicodeEncodeError:  # bytes that were no text: kept apart, to leave valid UTF-8
            strays = re.findall("[\ud800-\udfff\ufffd]", text)
            _write(self.folder / "strays.json", json.dumps(strays))
            _write(self.text_file, _STRAY.sub("\ufffd", text))
        else:
            (self.folder / "strays.json").unlink(missing_ok=True)

    def claim(self) -> bool:
        """Take the draft for this process, unless another has it."""
        try:
            self._lock = (self.folder / "about.json").open("r+b")
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, FileNotFoundError):
            self.release()
        return self._lock is not None

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def delete(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.release()


def orphans() -> list[Draft]:
    """The drafts that no running editor has, newest first."""
    found = {}
    for private in (False, True):
        with suppress(OSError):
            for text_file in _home(private).glob("*/text.txt"):
                # A damaged draft, or one of a newer format, is left as it is.
                with suppress(OSError, ValueError, KeyError, TypeError):
                    about = json.loads(text_file.with_name("about.json").read_text())
                    draft = Draft(text_file.parent, about)
                    if about | FORMAT == about and draft.claim():
                        draft.release()
                        found[draft.folder] = (draft.time, draft)  # the two homes may be one
    return [draft for _, draft in sorted(found.values(), key=lambda entry: -entry[0])]


def _home(private: bool) -> Path:
    with warnings.catch_warnings(action="ignore"):  # it is fine if XDG_RUNTIME_DIR is not set
        return user_folder("runtime" if private else "state") / "recovery"


def _write(path: Path, text: str) -> None:
    content = text.encode()
    with replacing(path, _OWNER_ONLY) as file:
        file.write(content)
