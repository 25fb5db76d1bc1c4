import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from program import refusal
from terminal import pasted

pytestmark = pytest.mark.usefixtures("at_home")

NOTE = Path("note.txt")
GERMAN = "Grüße aus München, schöne Tage für alle"


@pytest.mark.parametrize(
    ("start", "encoding", "rest"),
    [
        (b"", "utf-8", f"{GERMAN}\r\nb\r\n".encode()),
        (b"", "utf-8", f"{GERMAN}\r\nb\nc\rd".encode()),
        (b"\xef\xbb\xbf", "utf-8", GERMAN.encode()),
        (b"\xff\xfe", "utf-16-le", f"{GERMAN}\r\n".encode("utf-16-le")),
        (b"\xfe\xff", "utf-16-be", f"{GERMAN}\n".encode("utf-16-be")),
        (b"", "cp1252", f"{GERMAN} €\n".encode("cp1252")),
        (b"", "utf-8", f"{GERMAN}\n".encode() * 2000 + b"\xff broken"),
        (b"", "utf-8", f"{GERMAN} ".encode() + b"\xff broken \xc3"),
    ],
    ids=["crlf", "mixed", "bom", "utf-16-le", "utf-16-be", "cp1252", "late", "early"],
)
def test_saving_changes_only_the_edited_bytes(edit, start, encoding, rest):
    editor = edit(start + rest)
    assert editor.lines[0].startswith(GERMAN)
    editor.press("ä<ctrl-s>")
    assert NOTE.read_bytes() == start + "ä".encode(encoding) + rest


@pytest.mark.parametrize("encoding", ["koi8-r", "cp1251", "utf-16-le", "utf-16-be", "utf-32"])
def test_russian_in_its_usual_encodings(edit, encoding):
    text = "plain text\n" * 7000 + "Привет, как дела? Сегодня мы пойдём гулять в парк.\n"
    assert edit(text.encode(encoding)).press("я<ctrl-s>").text == f"я|{text}"
    assert NOTE.read_bytes() == f"я{text}".encode(encoding)


@pytest.mark.parametrize("old", ["", "今日は"])
def test_an_encoding_can_be_named(start, old):
    if old:
        NOTE.write_text(old, "shift_jis")
    terminal = start(NOTE, "--encoding", "shift_jis")
    terminal.wait_for("shift_jis")
    terminal.press("晴<ctrl-d>")
    assert (terminal.wait_for_exit(), NOTE.read_text("shift_jis")) == (0, f"晴{old}")


def test_a_wrong_encoding_is_refused():
    NOTE.write_text("odd")
    assert "not a text file in utf-16" in refusal(NOTE, "--encoding", "utf-16")


def test_the_encoding_is_judged_by_the_whole_file(edit):
    for ending in ("Grüße".encode() + b"\xff", "Grüße, „Fuß“".encode("cp1252")):
        assert "Grüße" in edit(b"plain text\n" * 10_000 + ending).text


def test_a_stray_nul_does_not_change_the_encoding(edit):
    edit("Hello there my friend, how are you\0 today").press("ä<ctrl-s>")
    assert NOTE.read_text().startswith("äHello")


def test_what_a_killed_save_left_is_removed_but_not_a_save_in_progress(edit):
    old, new, other = (Path(f".foretype-{name}.tmp") for name in ("0" * 12, "1" * 12, "mine"))
    old.touch()
    other.touch()
    session = edit("text").editor.session
    while not new.exists() or new.stat().st_ctime < session.opened:  # file times lag the clock
        new.touch()
    session.finish()
    assert set(Path().glob(".*")) == {new, other}


def test_a_character_that_the_encoding_lacks(edit):
    editor = edit(GERMAN.encode("cp1252")).press("日<ctrl-s>")
    assert "Save as UTF-8?" in editor
    assert NOTE.read_bytes() == GERMAN.encode("cp1252")
    editor.press("<ctrl-y>")
    assert NOTE.read_text() == "日" + GERMAN


def test_links_and_mode_are_kept(edit):
    Path("real").write_text("a")
    Path("real").chmod(0o755)
    os.utime("real", (0, 0))
    NOTE.symlink_to("real")
    edit().press("x<ctrl-s>")
    assert NOTE.is_symlink()
    assert (NOTE.read_text(), NOTE.stat().st_mode & 0o777) == ("xa", 0o755)
    assert NOTE.stat().st_mtime > 0
    os.link("real", "twin")
    edit().press("<delete><ctrl-s>")
    assert Path("twin").read_text() == "a"


@pytest.mark.parametrize("linked", [False, True])
def test_a_full_disk_leaves_the_old_file_whole(edit, linked):
    editor = edit("old").press("\x1b[200~" + "x" * 5000 + "\x1b[201~")
    if linked:
        os.link(NOTE, "twin")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        editor.press("<ctrl-d>")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Not saved. note.txt: File too large" in editor
    assert (NOTE.read_text(), editor.status) == ("old", None)
    assert not list(Path().glob(".*"))
    editor.press("other<enter>")
    assert (Path("other").read_text(), editor.status) == ("x" * 5000 + "old", 0)


