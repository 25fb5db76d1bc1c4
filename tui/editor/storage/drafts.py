"""Unsaved text on disk. A draft is an owner-only folder with `text.txt` and `about.json`.

The editor that a draft belongs to holds a lock on `about.json`. The system drops the lock when
that editor dies, however it dies, and the draft is then an orphan.
"""

import json
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from foretype.engine import unix
from foretype.engine.files import replacing

from . import places

FORMAT = {"format": "foretype-draft", "version": 1}
_OWNER_ONLY = 0o600
_STRAY = "[\ud800-\udfff]"
_SHOWN = 4000


class Draft:
    def __init__(self, folder: Path, about: dict[str, Any]) -> None:
        self.folder = folder
        self.name = places.name_of(folder)
        self.text_file = folder / "text.txt"
        self.path = Path(about["path"]) if about["path"] else None
        if self.path and about.get("beside"):  # the two may have been moved together
            self.path = folder.with_name(self.path.name)
        self.fingerprint: str | None = about["fingerprint"]  # of that file, when it was last seen
        self.private: bool = about["private"]
        self._lock: BinaryIO | None = None

    @classmethod
    def create(cls, path: Path | None, fingerprint: str | None, private: bool) -> Draft:
        path = path.resolve() if path else None
        folder = places.new_folder(path, private)
        about = FORMAT | {
            "path": str(path) if path else None,
            "beside": path is not None and path.parent == folder.parent,
            "fingerprint": fingerprint,
            "private": private,
        }
        draft = cls(folder, about)
        try:
            _write(folder / "about.json", json.dumps(about))
            draft.claim()
        except OSError:
            draft.delete()
            raise
        return draft

    @property
    def time(self) -> float:
        return self.text_file.stat().st_mtime

    @property
    def when(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.time))

    def first_lines(self) -> list[str]:
        """Shortened, and not of a private text: that may be a password."""
        with self.text_file.open(encoding="utf-8", errors="replace") as file:
            lines = [line[:70] for line in file.read(_SHOWN).splitlines() if line.strip()]
        return ["(private)"] if self.private else lines or ["(empty)"]

    def read(self) -> str:
        text = self.text_file.read_bytes().decode("utf-8", "replace")
        with suppress(FileNotFoundError):
            strays = iter(json.loads((self.folder / "strays.json").read_bytes()))
            text = re.sub("\ufffd", lambda _: next(strays, "\ufffd"), text)
        return text

    def write(self, text: str) -> None:
        try:
            _write(self.text_file, text)
        except UnicodeEncodeError:  # bytes that were no text: kept apart, to leave valid UTF-8
            strays = re.findall("[\ud800-\udfff\ufffd]", text)
            _write(self.folder / "strays.json", json.dumps(strays))
            _write(self.text_file, re.sub(_STRAY, "\ufffd", text))
        else:
            (self.folder / "strays.json").unlink(missing_ok=True)

    def claim(self) -> bool:
        """Take the draft for this process, unless another has it."""
        try:
            self._lock = (self.folder / "about.json").open("r+b")
            unix.lock(self._lock.fileno())
        except BlockingIOError, FileNotFoundError:
            self.release()
        return self._lock is not None

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def delete(self) -> None:
        self.release()  # Windows removes no open file
        places.remove(self.folder)


def orphans(near: Path | None = None) -> list[Draft]:
    """The drafts that no running editor has, newest first. `near` is a private file."""
    found = []
    for folder in places.folders(near):
        # A damaged draft, or one of a newer format, is left as it is.
        with suppress(OSError, ValueError, KeyError, TypeError):
            about = json.loads((folder / "about.json").read_bytes())
            draft = Draft(folder, about)
            # An editor claims its draft before it writes any text, so we never get in its way.
            if (written := draft.time) and about | FORMAT == about and draft.claim():
                draft.release()
                found.append((written, draft))
    return [draft for _, draft in sorted(found, key=lambda entry: -entry[0])]


def _write(path: Path, text: str) -> None:
    content = text.encode()
    with replacing(path, _OWNER_ONLY) as file:
        file.write(content)
