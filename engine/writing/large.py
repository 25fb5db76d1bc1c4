"""The large model of a desk, if it has one. Whatever goes wrong with it, writing goes on."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from ..errors import ForetypeError
from ..large import shelf

if TYPE_CHECKING:
    from ..large.background import Background


class Large:
    def __init__(self, choice: bool | str, on_ready: Callable[[], None]) -> None:
        """`choice` is a model's name, True for the last one added, if any, or False for none."""
        self.adviser: Background | None = None
        self._refusal: str | None = None
        try:
            if folder := shelf.chosen(choice):
                from ..large import background

                shelf.require_extra()
                self.adviser = background.Background(shelf.read_prepared(folder), on_ready)
        except (ForetypeError, OSError) as error:
            self._refusal = str(error)

    @property
    def trouble(self) -> str | None:
        """Why a model that is wanted is not at work."""
        return self.adviser.trouble if self.adviser else self._refusal

    @property
    def warning(self) -> str | None:
        return self.trouble and f"Without the large model: {self.trouble}"

    @property
    def version(self) -> int:
        """Changes when offers that were made without it can be made with it."""
        return self.adviser.version if self.adviser else 0

    def name_in(self, language: str) -> str:
        """The model's name if it is at work in this language, and else nothing."""
        if self.adviser and self.adviser.weights.get(language) and not self.trouble:
            return self.adviser.name
        return ""

    def foresee(self, texts: Iterable[str], language: str) -> None:
        """Get ready for a word after each of these texts, the most urgent first."""
        if self.adviser and self.name_in(language):
            self.adviser.foresee(texts, language)

    def awaited(self, interrupted: Callable[[], bool]) -> AbstractContextManager[None]:
        """Meanwhile, offers wait for the model, until that is `interrupted`."""
        return self.adviser.awaited(interrupted) if self.adviser else nullcontext()

    def close(self) -> None:
        if self.adviser:
            self.adviser.close()
