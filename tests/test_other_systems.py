"""The commands, with all that Python has only on Unix taken away."""

import os
from pathlib import Path

import pytest
from drafting import orphan
from lsp_client import Client
from program import output, refusal

from foretype.tui.cli import COMMANDS

# As the sitecustomize module, this runs in every process that a command starts, too.
HIDING = """
import mmap, os, select, signal, sys, time
# These choose their calls by the system's name, which stays the same.
import asyncio, multiprocessing.resource_tracker, numpy, platformdirs, shutil, subprocess

for module in "fcntl termios tty pty pwd grp resource curses syslog readline".split():
    sys.modules[module] = None
for module, names in {
    os: "chown fchown fchmod getuid geteuid getgid getpgrp getpgid killpg setsid tcgetpgrp nice "
    "getpriority setpriority fork mkfifo listxattr getxattr setxattr removexattr pread pwrite "
    "sched_getaffinity posix_fadvise fdatasync statvfs sysconf uname getloadavg lockf "
    "O_NONBLOCK O_NOFOLLOW O_DIRECTORY O_CLOEXEC",
    signal: "SIGHUP SIGQUIT SIGKILL SIGPIPE SIGTSTP SIGCONT SIGWINCH SIGALRM SIGUSR1 SIGTTOU "
    "pthread_sigmask alarm setitimer",
    mmap: "MADV_DONTNEED MAP_PRIVATE MAP_SHARED PROT_READ",
    select: "poll epoll",
    time: "clock_gettime tzset",
}.items():
    for name in names.split():
        vars(module).pop(name, None)
os.process_cpu_count = os.cpu_count  # as os has it where there is no sched_getaffinity
"""


@pytest.fixture(autouse=True)
def without_unix(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(HIDING)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("We met Quorbel today. I like Quorbel. Ask Quorbel about it.\n")


def test_the_editor_says_that_it_needs_unix():
    assert "needs Unix" in refusal("notes.txt")


def test_suggesting_and_learning():
    output("learn", "notes.txt")
    assert "Quorbel" in output("suggest", "Ask Quorb")
    assert "Quorbel" in output("words")
    output("forget", "Quorbel")
    output("allow", "Quorbel")


def test_training_and_measuring():
    output("train", "notes.txt", "--lang", "xx")
    assert "xx" in output("models")
    output("evaluate", "notes.txt", "--lang", "xx")
    output("explore", "notes.txt", "--html", "page.html")
    assert "Quorbel" in Path("page.html").read_text()


def test_the_language_server(tmp_path):
    with Client() as client:
        client.initialize()
        note = client.open(tmp_path / "notes.txt", "Thank you very ")
        assert note.ghosts()[0]["insertText"].startswith("much")
        client.finish()


def test_recovering():
    draft = orphan("precious")
    assert output("recover", draft.name) == "precious"
    output("recover", draft.name, "--delete")
    assert not draft.folder.exists()


def test_every_command_loads():
    script = output("completion", "bash")  # which reads the options of each
    assert all(name in script for name in COMMANDS)
