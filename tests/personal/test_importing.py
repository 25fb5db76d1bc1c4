import os
import re
import shutil

import pytest
from program import output, refusal, run

from foretype.engine.corpus import blocks
from foretype.engine.personal.importing.files import learn_files
from foretype.engine.personal.importing.survey import ImportRules
from foretype.engine.progress import Progress
from foretype.engine.writing.settings import settings_file


def test_notes_are_learnt_once_each_in_its_language(profile, stored, tmp_path):
    (tmp_path / "notes.md").write_text(
        "We are meeting in the garden tomorrow.\n\n```\nimport giraffe\n```\n\n"
        "Wir treffen uns morgen früh im Garten.\n"
    )
    assert "1 new sentence (de)" in output("learn", tmp_path)
    assert "Nothing new" in output("learn", tmp_path / "notes.md")
    assert profile.words("en")["garden"] == profile.words("de")["Garten"] == 1
    assert "Garten" not in profile.words("en")
    assert "giraffe" not in stored()


def test_bad_input_is_refused_before_anything_is_learnt(profile, tmp_path):
    (tmp_path / "good.txt").write_text("Hello there.")
    (tmp_path / "page.txt").write_text("<!DOCTYPE html><p>Hello</p>")
    assert "missing.txt" in refusal("learn", tmp_path / "good.txt", tmp_path / "missing.txt")
    assert "HTML" in refusal("learn", tmp_path / "good.txt", tmp_path / "page.txt")
    assert "'english'" in refusal("learn", tmp_path / "good.txt", "--lang", "english")
    assert not profile.path.exists()


@pytest.mark.parametrize("encoding, newline", [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_git_log_is_not_taken_for_the_writers_notes(stored, tmp_path, encoding, newline):
    log = f"commit {'4e' * 20} (HEAD -> main)\nAuthor: A <a@example.org>\n\nMend the purple gate\n"
    (tmp_path / "log.txt").write_text(log, encoding, newline=newline)
    (tmp_path / "note.txt").write_text("commit the changes to the garden\n")
    assert "--author" in refusal("learn", tmp_path / "log.txt")
    output("learn", tmp_path)
    assert "garden" in stored() and "purple" not in stored()


@pytest.mark.parametrize(
    "label",
    ["WLAN-Passwort: ", "Das Masterpasswort lautet:\n\n", "db_password = ", "api_key:\n"],
)
def test_a_label_keeps_its_secret_out_in_any_language(stored, tmp_path, label):
    (tmp_path / "note.txt").write_text(f"Hier ist es.\n{label}the purple monkey is here\n")
    output("learn", tmp_path)
    assert stored() >= {"hier"}
    assert stored().isdisjoint({"purple", "monkey"})


def test_paths_that_are_always_private_are_not_imported(stored, tmp_path):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text('always_private = ["*/diary.txt"]')
    (tmp_path / "diary.txt").write_text("Hidden giraffe.")
    (tmp_path / "note.txt").write_text("Come early.")
    assert "skipped 1 private file" in run("learn", tmp_path).stderr
    assert stored() == {"come", "early"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.eml", "To: you\n\nThe café isn’t open.".encode("cp1252")),
        ("a.eml", "Content-Type: text/plain; charset=us-ascii\n\nThe café isn’t open.".encode()),
        ("a.eml", b"Content-Type: text/plain; charset=ISO-8859-1\n\nThe caf\xe9 isn\x92t open."),
        ("a.eml", "To: you\n\nThe café isn't open.\nOn 4 May, Bob wrote:\n\nGiraffe.".encode()),
        ("17", "X-Mailer: Zebra\nMessage-ID: <1@a>\n\nThe café isn't open.\n-- \nLion".encode()),
        ("a.md", "~~~\ngiraffe\n~~~\n  ```\n  lion\n  ```\n~~~~~\nThe café isn't open.".encode()),
    ],
)
def test_only_the_prose_is_learnt_however_it_is_packed(stored, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    output("learn", tmp_path / name, "--lang", "en")
    assert stored() == {"the", "café", "isn't", "open"}


RUSSIAN = "Вчера мы долго гуляли в парке. Погода была хорошая, и дети играли у реки.\n"
FRENCH = "Le cœur de ma sœur coûte 5 €. Nous mangeons des œufs à la crème.\n"


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        *((RUSSIAN, RUSSIAN.encode(name)) for name in ("koi8-r", "cp1251", "utf-16-le")),
        (FRENCH, FRENCH.encode("iso8859-15")),
        (FRENCH, FRENCH.replace("mang", "\x1b[1;31mmang\x1b[0m").encode()),
    ],
    ids=range(5),
)
def test_notes_in_another_encoding_or_in_colour_give_their_words(stored, tmp_path, text, saved):
    (tmp_path / "note.txt").write_bytes(saved)
    output("learn", tmp_path, "--lang", "en")
    assert stored() == set(re.findall(r"[^\W\d]+", text.lower()))


@pytest.mark.parametrize(
    ("text", "name"),
    [(r"{\rtf1\ansi Gr\'fc\'dfe}", "RTF"), ('{"text": "a"}\n{"text": "b"}\n', "JSON lines")],
)
def test_a_format_that_is_not_prose_is_named(profile, tmp_path, text, name):
    (tmp_path / "note.txt").write_text(text)
    assert f"this is {name}," in refusal("learn", tmp_path / "note.txt")
    assert not profile.path.exists()


def test_an_owner_only_file_is_read_only_if_it_is_named(stored, tmp_path):
    (tmp_path / "note.txt").write_text("Come early.")
    (diary := tmp_path / "diary.txt").write_text("Hidden giraffe.")
    diary.chmod(0o600)
    assert "skipped 1 private file" in run("learn", tmp_path).stderr
    assert stored() == {"come", "early"}
    output("learn", tmp_path, diary)
    assert "giraffe" in stored()


def test_a_fence_or_a_label_holds_across_the_blocks_of_a_file(
    profile, stored, tmp_path, monkeypatch
):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 100)
    text = "Come early.\n\n```\n" + "giraffe\n\n" * 300 + "```\nPasswords:\n" + "- lion\n\n" * 40
    (tmp_path / "a.md").write_text(text + "We leave late.")
    learn_files(profile, [tmp_path], "en", ImportRules(), Progress())
    assert profile.words("en")["early"] == profile.words("en")["late"] == 1
    assert stored() == {"come", "early", "passwords", "we", "leave", "late"}


def test_a_name_under_a_closing_stays_in_its_language(profile, tmp_path):
    (tmp_path / "a.txt").write_text("Wir treffen uns morgen.\n\nViele Grüße\n\nTom\n")
    output("learn", tmp_path)
    assert profile.successors("de", ("grüße", "<line>")) == [("Tom", 1)]


@pytest.mark.skipif(os.geteuid() == 0 and not shutil.which("setpriv"), reason="root needs setpriv")
def test_a_file_that_may_not_be_looked_at_is_not_taken_for_none(stored, tmp_path):
    (tmp_path / "note.txt").write_text("Come early.")
    (hidden := tmp_path / "shut/a.txt").parent.mkdir()
    hidden.write_text("Giraffe")
    hidden.parent.chmod(0o400)  # its names can be listed, and no more
    assert "1 file without the right to read" in run("learn", tmp_path, unprivileged=True).stderr
    assert stored() == {"come", "early"}
    for command in (("train", tmp_path, "--lang", "xx"), ("allow", hidden)):
        assert refusal(*command, unprivileged=True).endswith(f"{hidden}: Permission denied")
