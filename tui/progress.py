"""Shows the engine's progress on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from foretype.engine.progress import Progress

from .printable import printable

if TYPE_CHECKING:
    from rich import progress as bars


class _Shown(Progress):
    def __init__(self, display: bars.Progress | None) -> None:
        self._display = display
        self._tasks: dict[str, bars.TaskID] = {}
        self.notes: list[str] = []

    def update(self, stage: str, done: float, total: float) -> None:
        if self._display:
            if stage not in self._tasks:
                self._tasks[stage] = self._display.add_task(printable(stage))
            self._display.update(self._tasks[stage], completed=done, total=total)

    def note(self, message: str) -> None:
        self.notes.append(message)


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """The bars vanish at the end. Notes follow only on success, so that a failure is one line."""
    with _bars() if sys.stderr.isatty() else nullcontext() as display:
        yield (progress := _Shown(display))
    for note in dict.fromkeys(progress.notes):
        print(f"foretype: {printable(note)}", file=sys.stderr)


def _bars() -> bars.Progress:
    from rich import progress as bars  # slow to import
    from rich.console import Console

    return bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    )
