import json
import shutil
from pathlib import Path

import pytest
from drafting import orphan, texts_in
from program import output, refusal

from foretype.tui.editor.storage.drafts import orphans

pytestmark = pytest.mark.usefixtures("at_home")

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


@pytest.mark.parametrize("typed", ["ring the bank", "note to self", "do it"])
def test_typing_past_another_files_draft_loses_no_letter(edit, typed):
    orphan("Dear Ann", "letter.txt")
    edit().press(f"{typed}<ctrl-d>")
    assert (NOTE.read_text(), [draft.read() for draft in orphans()]) == (typed, ["Dear Ann"])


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