def test_a_read_only_file_is_not_replaced(edit, monkeypatch):
    editor = edit("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode stops root
    assert "read-only" in editor.press("x<ctrl-s>")
    assert NOTE.read_text() == "old"


def test_a_missing_folder_or_a_folders_name_can_be_corrected(edit):
    editor = edit(name="gone/note.txt").press("x<ctrl-s>")
    assert "No such file or directory" in editor
    assert "a folder" in editor.press("./<enter>")
    editor.press("ote.txt<home>n<enter>")
    assert NOTE.read_text() == "x"


def test_a_file_that_changed_on_disk_is_overwritten_only_if_the_user_says_so(edit):
    editor = edit("one")
    NOTE.write_text("two")
    assert "changed on disk" in editor.press("x<ctrl-s>")
    editor.press("<escape>")
    assert NOTE.read_text() == "two"
    editor.press("<ctrl-s><ctrl-r><ctrl-y>")
    assert NOTE.read_text() == "xone"
    assert "changed on disk" not in editor.press("x<ctrl-s>")


def test_save_as_asks_before_replacing_another_file(edit):
    Path("other").write_text("precious")
    editor = edit("a").press("<ctrl-o>other<enter>")
    assert "already exists" in editor
    assert Path("other").read_text() == "precious"
    editor.press("<ctrl-o>new<enter>x<ctrl-s>")
    assert (Path("new").read_text(), NOTE.read_text()) == ("xa", "a")


@pytest.mark.parametrize(
    ("keys", "status", "text"),
    [
        ("<ctrl-q>", 0, "a"),
        ("<ctrl-c>", 0, "a"),
        ("x<ctrl-z><ctrl-q>", 0, "a"),
        ("x<ctrl-q><ctrl-s>", 0, "xa"),
        ("x<ctrl-q><right><right><enter>", 0, "xa"),
        ("x<ctrl-c><ctrl-q><ctrl-y>", 1, "a"),
        ("x<ctrl-q><right><right><right><enter><right><right><enter>", 1, "a"),
        ("x<ctrl-q><ctrl-q><ctrl-q><ctrl-c><ctrl-c>", None, "a"),
        ("x<ctrl-q><escape>", None, "a"),
        ("x<ctrl-d>", 0, "xa"),
    ],
)
def test_quitting(edit, keys, status, text):
    assert (edit("a").press(keys).status, NOTE.read_text()) == (status, text)


def test_an_unnamed_text_asks_for_a_name(edit):
    assert edit(name=None).press("x<ctrl-d>note.txt<enter>").status == 0
    assert NOTE.read_text() == "x"


@pytest.mark.parametrize("keys", ["<ctrl-d>", "<ctrl-q><ctrl-s>"])
def test_a_saved_file_that_was_deleted_is_saved_again(edit, keys):
    editor = edit().press("text<ctrl-s>")
    NOTE.unlink()
    assert (editor.press(keys).status, NOTE.read_text()) == (0, "text")


def test_a_saved_file_that_was_emptied_is_asked_about(edit):
    editor = edit().press("text<ctrl-s>")
    NOTE.write_text("")
    assert editor.press("<ctrl-d>").status is None
    assert (editor.press("<ctrl-r><ctrl-y>").status, NOTE.read_text()) == (0, "text")


@pytest.mark.parametrize("name", ["MERGE_MSG", ".git/git-rebase-todo"])
@pytest.mark.parametrize(("key", "status"), [("<ctrl-c>", 1), ("<ctrl-d>", 0), ("<ctrl-q>", 0)])
def test_only_ctrl_c_makes_git_abort_an_untouched_message(edit, name, key, status):
    Path(".git").mkdir()
    assert edit("Merge branch 'a'\n", name=name).press(key).status == status


def test_a_caller_that_holds_a_temporary_file_open_gets_the_text(edit):
    with tempfile.NamedTemporaryFile() as held:
        edit(name=held.name).press("text<ctrl-d>")
        assert held.read() == b"text"


def test_any_other_file_is_replaced_whole(edit):
    editor = edit("old")
    with NOTE.open() as held:
        editor.press("x<ctrl-s>")
        assert (held.read(), NOTE.read_text()) == ("old", "xold")


@pytest.mark.parametrize("own_reader", [False, True])
def test_a_folders_default_acl_gives_nobody_new_access(edit, own_reader):
    def acl(name):
        return subprocess.check_output(["getfacl", "--omit-header", name])

    NOTE.write_text("a")
    NOTE.chmod(0o640)
    if not shutil.which("setfacl") or subprocess.call(["setfacl", "-dm", "u:12345:rw", "."]):
        pytest.skip("needs setfacl, and a file system with ACLs")
    if own_reader:
        subprocess.check_call(["setfacl", "-m", "u:54321:r", NOTE])
    before = acl(NOTE)
    edit().press("x<ctrl-s><ctrl-o>copy<enter>")
    assert (NOTE.read_text(), acl(NOTE)) == ("xa", before)
    assert Path("copy").stat().st_mode & 0o77 == 0  # with an ACL, those bits limit its entries


def test_where_acls_cannot_be_copied_the_file_is_written_in_place(edit, monkeypatch):
    editor, inode = edit("a"), NOTE.stat().st_ino
    monkeypatch.delattr(os, "listxattr", raising=False)
    editor.press("x<ctrl-s>")
    assert (NOTE.read_text(), NOTE.stat().st_ino, list(Path().glob(".*"))) == ("xa", inode, [])


@pytest.mark.parametrize("content", [b"", b"a", b"some words", GERMAN.encode("cp1252")])
@pytest.mark.parametrize("nuls", ["\0", "a\0b", "\0\0\0x"])
def test_a_file_with_a_pasted_nul_opens_again(edit, content, nuls):
    text = edit(content).press(f"<end>{pasted(nuls)}<ctrl-s><home>").text
    assert edit().text == text


def test_cr_alone_ends_lines(edit):
    editor = edit(b"one\rtwo\r")
    assert editor.lines[:2] == ["one", "two"]
    editor.press("<end><enter>x<ctrl-s>")
    assert NOTE.read_bytes() == b"one\rx\rtwo\r"
