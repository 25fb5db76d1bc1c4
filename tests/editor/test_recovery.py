import json
import os
import random
import shutil
import signal
import sys
from pathlib import Path

import pytest
from drafting import orphan, texts_in
from program import FORETYPE, output, refusal
from terminal import pasted

from foretype.engine import unix
from foretype.tui.editor.storage.drafts import orphans

pytestmark = pytest.mark.usefixtures("at_home")
needs_memory = pytest.mark.skipif(not unix.is_in_memory(Path("/dev/shm")), reason="needs a tmpfs")

NOTE = Path("note.txt")


def test_the_notice_shows_no_text_until_it_is_asked_for(edit):
    orphan("\nKEY=secret\nmore", ".env")
    editor = edit()
    assert ("Unsaved text of .env" in editor, "secret" in editor) == (True, False)
    assert "KEY=secret more" in editor.press("<ctrl-o>")
    assert (editor.press("<escape>").text, len(orphans())) == ("|", 1)


def test_deleting_asks_first(edit):
    orphan("text")
    edit().press("<ctrl-x><escape>")
    assert orphans()
    edit().press("<ctrl-x><ctrl-y>")
    assert not orphans()


@pytest.mark.parametrize(
    ("keys", "waiting"),
    [
        ("<ctrl-s>", 0),
        (" too<ctrl-s>", 0),
        ("<ctrl-z><ctrl-y><ctrl-s>", 0),
        ("<ctrl-z><ctrl-s>", 1),
        ("<ctrl-z>new words<ctrl-s>", 1),
        ("<ctrl-a>other<ctrl-s>", 1),
        ("<ctrl-q><ctrl-q><ctrl-y>", 1),
    ],
)
def test_a_restored_draft_goes_only_when_its_text_is_saved(edit, home, keys, waiting):
    NOTE.write_text("old")
    orphan("new words")
    editor = edit().press("<ctrl-r>")
    assert (editor.text, NOTE.read_text()) == ("new words|", "old")
    editor.press(keys).editor.session.finish()
    assert texts_in(home) == ["new words"] * waiting


def test_a_draft_that_the_file_holds_is_no_longer_offered(edit, home):
    orphan("text")
    assert ("Unsaved" in edit("text"), texts_in(home)) == (False, [])


@pytest.mark.parametrize("opened", ["note.txt", None])
def test_restoring_asks_before_it_replaces_a_file_that_changed(edit, opened):
    NOTE.write_text("old")
    orphan("draft")
    NOTE.write_text("newer")
    editor = edit(name=opened).press("<ctrl-r><ctrl-s>")
    assert (editor.text, "changed on disk" in editor, NOTE.read_text()) == ("draft|", True, "newer")


@pytest.mark.parametrize("source", ["diary.txt", None, "mutt-h-1-2-345"])
@pytest.mark.parametrize("opened", ["todo.txt", "COMMIT_EDITMSG"])
def test_a_draft_is_not_offered_in_the_place_of_another_text(edit, source, opened):
    orphan("Dear diary", source)
    editor = edit(name=opened)
    assert "start foretype without a file" in editor
    assert editor.press("<ctrl-r>").text == "|"


def test_a_blank_editor_restores_a_draft_to_its_file(edit):
    NOTE.write_text("old")
    orphan("draft")
    assert edit(name=None).press("<ctrl-r><ctrl-z>").text == "|old"
    orphan("later draft")
    edit(name=None).press("<ctrl-r><ctrl-s>")
    assert NOTE.read_text() == "later draft"


def test_the_menu_offers_a_draft_again_and_what_was_typed_stays(edit):
    NOTE.write_text("old")
    orphan("old and new")
    editor = edit().press("typed<f1>")
    while not editor.in_style("selection").startswith("Unsaved"):
        editor.press("<down>")
    assert editor.press("<enter><right><right><enter>").text == "old and new\ntyped|"


def test_a_mail_is_restored_into_the_new_draft(edit):
    orphan("my words\n-- \nme", "mutt-h-1-2-345")
    edit("\n-- \nme", name="mutt-h-1-6-789").press("<ctrl-r>!<ctrl-d>")
    assert Path("mutt-h-1-6-789").read_text() == "my words!\n-- \nme"


def test_a_commit_message_is_restored_without_the_old_comments_and_diff(edit):
    orphan(f"Subject\n# old\n# {'-' * 24} >8 {'-' * 24}\n+diff\n", "COMMIT_EDITMSG")
    editor = edit("\n# new\n", name="COMMIT_EDITMSG").press("<ctrl-r>")
    assert editor.text == "Subject|\n\n# new\n"


def test_the_notice_fits_the_smallest_screen(edit):
    orphan("one")
    orphan("two")
    editor = edit(columns=20, rows=5)
    assert editor.lines[0] == "Unsaved text of"
    assert all(title in editor for title in ("later", "restore", "show", "next", "delete"))


