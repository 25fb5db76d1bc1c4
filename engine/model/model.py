"""An open model. It never changes, so all predictors share it."""

import os
from functools import lru_cache
from pathlib import Path
from typing import ClassVar

from ..errors import ForetypeError
from ..text.language import Language
from ..text.tokens import RULES_VERSION
from .catalogue import locate
from .file import ModelFile
from .network import Network
from .ngrams import Ngrams
from .vocabulary import Vocabulary


class Model:
    _in_front: ClassVar["Model | None"] = None

    def __init__(self, path: Path) -> None:
        self.file = ModelFile(path)
        self.header, arrays = self.file.header, self.file.arrays
        try:
            if self.header["cleaning"]["version"] > RULES_VERSION:
                raise ForetypeError(f"{path}: trained with newer cleaning rules; upgrade foretype")
            self.language = Language(self.header["language"], self.header["cleaning"]["facts"])
            self.vocabulary = Vocabulary(arrays)
            self.ngrams = Ngrams(arrays, self.header["order"])
            self.network = Network(self.file, self.vocabulary) if Network.is_in(arrays) else None
        except (LookupError, TypeError, AttributeError):
            raise self.file.damaged() from None

    def come_forward(self) -> None:
        """People write one language at a time, so only one file needs to stay in memory."""
        if Model._in_front and Model._in_front is not self:
            Model._in_front.file.release()
        Model._in_front = self


def open_model(model: str | os.PathLike[str]) -> Model:
    """The model of a language, or in a file. A file that was replaced is opened anew."""
    path = locate(model)
    try:
        status = path.stat()
    except OSError:
        return Model(path)  # which says what is wrong
    return _shared(path, (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(8)
def _shared(path: Path, _identity: tuple[int, ...]) -> Model:
    return Model(path)
