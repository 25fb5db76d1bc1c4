import shutil
from pathlib import Path

import pytest
from drafting import orphan, texts_in
from program import FORETYPE

from foretype.engine import unix
from foretype.tui.editor.storage.drafts import orphans

pytestmark = pytest.mark.usefixtures("at_home")
needs_memory = pytest.mark.skipif(not unix.is_in_memory(Path("/dev/shm")), reason="needs a tmpfs")

NOTE = Path("note.txt")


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
