"""An open model. It never changes, so all predictors share it."""

import os
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock, Thread

from ..errors import ForetypeError
from ..text.language import Language, language
from ..text.tokens import RULES_VERSION
from .catalogue import locate
from .common import Common
from .file import ModelFile
from .network import Network
from .ngrams import Ngrams
from .vocabulary import Vocabulary


class Model:
    def __init__(self, path: Path) -> None:
        self.file = ModelFile(path)
        self._checking = Lock()
        self._is_sound: bool | None = None
        self.header, arrays = self.file.header, self.file.arrays
        try:
            if self.header["cleaning"]["version"] > RULES_VERSION:
                raise ForetypeError(f"{path}: trained with newer cleaning rules; upgrade foretype")
            if not isinstance(self.header["language"], str):
                raise self.file.damaged()
            self.vocabulary = Vocabulary(arrays)
            self.ngrams = Ngrams(arrays, self.header["order"])
            self.network = Network(self.file) if Network.is_in(arrays) else None
        except LookupError, TypeError, AttributeError:
            raise self.file.damaged() from None

    @cached_property
    def language(self) -> Language:
        """Read when first needed, since most texts have one language."""
        return language(self.header["language"])

    @cached_property
    def common(self) -> Common:
        return Common(self.vocabulary)

    @property
    def is_sound(self) -> bool:
        """Reads the whole file, once. That takes 5 to 10 ms, so opening it does not."""
        with self._checking:
            if self._is_sound is None:
                self._is_sound = self.file.is_intact()
        return self._is_sound

    def check_ahead(self) -> None:
        """Begin that reading on another core, while the caller gets ready."""
        if self._is_sound is None:
            Thread(target=lambda: self.is_sound).start()

    def check(self) -> None:
        if not self.is_sound:
            raise self.file.damaged()


def open_model(model: str | os.PathLike[str]) -> Model:
    """The model of a language, or in a file. A file that was replaced is opened anew."""
    path = locate(model)
    try:
        status = path.stat()
    except OSError:
        return Model(path)  # which says what is wrong
    return _shared(path, (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size))


def open_models(names: Sequence[str | os.PathLike[str]]) -> tuple[list[Model], dict[str, str]]:
    """Those that can be opened, and why the others cannot. One alone is checked at once."""
    models: list[Model] = []
    troubles: dict[str, str] = {}
    for name in names:
        try:
            model = open_model(name)
            if len(names) == 1:
                model.check()
            models.append(model)
        except ForetypeError as error:
            troubles[str(name)] = str(error)
    if not models:
        raise ForetypeError(troubles[str(names[0])])
    return models, troubles


@lru_cache(8)
def _shared(path: Path, _identity: tuple[int, ...]) -> Model:
    return Model(path)
