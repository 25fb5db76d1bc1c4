"""What all the texts of one program share."""

from functools import cached_property
from typing import TYPE_CHECKING

from foretype import engine

from .large import Large
from .learning import Learner
from .settings import Settings
from .worker import Worker

if TYPE_CHECKING:
    from ..personal.profile import Profile

_PATIENCE = 0.05  # seconds to wait for a locked store, because a key may be waiting for us


class Desk:
    def __init__(self, settings: Settings | None = None, *, personal: bool = False) -> None:
        """Only a `personal` desk has the user's learnt words and large model."""
        self.settings = settings or Settings()
        self.worker = Worker()
        self.learner = Learner()
        self._personal = personal

    @cached_property
    def profile(self) -> Profile | None:
        return engine.Profile(patience=_PATIENCE) if self._personal else None

    @cached_property
    def large(self) -> Large:
        return Large(self._personal and self.settings.large_model, lambda: self.worker.on_ready())

    @property
    def trouble(self) -> str | None:
        """Why nothing is being learnt. Asking opens no store."""
        profile = vars(self).get("profile")
        return self.learner.trouble or (profile.trouble if profile else None)

    def close(self) -> str | None:
        """Finish learning. Returns why that failed, if it did."""
        self.large.close()
        self.worker.wait()
        if self.learner.trouble:
            self.learner.catch_up(engine.Profile())  # with its usual patience, as no key waits
        return self.learner.trouble
