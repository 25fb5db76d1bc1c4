"""The installed program with its real models, on a real terminal."""

import os
import sys
from pathlib import Path

import pytest
from program import output, refusal
from terminal import pasted

from foretype.engine.model.catalogue import SHIPPED, user_model

NOTE = Path("note.txt")


def test_write_in_both_languages_and_save(start):
    terminal = start(NOTE)
    terminal.wait_for("English auto")
    terminal.press("Thank you very ")
    terminal.wait_for("Thank you very much  F2 ")
    assert " F3 " in terminal.lines[0]
    terminal.press("<tab>.<enter><enter><ctrl-l>Mit freundlichen Gr")
    terminal.wait_for("Mit freundlichen Grüßen")
    terminal.wait_for("Deutsch pinned")
    terminal.press("<tab><ctrl-s><ctrl-q>")
    assert terminal.wait_for_exit() == 0
    assert NOTE.read_text() == "Thank you very much.\n\nMit freundlichen Grüßen"
    assert terminal.restored
    assert b"\x1b[?1000h" not in terminal.received, "the mouse belongs to the terminal"


def test_keys_typed_before_the_start_act_as_if_typed_slowly(start):
    terminal = start(NOTE)
    terminal.press("Thank you very mu<tab><enter>Bye")
    terminal.wait_for("2:4")
    terminal.press("<ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert NOTE.read_text() == "Thank you very much\nBye"


def test_the_language_follows_the_text(start):
    terminal = start()
    terminal.press("Wir haben uns sehr über das Geschenk gefreut und ")
    terminal.wait_for("Deutsch auto")


@pytest.mark.parametrize("option", [("--lang", "de"), ("--model", SHIPPED / "de.msgpack")])
def test_a_given_model_is_pinned_until_the_user_lets_go(start, option):
    terminal = start(*option, columns=100)
    terminal.press("Thank you very much for all of your help with the ")
    terminal.wait_for("F3")
    assert "Deutsch pinned" in terminal.lines[-1]
    terminal.press("<f5>")
    terminal.wait_for("English auto")


def test_words_after_the_cursor_count_but_not_gits_diff(start):
    scissors = "# ------------------------ >8 ------------------------"
    Path("COMMIT_EDITMSG").write_text(f"\nWe met Quorbel.\n{scissors}\nQuorzum Quorzum Quorzum\n")
    terminal = start("COMMIT_EDITMSG")
    terminal.press("Quor")
    terminal.wait_until(lambda: "Quorbel" in terminal.lines[0])
    assert "Quorzum" not in terminal.lines[0]


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}, {"TERM": "linux"}])
def test_suggestions_differ_from_typed_text(start, env):
    terminal = start(env=env)
    terminal.press("Thank you very mu")
    terminal.wait_for("much")
    typed, ghost = (terminal.screen.buffer[0][x]._replace(data="") for x in (16, 17))
    assert typed != ghost
    colours = {cell.fg for cell in terminal.screen.buffer[0].values()}
    assert "brightblack" not in colours
    assert (colours == {"default"}) == ("NO_COLOR" in env)


def test_escape_hides_and_the_next_letter_is_typed(start):
    terminal = start()
    terminal.press("Thank you very mu")
    terminal.wait_for("much")
    terminal.press("<escape>")
    terminal.wait_until(lambda: terminal.lines[0] == "Thank you very mu")
    terminal.press("d\x1b[99~!")
    terminal.wait_for("very mud!")


def test_resizing_and_wide_characters(start):
    NOTE.write_text("one\n日本語 alpha beta gamma delta\n")
    terminal = start("+2", NOTE)
    terminal.wait_for("2:1")
    terminal.press("<f4><right><right>")
    terminal.wait_until(lambda: terminal.cursor == (4, 1))
    terminal.resize(20, 5)
    terminal.wait_until(lambda: terminal.lines[1:3] == ["日本語 alpha beta", "gamma delta"])
    terminal.press("<end> e\u0301")
    terminal.wait_until(lambda: terminal.cursor == (13, 2))


