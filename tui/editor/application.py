"""Runs an editor on a terminal: keys in, frames out, and the two timers."""

import asyncio
import selectors
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.key_binding.key_processor import KeyPressEvent, KeyProcessor
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import create_output

from ..tuning import stop_hurrying
from .dialogs.restoring import announce_orphans
from .editor import Editor
from .keyboard import Keyboard
from .screen.cells import Cells
from .screen.frame import Frame
from .screen.theme import theme
from .terminal import Terminal

ESCAPE_DELAY = 0.05  # after which a lone escape byte is the Esc key
REST_DELAY = 0.08  # longer than between the repeats of a held arrow key
RECOVERY_DELAY = 0.8


class Interrupted(Exception):
    """A signal or a closed terminal ended the editor."""

    def __init__(self, signal_number: int) -> None:
        self.status = 128 + signal_number


class EditorApplication(Application[int]):
    def __init__(self, editor: Editor, terminal: Terminal) -> None:
        super().__init__(
            Layout(Cells(Frame(editor).compose)),
            include_default_pygments_style=False,
            full_screen=True,
            erase_when_done=True,
            terminal_size_polling_interval=None,  # SIGWINCH says when; polling would never idle
            input=Keyboard(terminal.keys),
            output=create_output(terminal.screen),
            after_render=lambda _: self._after_picture(),
        )
        self.style = theme(editor.session.settings.colours, self.color_depth)
        self._editor = editor
        self._terminal = terminal
        self._rest: asyncio.TimerHandle | None = None
        self._recovery: asyncio.TimerHandle | None = None
        self._is_loading = False
        self.ttimeoutlen = self.timeoutlen = ESCAPE_DELAY
        bindings = KeyBindings()
        bindings.add(Keys.Any, save_before=lambda _: False)(self._on_key)
        self.key_processor = KeyProcessor(bindings)  # without the Emacs bindings beneath
        editor.send = self.output.write_raw  # the next picture flushes it
        editor.exit = lambda status: self.exit(result=status)

    def edit(self) -> int:
        """Returns the exit status that the user chose by saving or discarding."""
        try:
            with asyncio.Runner(loop_factory=_new_loop) as runner:
                return runner.run(
                    self.run_async(self._start, set_exception_handler=False, handle_sigint=False)
                )
        except EOFError, OSError:
            if self._terminal.keys.isatty():
                raise
            raise Interrupted(signal.SIGHUP) from None

    def _start(self) -> None:
        """Runs inside the event loop, before the first picture."""
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._on_error)
        session, refresh = self._editor.session, partial(self._soon, loop, self._refresh)
        session.writing.desk.worker.on_ready = session.on_trouble = refresh
        self._terminal.on_signal = lambda: self._soon(loop, self._check_signal)
        self._terminal.on_signal()
        # Keys typed ahead are text, and must not answer a question that was never seen.
        self.key_processor.feed_multiple(self.input.read_keys())
        self.key_processor.process_keys()
        if session.is_secret:
            session.protect()
        if not self._editor.dialog:
            announce_orphans(self._editor)

    def _after_picture(self) -> None:
        """Background work starts only now, so that it does not delay the picture."""
        editor = self._editor
        if self.is_done:
            return
        if not self._is_loading:
            self._is_loading = True
            editor.rest()
            editor.writing.desk.worker.start(stop_hurrying)
            return
        if editor.is_offering:
            editor.writing.look_ahead()
        if not (editor.roaming or editor.writing.desk.worker.busy):
            editor.writing.slips.check(*editor.viewport.in_view())

    def _on_key(self, event: KeyPressEvent) -> None:
        editor, loop = self._editor, asyncio.get_running_loop()
        if event.key_sequence[0].key == Keys.BracketedPaste:
            editor.receive_paste(event.data)
        else:
            editor.press(event.data)
        if self._is_loading and not self.key_processor.input_queue:  # only the last key is drawn
            editor.refresh()
        if self._rest:
            self._rest.cancel()
        self._rest = loop.call_later(REST_DELAY, editor.rest) if editor.roaming else None
        self._recovery = self._recovery or loop.call_later(RECOVERY_DELAY, self._protect)

    def _protect(self) -> None:
        self._recovery = None
        self._editor.session.protect()

    def _refresh(self) -> None:
        self._editor.refresh()
        self.invalidate()

    def _check_signal(self) -> None:
        terminal = self._terminal
        if terminal.must_stop and not terminal.signal:
            self.renderer.erase()  # back to the shell's screen
            self._editor.session.protect(wait=True)
            terminal.stop()
        if terminal.was_stopped and not terminal.signal:
            terminal.take()
            self.renderer.reset()  # the shell has drawn meanwhile, and may have changed modes
            self.invalidate()
        if terminal.signal:
            self._abort(Interrupted(terminal.signal))

    def _on_error(self, _: object, context: dict[str, Any]) -> None:
        self._abort(context.get("exception") or RuntimeError(context["message"]))

    def _abort(self, error: BaseException) -> None:
        if self.future and not self.future.done():
            self.exit(exception=error)

    @staticmethod
    def _soon(loop: asyncio.AbstractEventLoop, callback: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has ended already
            loop.call_soon_threadsafe(callback)


def _new_loop() -> asyncio.AbstractEventLoop:
    """On macOS, only `select` can wait for /dev/tty, which is what a pipe's editor may be given."""
    return asyncio.SelectorEventLoop(selectors.SelectSelector())
