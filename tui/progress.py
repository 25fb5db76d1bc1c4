"""Shows the engine's progress on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console
from rich.text import Text

from foretype.engine.progress import Progress

from .printable import printable


class _Bars(Progress):
    def __init__(self, display: bars.Progress) -> None:
        self._display = display
        self._tasks: dict[str, bars.TaskID] = {}
        self.notes: list[str] = []

    def update(self, stage: str, done: float, total: float) -> None:
        if stage not in self._tasks:
            self._tasks[stage] = self._display.add_task(printable(stage))
        self._display.update(self._tasks[stage], completed=done, total=total)

    def note(self, message: str) -> None:
        self.notes.append(message)


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """The bars vanish at the end. Notes follow only on success, so that a failure is one line."""
    console = Console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )
    progress = _Bars(display)
    with display:
        yield progress
    for note in dict.fromkeys(progress.notes):
        console.print(Text(f"foretype: {printable(note)}"), soft_wrap=True)