def test_a_large_paste_arrives_whole(start):
    text = "Grüße\tand more words\n" * 10_000
    terminal = start(NOTE)
    terminal.wait_for("F1 help")
    terminal.press(pasted(text.replace("\n", "\r")) + "<ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert NOTE.read_text() == text


@pytest.mark.parametrize(
    "text",
    ["Tha\tb\nhel\td\n", "all:\n\tcc hel", "- a\n- b\n", "a\t\nb\t\n", "name\tvalue\n" * 2000],
    ids=["table", "indent", "list", "last", "long"],
)
def test_lines_that_arrive_at_once_without_marks_are_a_paste(start, text):
    terminal = start(NOTE)
    terminal.wait_for("F3")
    terminal.press(text.replace("\n", "\r"))
    terminal.wait_for("note.txt*")
    terminal.press("<ctrl-d>")
    assert (terminal.wait_for_exit(), NOTE.read_text()) == (0, text)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("note.txt", "needs a terminal"),
        (".", "a folder"),
        ("image.png", "not a text file"),
        ("huge", "the limit is 50 MB"),
        ("fifo", "not a file"),
    ],
)
def test_what_cannot_be_edited_gets_one_line(name, cause):
    Path("image.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    Path("huge").touch()
    os.truncate("huge", 1 << 30)
    os.mkfifo("fifo")
    assert cause in refusal(name, start_new_session=True)


@pytest.mark.parametrize("option", [("--lang", "xx"), ("--model", "note.txt")])
def test_a_bad_model_gets_one_line(start, option):
    NOTE.write_text("not a model")
    terminal = start(*option, columns=300)
    assert terminal.wait_for_exit() == 1
    (line,) = filter(None, terminal.lines)
    assert line.startswith("foretype: ")
    assert option[1] in line


def test_switching_reaches_a_language_that_the_user_trained(start):
    Path("corpus.txt").write_text("Hyvää huomenta kaikille.\n" * 20)
    output("train", "corpus.txt", "--lang", "fi")
    terminal = start()
    terminal.wait_for("English auto")
    terminal.press("<ctrl-l>Hyvää h")
    terminal.wait_for("Hyvää huomenta")


SENTENCES = "We saw Quorbel today. I like Quorbel a lot. Ask Quorbel about it."


@pytest.mark.parametrize(("options", "learnt"), [((), True), (("--private",), False)])
def test_saved_words_are_learnt_unless_private(start, options, learnt):
    terminal = start(NOTE, *options)
    terminal.wait_for("F1 help")
    terminal.press(SENTENCES + "<ctrl-d>")
    assert terminal.wait_for_exit() == 0
    terminal = start("other.txt")
    terminal.wait_for("F1 help")
    terminal.press("Ask Quorb<tab><ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert (Path("other.txt").read_text() == "Ask Quorbel") == learnt


def test_two_editors_that_are_open_at_once_both_learn(start):
    terminals = {name: start(f"{name}.txt") for name in ("Quorbel", "Wexbord")}
    for name, terminal in terminals.items():
        terminal.wait_for("F3")
        terminal.press(SENTENCES.replace("Quorbel", name))
    for terminal in terminals.values():
        terminal.press("<ctrl-d>")
        assert terminal.wait_for_exit() == 0
    assert output("words", "--list").split() == list(terminals)


def test_a_forgotten_word_is_gone_after_a_restart_too(start):
    for keys in ("<f8>", ""):
        terminal = start()
        terminal.press("Thank you very " + keys)
        terminal.wait_for("1:16")
        terminal.wait_until(lambda shown=terminal: "F3" in shown.lines[0])
        assert "much" not in terminal.lines[0].lower()


def test_a_broken_model_of_the_users_does_not_stop_the_editor(start):
    user_model("en").parent.mkdir(parents=True)
    for language in ("en", "de"):
        user_model(language).write_text("not a model")
    terminal = start(NOTE)
    terminal.wait_for("no model")
    terminal.press("a<tab><ctrl-d>")
    assert (terminal.wait_for_exit(), NOTE.read_text()) == (0, "a\t")


def test_a_broken_model_costs_only_its_own_language(start):
    user_model("de").parent.mkdir(parents=True)
    user_model("de").write_text("not a model")
    terminal = start(NOTE)
    terminal.wait_for("No suggestions in Deutsch")
    terminal.press("Thank you very mu<tab><ctrl-d>")
    assert (terminal.wait_for_exit(), NOTE.read_text()) == (0, "Thank you very much")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: b"not a database" * 100,
        lambda data: data.replace(b"TABLE spellings", b"TABLE spel\xffings"),
    ],
    ids=["all", "schema"],
)
def test_a_damaged_store_is_reported_and_left_alone(start, home, spoil):
    output("forget", "anything")
    (store,) = (home / "data").rglob("*.sqlite3")
    store.write_bytes(spoilt := spoil(store.read_bytes()))
    terminal = start(NOTE)
    terminal.wait_for("F1 help")
    terminal.press("Thank you very mu<tab><ctrl-s>")
    terminal.wait_for("not learning")
    terminal.wait_until(NOTE.exists)
    assert NOTE.read_text() == "Thank you very much"
    assert store.read_bytes() == spoilt


def test_the_editor_runs_with_an_sqlite_that_is_too_old_and_says_so(start):
    old = "import sqlite3; sqlite3.sqlite_version_info = 3, 7, 17; from foretype.tui import cli"
    terminal = start("-c", f"{old}; cli.main()", NOTE, program=sys.executable)
    terminal.wait_for("F1 help")
    terminal.press("Thank you very mu<tab><ctrl-d>")
    assert (terminal.wait_for_exit(), NOTE.read_text()) == (0, "Thank you very much")
    assert b"needs SQLite" in terminal.received


def test_gits_comments_set_no_language_whatever_their_mark(start):
    comments = "; Bitte geben Sie eine Beschreibung für Ihre Änderungen ein, und zwar\n;\n"
    Path("COMMIT_EDITMSG").write_text(comments)
    terminal = start("+3", "COMMIT_EDITMSG")
    terminal.wait_for("F3")
    assert "English auto" in terminal.lines[-1]
