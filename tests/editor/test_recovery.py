import os
import random
import signal
import sys
from pathlib import Path

import pytest
from program import output, refusal
from terminal import pasted

from foretype.tui.editor.storage.document import fingerprint_of
from foretype.tui.editor.storage.drafts import Draft, orphans

NOTE = Path("note.txt")


def orphan(text, name="note.txt", private=False):
    path = Path(name) if name else None
    draft = Draft.create(path, path and fingerprint_of(path), private)
    draft.write(text)
    draft.release()
    return draft


def texts_in(folder):
    return [file.read_text() for file in folder.rglob("text.txt")]


def test_an_orphan_is_announced_and_later_is_the_default(edit):
    orphan("\nDear Ann,\nmore", "letter.txt")
    editor = edit()
    assert "letter.txt" in editor
    assert "Dear Ann," in editor
    assert editor.press("<enter>").text == "|"
    assert edit().press("Hi").text == "Hi|"
    assert len(orphans()) == 1


def test_deleting_asks_first(edit):
    orphan("text")
    edit().press("d<escape>")
    assert orphans()
    edit().press("d<delete>")
    assert not orphans()


@pytest.mark.parametrize("words", ["Dear Mary", "Remove it", "Now", "dynamic", "do you"])
def test_writing_without_looking_answers_nothing(edit, words):
    orphan("one")
    orphan("two")
    assert (edit().press(words).text, len(orphans())) == (f"{words}|", 2)


def test_restored_text_stays_protected_until_it_is_saved(edit, home):
    NOTE.write_text("old")
    orphan("new")
    editor = edit().press("r")
    assert (texts_in(home), orphans(), NOTE.read_text()) == (["new"], [], "old")
    editor.press("<ctrl-s>")
    assert (texts_in(home), NOTE.read_text()) == ([], "new")


@pytest.mark.parametrize("opened", ["note.txt", "other.txt", None])
def test_restoring_never_replaces_a_file_that_changed(edit, opened):
    for name in ("note.txt", "other.txt"):
        Path(name).write_text("old")
    orphan("draft")
    NOTE.write_text("newer")
    editor = edit(name=opened).press("r<ctrl-s>")
    assert (editor.text, editor.lines[-2]) == ("draft|", "Save as:")
    assert (NOTE.read_text(), Path("other.txt").read_text()) == ("newer", "old")


def test_another_files_text_goes_back_to_that_file(edit):
    NOTE.write_text("old")
    orphan("draft")
    edit("other", name="other.txt").press("r<ctrl-z><ctrl-s>")
    assert (NOTE.read_text(), Path("other.txt").read_text()) == ("draft", "other")


def test_a_mail_is_restored_into_the_new_draft(edit):
    orphan("my words\n-- \nme", "mutt-h-1-2-345")
    edit("\n-- \nme", name="mutt-h-1-6-789").press("r!<ctrl-d>")
    assert Path("mutt-h-1-6-789").read_text() == "my words!\n-- \nme"


def test_a_commit_message_is_restored_without_the_old_comments_and_diff(edit):
    orphan(f"Subject\n# old\n# {'-' * 24} >8 {'-' * 24}\n+diff\n", "COMMIT_EDITMSG")
    editor = edit("\n# new\n", name="COMMIT_EDITMSG").press("r")
    assert editor.text == "Subject|\n\n# new\n"


def test_the_announcement_fits_the_smallest_screen(edit):
    orphan("one")
    orphan("two")
    lines = edit(columns=20, rows=5).lines
    assert lines[0] == "Unsaved text of"
    assert lines[2:4] == ["r restore  d delete", "Enter later  n next"]


def test_broken_bytes_survive_in_a_draft_that_is_valid_utf8():
    draft = orphan("a\udcffb\ufffd\r\n")
    assert draft.text_file.read_text() == "a\ufffdb\ufffd\n"
    assert draft.read() == "a\udcffb\ufffd\r\n"


def test_two_editors_keep_their_drafts_apart(edit, home):
    first = edit().press("one")
    first.editor.session.protect(wait=True)
    second = edit().press("two")
    second.editor.session.protect(wait=True)
    assert sorted(texts_in(home)) == ["one", "two"]
    first.press("<ctrl-s>")
    assert texts_in(home) == ["two"]


def test_a_private_draft_moves_to_the_runtime_folder(edit, home):
    editor = edit().press("secret")
    editor.editor.session.protect(wait=True)
    editor.press("<f6>").editor.session.protect(wait=True)
    assert (texts_in(home / "state"), texts_in(home / "runtime")) == ([], ["secret"])


def test_the_status_line_says_when_there_is_no_recovery(edit, home):
    (home / "state").write_text("in the way")
    editor = edit().press("text")
    editor.editor.session.protect(wait=True)
    assert "no recovery" in editor.draw()


def test_the_recover_command():
    draft = orphan("Dear \x1b[2JAnn\nmore")
    orphan("hunter2", "password", private=True)
    listing = output("recover")
    assert str(NOTE.absolute()) in listing
    assert "Dear ␛[2JAnn" in listing
    assert "hunter2" not in listing
    assert output("recover", draft.folder.name) == "Dear \x1b[2JAnn\nmore"
    output("recover", draft.folder.name, "--delete")
    assert "give the ID" in refusal("recover", draft.folder.name)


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
    broken = "from foretype.tui import cli; import foretype.tui.editor.editor as e; e.reflow = 0"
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
    terminal.press("r<ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert (NOTE.read_text(), texts_in(home)) == ("precious", [])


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
    terminal.press("<ctrl-q>n")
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
