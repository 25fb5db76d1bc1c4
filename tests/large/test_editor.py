"""The editor with a large model that is on time, late, or dead."""

import os
import signal
import time
from pathlib import Path

import pytest
from lsp_client import Client
from terminal import Terminal

from foretype.engine import Predictor
from foretype.engine.writing import offers
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import settings_file
from foretype.engine.writing.writing import Writing

TEXT = "We spoke about it on Monday, and then we went to the "
needs_proc = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads /proc")


def first_word(text, large=None):
    return Predictor.load("en", large=large).suggest(text)[0].text


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def writing(tiny):
    writing = Writing(Desk(personal=True), model="en")
    assert first_word(TEXT) != first_word(TEXT, "Tiny")
    yield writing
    writing.desk.close()


def let_it_catch_up(writing):
    adviser = writing.desk.large.adviser
    until(lambda: not adviser._wishes)
    assert not adviser.trouble


def test_a_late_result_waits_for_the_next_key(writing, monkeypatch):
    monkeypatch.setattr(offers, "_UNREAD", 0)
    writing.paste(TEXT)
    shown = writing.offer_to_show()
    assert shown.highlighted.text == first_word(TEXT)
    let_it_catch_up(writing)
    assert writing.offer_to_show() == shown
    writing.type("x")
    writing.delete_to(len(TEXT))
    assert writing.offer_to_show().highlighted.text == first_word(TEXT, "Tiny")


@pytest.mark.parametrize("is_redrawn", [True, False])
def test_an_early_result_is_taken_only_once_it_is_shown(writing, monkeypatch, is_redrawn):
    monkeypatch.setattr(offers, "_UNREAD", 60)
    writing.paste(TEXT)
    writing.offer_to_show()
    let_it_catch_up(writing)
    if is_redrawn:
        writing.offer_to_show()
    writing.accept()
    assert writing.buffer.text == f"{TEXT}{first_word(TEXT, 'Tiny' if is_redrawn else None)} "


@pytest.mark.parametrize("key", [" ", "Tab"])
def test_it_is_ready_ahead_of_the_next_word(writing, key):
    writing.paste(TEXT)
    for letter in "internationalisation of counterrevolutiona":
        writing.type(letter)
        writing.offer_to_show()
        writing.foresee()
        let_it_catch_up(writing)
    writing.desk.large.close()  # whatever it says from now on, it has said before
    writing.accept() if key == "Tab" else writing.type(key)
    text, offered = writing.buffer.text, writing.offer_to_show().suggestions
    small, large = (Predictor.load("en", large=name).suggest(text) for name in (None, "Tiny"))
    assert [s.text for s in offered] == [s.text for s in large] != [s.text for s in small]


def children(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return "".join(map(Path.read_text, lists)).split()


def child_of(terminal):
    terminal.wait_until(lambda: children(terminal.process))
    return int(children(terminal.process)[0])


@needs_proc
def test_writing_goes_on_while_it_hangs_and_after_it_is_killed(tiny, tmp_path):
    with Terminal.editor(file := tmp_path / "note.txt", columns=120) as terminal:
        terminal.wait_for("large: Tiny")
        os.kill(child := child_of(terminal), signal.SIGSTOP)
        try:
            terminal.press(TEXT)
            terminal.wait_for(TEXT + first_word(TEXT))
        finally:
            os.kill(child, signal.SIGKILL)
        terminal.wait_for("no large model")
        terminal.press("<tab><ctrl-s><ctrl-q>")
        assert terminal.wait_for_exit() == 0
    assert file.read_text().strip() == TEXT + first_word(TEXT)


@needs_proc
def test_its_process_ends_with_the_editor(tiny):
    with Terminal.editor() as terminal:
        status = Path(f"/proc/{child_of(terminal)}/status")

    def has_ended():
        try:
            return "zombie" in status.read_text()
        except OSError:
            return True

    until(has_ended)


def test_a_model_that_was_never_added_is_named_and_done_without():
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text('large_model = "Huge"')
    with Terminal.editor(columns=120) as terminal:
        terminal.wait_for("no large model Huge was added")
        terminal.press(TEXT)
        terminal.wait_for(TEXT + first_word(TEXT))


@needs_proc
@pytest.mark.parametrize("is_wanted", [True, False])
def test_the_language_server_uses_it_unless_the_setting_says_no(tiny, tmp_path, is_wanted):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(f"large_model = {str(is_wanted).lower()}")
    with Client() as client:
        client.initialize()
        text = client.open(tmp_path / "note.txt", TEXT)
        expected = first_word(TEXT, "Tiny" if is_wanted else None)
        until(lambda: text.labels()[0] == expected)
        assert bool(children(client.process)) == is_wanted
        client.finish()
