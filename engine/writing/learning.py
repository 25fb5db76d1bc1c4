"""Hands what the writer typed to the store, and keeps it while the store is locked."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import ForetypeError

if TYPE_CHECKING:
    from ..personal.profile import Profile


class Saved(NamedTuple):
    """A text as it was saved."""

    text: str
    typed: list[tuple[int, int]]  # the spans of prose that were typed since the save before
    path: Path | None
    language_of: Callable[[str], str]


class Learner:
    def __init__(self) -> None:
        self.trouble: str | None = None
        self._waiting: list[Saved] = []

    def learn(self, saved: Saved, profile: Profile) -> None:
        if saved.typed:
            self._waiting.append(saved)
        self.catch_up(profile)

    def catch_up(self, profile: Profile) -> None:
        try:
            while self._waiting:
                text, typed, path, language_of = self._waiting[0]
                profile.learn(text, language_of, typed=typed, source=path)
                del self._waiting[0]
        except (ForetypeError, OSError) as error:
            self.trouble = f"Nothing learnt: {error}"
        else:
            self.trouble = None