@pytest.mark.parametrize(("place", "private"), [("state", False), ("runtime", True)])
def test_a_draft_of_the_first_release_is_restored(edit, home, place, private):
    folder = home / place / "foretype/recovery/3f9a1c"
    folder.mkdir(parents=True)
    about = {"format": "foretype-draft", "version": 1, "path": str(NOTE.resolve())}
    (folder / "about.json").write_text(
        json.dumps(about | {"fingerprint": None, "private": private})
    )
    (folder / "text.txt").write_text("a\ufffdb")
    (folder / "strays.json").write_text('["\\udcff"]')
    edit().press("<ctrl-r><ctrl-s>")
    assert (NOTE.read_bytes(), folder.exists()) == (b"a\xffb", False)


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


def test_a_private_files_draft_lies_beside_it(edit, home):
    editor = edit().press("secret")
    editor.editor.session.protect(wait=True)
    editor.press("<f6>").editor.session.protect(wait=True)
    (folder,) = Path().iterdir()
    assert (folder.name[0], folder.stat().st_mode & 0o77, texts_in(folder)) == (".", 0, ["secret"])
    assert (folder / ".gitignore").read_text() == "*\n"
    (pointer,) = filter(Path.is_file, (home / "state").rglob("*"))
    assert "secret" not in pointer.read_text()
    editor.press("<ctrl-s>")
    assert (list(Path().iterdir()), pointer.exists()) == ([NOTE], False)


def test_a_private_draft_is_found_after_its_folder_was_moved(edit):
    Path("old").mkdir()
    Path("old/diary").touch(0o600)
    orphan("secret", "old/diary", private=True)
    Path("old").rename("new")
    edit(name="new/diary").press("<ctrl-r><ctrl-s>")
    assert [file.read_text() for file in Path("new").iterdir()] == ["secret"]


def test_a_private_file_stays_out_of_the_state_folder_when_learning_is_turned_on(edit, home):
    NOTE.touch(0o600)
    edit().press("secret<f6>").editor.session.protect(wait=True)
    assert (texts_in(home / "state"), texts_in(Path())) == ([], ["secret"])


@pytest.mark.parametrize("private", [False, True])
def test_a_private_cut_stays_out_of_the_systems_clipboard(edit, private):
    editor, sent = edit("secret", private=private), []
    editor.editor.send = sent.append
    assert (editor.press("<ctrl-x><ctrl-v>").text, len(sent)) == ("secret|", 1 - private)


def test_a_private_draft_outlasts_a_dropped_connection(start, home):
    NOTE.touch(0o600)
    terminal = start(NOTE)
    terminal.press("precious")
    terminal.wait_for("1:9")
    terminal.hang_up()
    terminal.process.wait(30)
    shutil.rmtree(home / "runtime")
    assert [draft.read() for draft in orphans()] == ["precious"]


@needs_memory
@pytest.mark.parametrize("script", ['echo a secret | "$0" - > out', 'umask 77; "$0" "$(mktemp)"'])
def test_a_pipes_or_a_temporary_secret_stays_in_memory(start, home, tmp_path, script):
    terminal = start("-c", script, FORETYPE, program="sh", env={"TMPDIR": str(tmp_path)})
    terminal.wait_for("private")
    terminal.press("Quorbel ")
    terminal.wait_for("1:9")
    terminal.hang_up()
    terminal.process.wait(30)
    terminal.process.poll = lambda: None  # the shell may end before the editor does
    terminal.wait_until(orphans)
    (draft,) = orphans()
    assert draft.read().startswith("Quorbel")
    assert unix.is_in_memory(draft.folder)
    draft.delete()
    files = filter(Path.is_file, [*home.rglob("*"), *tmp_path.rglob("*")])
    assert not any(b"Quorbel" in file.read_bytes() for file in files)


def test_with_no_folder_in_memory_a_private_text_has_no_draft(edit, home, monkeypatch):
    monkeypatch.setattr(unix, "is_in_memory", lambda _: False)
    editor = edit(name=None, private=True).press("secret")
    editor.editor.session.protect(wait=True)
    assert ("no recovery" in editor.draw(), texts_in(home)) == (True, [])


def test_a_draft_that_is_removed_from_outside_is_written_again(edit, home):
    editor = edit().press("one")
    editor.editor.session.protect(wait=True)
    shutil.rmtree(home / "state")
    editor.press(" two").editor.session.protect(wait=True)
    assert texts_in(home) == ["one two"]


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
    assert output("recover", draft.name) == "Dear \x1b[2JAnn\nmore"
    output("recover", draft.name, "--delete")
    assert "give the ID" in refusal("recover", draft.name)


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
