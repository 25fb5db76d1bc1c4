"""Hands what the writer typed to the store, and keeps it while the store is locked."""

from collections.abc import Callable
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple

from ..errors import ForetypeError
from .origins import Passage

if TYPE_CHECKING:
    from ..personal.profile import Profile


class Saved(NamedTuple):
    """What was new in a text when it was saved."""

    passages: list[Passage]
    language_of: Callable[[str], str]


class Learner:
    def __init__(self) -> None:
        self.trouble: str | None = None
        self._waiting: list[Saved] = []

    def learn(self, saved: Saved, profile: "Profile") -> None:
        self._waiting.append(saved)
        self.catch_up(profile)

    def catch_up(self, profile: "Profile") -> None:
        from ..personal.passages import addition, learn_texts  # not needed at the start

        try:
            while self._waiting:
                passages, language_of = self._waiting[0]
                learn_texts(profile, starmap(addition, passages), language_of)
                del self._waiting[0]
        except (ForetypeError, OSError) as error:
            self.trouble = f"Nothing learnt: {error}"
        else:
            self.trouble = None
