from pathlib import Path

import pytest
from terminal import pasted


@pytest.mark.parametrize(
    ("content", "keys", "learnt"),
    [
        ("", "Very goo<tab>work.<ctrl-s>", ["Very good work."]),
        ("", "Not saved.<ctrl-q><ctrl-q><ctrl-y>", []),
        ("Only opened.", "<ctrl-s>", []),
        ("Opened. ", "<end>Typed. " + pasted("Pasted.") + " More.<ctrl-s>", ["Typed. More."]),
        ("a recive b", "<right>" * 5 + "e<ctrl-s>", []),
        ("", "I recieve<ctrl-w>receive<ctrl-s>", ["I receive"]),
        ("", "Quorbel is<ctrl-s><ctrl-s> big<ctrl-s>", ["Quorbel is", "big"]),
        ("", "one<enter>two<f7><ctrl-s>", ["one two"]),
        ("secret", "<ctrl-k><ctrl-z><ctrl-s>", []),
        ("", "mine<ctrl-w><ctrl-z><ctrl-s>", ["mine"]),
        ("", "secret<f6><ctrl-s><f6><ctrl-s>", []),
        ("", "<f6>hidden <f6>public<ctrl-s>", ["public"]),
        ("Password: ", "<end>purple monkey<enter>Next.<ctrl-s>", ["Next."]),
        ("**WLAN-Passwort:**\n", "<down>purple monkey<ctrl-s>", []),
        ("", "Your PIN is <ctrl-s>purple<ctrl-s>", ["Your PIN is"]),
        ("It will pass. ", "<end>Good.<ctrl-s>", ["Good."]),
        ("```\nold\n```", "<down><end> code<ctrl-s>", []),
        ("", "Mine.<enter>```<enter>code<ctrl-s><enter>more<ctrl-s>", ["Mine."]),
        ("", "Mine.<enter>-----BEGIN KEY-----<enter>one<ctrl-s><enter>two<ctrl-s>", ["Mine."]),
        ("To: ", "<end>Ann Quorbel<ctrl-s>", []),
        ("", "> Theirs.<enter><enter>Mine.<enter>```<enter>code<ctrl-s>", ["Mine."]),
    ],
)
def test_only_typed_and_saved_text_is_learnt(edit, profile, content, keys, learnt):
    edit(content).press(keys)
    assert [text for _, text in profile.learnt] == learnt


def test_each_paragraph_is_learnt_in_its_language(edit, profile):
    edit().press("Best regards<enter><enter><ctrl-l>Viele Grüße<ctrl-s>")
    assert profile.learnt == [("en", "Best regards"), ("de", "Viele Grüße")]


def test_what_a_locked_store_missed_is_learnt_at_the_next_save(edit, profile):
    profile.trouble = "locked"
    editor = edit().press("One.<ctrl-s>")
    assert "not learning" in editor
    profile.trouble = None
    assert "not learning" not in editor.press(" Two.<ctrl-s>")
    assert profile.learnt == [("en", "One."), ("en", "Two.")]


def test_what_a_locked_store_missed_is_tried_again_on_quitting(edit, profile):
    profile.trouble = "locked"
    editor = edit().press("One.<ctrl-s>")
    profile.trouble = None
    assert (editor.editor.writing.desk.close(), profile.learnt) == (None, [("en", "One.")])


@pytest.mark.parametrize(
    ("name", "mode", "setting", "private"),
    [
        ("note.txt", 0o644, "", False),
        ("note.txt", 0o600, "", True),
        ("COMMIT_EDITMSG", 0o600, "", False),
        ("neomutt-host-1000-42-1234567", 0o600, "", False),
        ("aerc-compose-1.eml", 0o600, "", False),
        ("note.txt", 0o600, 'never_private = ["*.txt"]', False),
        ("note.txt", 0o644, 'always_private = ["FOLDER/"]', True),
        ("note.txt", 0o644, 'always_private = ["FOLDER/note"]', False),
        ("note.txt", 0o644, 'always_private = ["FOLDER"]\nnever_private = ["*"]', True),
    ],
)
def test_which_files_open_in_private(edit, profile, configure, name, mode, setting, private):
    configure(setting.replace("FOLDER", str(Path.cwd())))
    Path(name).touch()
    Path(name).chmod(mode)
    editor = edit(name=name).press("words<ctrl-s>")
    assert ("private" in editor.lines[-1], not profile.learnt) == (private, private)


def test_saving_to_a_private_path_learns_nothing(edit, profile, configure):
    configure('always_private = ["*/diary"]')
    assert "private" in edit().press("words<ctrl-o>diary<enter>")
    assert not profile.learnt


@pytest.mark.parametrize("listed", ["link", "link/*.txt", "diary [old]"])
def test_a_private_folder_is_known_by_any_of_its_names(edit, configure, listed):
    Path("diary [old]").mkdir()
    Path("link").symlink_to("diary [old]")
    configure(f'always_private = ["{Path.cwd() / listed}"]')
    assert "private" in edit(name="diary [old]/today.txt")


def test_a_private_text_makes_an_owner_only_file(edit):
    edit(private=True).press("words<ctrl-s><ctrl-o>copy<enter>")
    assert [Path(name).stat().st_mode & 0o777 for name in ("note.txt", "copy")] == [0o600, 0o600]
