"""The editor under a shell, under git and in pipes."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from drafting import orphan
from program import FORETYPE

from foretype.tui.editor.storage.drafts import orphans

NOTE = Path("note.txt")


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
def test_suspending_and_resuming(start, stop):
    terminal = start("--norc", "-i", program="bash", env={"PS1": "ready$ "})
    terminal.press(f"{FORETYPE} note.txt<enter>")
    terminal.wait_for("F1 help")
    terminal.press("one")
    terminal.wait_for("1:4")
    os.killpg(os.tcgetpgrp(terminal.master), stop)
    terminal.wait_for("Stopped")
    terminal.press("clear; fg<enter>")
    terminal.wait_until(lambda: "Stopped" not in str(terminal) and "1:4" in terminal.lines[-1])
    terminal.press(" two<ctrl-s>")
    terminal.wait_for("Saved")
    terminal.press("<ctrl-q>")
    terminal.wait_for("ready$")
    assert NOTE.read_text() == "one two"


@pytest.mark.parametrize(
    ("keys", "subject"), [("<ctrl-d>", "Add it\n"), ("<ctrl-q><ctrl-q><ctrl-y>", "")]
)
def test_git_commits_or_aborts_and_a_waiting_diary_stays_out_of_it(start, home, keys, subject):
    def git(*arguments):
        return subprocess.run(["git", *arguments], capture_output=True, text=True).stdout

    orphan("Dear diary", home / "diary.txt", private=True)
    git("init")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    commit = ("commit", "--allow-empty", "--edit", "--message=it")
    terminal = start(*identity, *commit, program="git", env={"GIT_EDITOR": FORETYPE})
    terminal.wait_for("COMMIT_EDITMSG")
    terminal.press("Add " + keys)
    assert (terminal.wait_for_exit() == 0) == bool(subject)
    assert git("log", "--format=%s") == subject
    assert [draft.read() for draft in orphans()] == ["Dear diary"]


@pytest.mark.parametrize(
    ("script", "keys", "status", "printed"),
    [
        ('"$0" > out', "text<ctrl-d>", 0, "text"),
        ('printf "[%s]" "$("$0")" > out', "text<ctrl-s><ctrl-q>", 0, "[text]"),
        ('echo draft | "$0" - > out', "a <ctrl-q><ctrl-s>", 0, "a draft\n"),
        ('echo draft | "$0" - > out 2>&1', "<ctrl-q>", 0, "draft\n"),
        ('echo draft | "$0" - > out', "a <ctrl-q><ctrl-q><ctrl-y>", 1, ""),
        ('"$0" note.txt > out', "text<ctrl-d>", 0, ""),
    ],
)
def test_pipes_get_only_the_text(start, script, keys, status, printed):
    terminal = start("-c", script, FORETYPE, program="sh")
    terminal.wait_for("F1 help")
    terminal.press(keys)
    assert (terminal.wait_for_exit(), Path("out").read_text()) == (status, printed)
