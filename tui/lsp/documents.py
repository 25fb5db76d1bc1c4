"""The documents that the editor has open."""

import gc
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.uris import to_fs_path

from foretype.engine.writing.buffer import Change
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.mirror import Mirror

from .lines import Lines

if TYPE_CHECKING:
    from foretype.engine.personal.profile import Profile

_LARGEST_HEEDED_BLOCK = 30_000_000
_MOST_IN_USE = 3  # documents that keep their predictor, which takes megabytes


class OpenDocument:
    def __init__(self, uri: str, mirror: Mirror, encoding: str) -> None:
        self.uri = uri
        self.mirror = mirror
        self.lines = Lines(mirror.buffer, encoding)

    def change(self, new: str, place: types.Range | None = None) -> None:
        """Without a place, the whole text."""
        start, end = self.lines.span(place) if place else (0, len(self.mirror.buffer.text))
        self.mirror.change(Change(start, end, _encodable(new)))


class Documents:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.encoding = "utf-16"
        self.model: str | None = None
        self.are_private = False
        self._open: dict[str, OpenDocument] = {}
        self._in_use: list[OpenDocument] = []  # the latest first

    def __getitem__(self, uri: str) -> OpenDocument:
        if uri not in self._open:
            raise JsonRpcInvalidParams(f"{uri} is not open")
        return self._open[uri]

    def in_use(self, uri: str) -> OpenDocument:
        """The document, which is about to need its predictor."""
        document = self[uri]
        self._in_use = [document, *(other for other in self._in_use if other is not document)]
        if len(self._in_use) > _MOST_IN_USE:
            self.desk.worker.wait()
            self._in_use.pop().mirror.writing.predictors.release()
            gc.collect()  # parts of it refer to each other
        return document

    def __iter__(self) -> Iterator[OpenDocument]:
        return iter(self._open.values())

    @property
    def profile(self) -> Profile:
        self.desk.worker.wait()
        assert self.desk.profile
        return self.desk.profile

    def open(self, item: types.TextDocumentItem) -> OpenDocument:
        """A file that cannot be looked at (remote, or not named in UTF-8) could be private."""
        name = to_fs_path(item.uri)
        mirror = Mirror(
            self.desk,
            _encodable(item.text),
            path=Path(name) if name else None,
            language_id=item.language_id,
            model=self.model,
            private=self.are_private or not name or "\N{REPLACEMENT CHARACTER}" in name,
        )
        _make_room_for_copies(item.text)
        self.close(item.uri)
        self._open[item.uri] = OpenDocument(item.uri, mirror, self.encoding)
        if mirror.writing.kind.IS_PROSE and not self.desk.worker.busy:
            self.in_use(item.uri).mirror.writing.prepare()
        return self[item.uri]

    def close(self, uri: str) -> None:
        self._open.pop(uri, None)
        self._in_use = [document for document in self._in_use if document.uri != uri]


def _make_room_for_copies(text: str) -> None:
    """Each key copies the text a few times, and in 1 MB fresh pages for that cost a third more.

    glibc keeps freed pages for reuse, up to twice the largest block that it has freed (see
    M_MMAP_THRESHOLD in mallopt(3)). This block is never touched, so it takes no memory itself.
    """
    bytes(min(3 * sys.getsizeof(text), _LARGEST_HEEDED_BLOCK))


def _encodable(text: str) -> str:
    """A stray byte or half a surrogate pair counts as one unit, and so does the `?` for it."""
    return text if text.isascii() else text.encode(errors="replace").decode()
