import os
import random
import signal
import sys
from pathlib import Path

import pytest
from drafting import orphan, texts_in
from terminal import pasted

from foretype.tui.editor.storage.drafts import orphans

pytestmark = pytest.mark.usefixtures("at_home")

NOTE = Path("note.txt")


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_signal_keeps_the_text_and_restores_the_terminal(start, home, ending):
    terminal = start()
    terminal.press("precious")
    terminal.wait_for("1:9")
    terminal.process.send_signal(ending)
    assert terminal.wait_for_exit() == 128 + ending
    assert terminal.restored
    assert texts_in(home) == ["precious"]


def test_a_closed_terminal_keeps_the_text(start, home):
    terminal = start()
    terminal.press("precious")
    terminal.wait_for("1:9")
    terminal.hang_up()
    assert terminal.process.wait(30) == 128 + signal.SIGHUP
    assert texts_in(home) == ["precious"]


def test_a_bug_keeps_the_text_and_restores_the_terminal(start, home):
    broken = "from foretype.tui import cli; import foretype.tui.editor.operations.lines as e"
    broken += "; e.reflowed = 0"
    terminal = start("-c", f"{broken}; cli.main()", program=sys.executable)
    terminal.wait_for("F1 help")
    terminal.press("precious<f7>")
    assert terminal.wait_for_exit() == 1
    assert terminal.restored
    assert texts_in(home) == ["precious"]


def test_after_kill_9_the_text_is_offered_back(start, home):
    terminal = start(NOTE)
    terminal.press("precious")
    terminal.wait_until(lambda: texts_in(home) == ["precious"])
    terminal.kill()
    draft = orphans()[0]
    assert [path.stat().st_mode & 0o77 for path in (draft.folder, draft.text_file)] == [0, 0]
    terminal = start(NOTE)
    terminal.wait_for("Unsaved text of note.txt")
    terminal.press("<ctrl-r><ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert (NOTE.read_text(), texts_in(home)) == ("precious", [])


def test_typing_without_a_pause_does_not_put_off_the_recovery_copy(start, home):
    terminal = start(NOTE)
    terminal.wait_for("F1 help")
    terminal.wait_until(lambda: terminal.press("x") or texts_in(home))


def test_keys_typed_ahead_do_not_answer_the_announcement(start):
    orphan("draft")
    terminal = start(NOTE)
    terminal.press("dy r")
    terminal.wait_for("Unsaved text")
    assert (terminal.lines[0], len(orphans())) == ("dy r", 1)


def test_discarded_text_is_not_kept(start, home):
    terminal = start(NOTE)
    terminal.press("unwanted")
    terminal.wait_until(lambda: texts_in(home))
    terminal.press("<ctrl-q><ctrl-q><ctrl-y>")
    assert (terminal.wait_for_exit(), texts_in(home)) == (1, [])


@pytest.mark.parametrize("seed", range(8))
def test_killed_at_a_random_moment_the_file_is_old_or_new(start, seed):
    chance, body = random.Random(seed), "A line of text.\n" * 150_000
    NOTE.write_text(body)
    terminal = start(NOTE)
    terminal.wait_for("F1 help")
    terminal.press((pasted("x") + "<ctrl-s>") * 200)  # the editor does little but save
    terminal.wait_until(lambda: NOTE.stat().st_size > len(body))
    if seed % 2:  # aim at a save in progress, while there are saves to come
        while not any(name.endswith(".tmp") for name in os.listdir()):  # noqa: PTH208
            assert NOTE.stat().st_size < len(body) + 200
    terminal.read(chance.uniform(0, 0.002 if seed % 2 else 0.1))
    terminal.kill()
    assert NOTE.read_text().lstrip("x") == body


@pytest.mark.parametrize("writes", [1, 2])
def test_killed_while_writing_a_hard_linked_file_the_text_is_in_the_recovery(start, home, writes):
    NOTE.write_text("old text")
    os.link(NOTE, "twin")
    dying = f"""
import os
from foretype.tui import cli
from foretype.tui.editor.storage import overwriting
write, done = overwriting._write, []
overwriting._write = lambda *a: done.append(write(*a)) or len(done) < {writes} or os._exit(9)
cli.main()"""
    terminal = start("-c", dying, NOTE, program=sys.executable)
    terminal.wait_for("F1 help")
    terminal.press("new and <ctrl-s>")
    assert (terminal.wait_for_exit(), texts_in(home)) == (9, ["new and old text"])
    assert NOTE.samefile("twin")
