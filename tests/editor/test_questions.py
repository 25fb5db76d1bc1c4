"""Prose is never an answer."""

import random
from pathlib import Path

import pytest
from drafting import orphan
from terminal import pasted

from foretype.tui.editor.storage.drafts import orphans

pytestmark = pytest.mark.usefixtures("at_home")

NOTE = Path("note.txt")
WORDS = "yes no not now and ring refactor do delete see you y n r d a Y N q 1 2 ja nein für"
OLD = "Grüße, „Fuß“ und schöne Tage für alle: the "

# The keys that lead to each question, and what it says.
QUESTIONS = {
    "": "Unsaved text of",
    "<ctrl-o>": "Dear diary",
    "<ctrl-x>": "Delete the unsaved",
    "<right><right>": "Unsaved text of",
    "<escape>x<ctrl-c>": "Save the unsaved changes?",
    "<escape>x<ctrl-q><ctrl-q>": "Discard them",
    "<escape>x<ctrl-s>": "changed on disk",
    "<escape>x<ctrl-d><ctrl-r>": "Lose what",
    "<escape>日<ctrl-s>": "Save as UTF-8?",
    "<escape><ctrl-r>the<enter>a<enter>": "Replace this one?",
    "<escape><f1>": "Accept the first",
}
PROMPTS = {
    "<escape><ctrl-o>": "Save as:",
    "<escape><ctrl-f>": "Find:",
    "<escape><ctrl-r>": "Replace:",
}


def prose(chance):
    def line():
        words = chance.choices(WORDS.split(), k=chance.randint(2, 8))
        return chance.choice(["", " "]) + " ".join(words) + chance.choice(["", ".", ",", "?"])

    return line() + "".join("\n" * chance.randint(1, 2) + line().strip() for _ in range(2))


@pytest.mark.parametrize(("keys", "question"), [*QUESTIONS.items(), *PROMPTS.items()])
def test_prose_answers_nothing_and_loses_no_letter(edit, keys, question):
    chance = random.Random(keys)
    for _ in range(6):
        NOTE.write_bytes(OLD.encode("cp1252"))
        draft = orphan("Dear diary")
        editor = edit()
        NOTE.write_text("changed")
        editor.editor.buffer.move(len(OLD))
        assert question in editor.press(keys, slowly=False)
        before, typed = editor.editor.buffer.text, prose(chance)
        editor.press(typed.replace("\n", "<enter>"), slowly=False)
        cursor = editor.editor.buffer.cursor
        written = editor.editor.buffer.text
        assert written[cursor:] in ("", " ")
        assert (
            written[:cursor].split()
            == (before[: len(before) - len(written[cursor:])] + typed).split()
        )
        assert (editor.status, NOTE.read_text(), list(Path().iterdir())) == (
            None,
            "changed",
            [NOTE],
        )
        assert [found.read() for found in orphans()] == ["Dear diary"]
        draft.delete()


@pytest.mark.parametrize("keys", list(QUESTIONS))
def test_the_other_keys_of_writing_answer_nothing(edit, keys):
    orphan("Dear diary")
    others = ["<tab>", "<f2>", "<f3>", "<backspace>", "<delete>", "<ctrl-w>", pasted("y")]
    for key in others + ["<enter>", "<right><enter>"] * (
        "<right>" not in keys and "f1" not in keys
    ):
        NOTE.write_bytes(OLD.encode("cp1252"))
        editor = edit()
        NOTE.write_text("changed")
        editor.press(keys + key * 3, slowly=False)
        assert (editor.status, NOTE.read_text(), len(orphans())) == (None, "changed", 1)
        assert "diary" not in editor.text


def test_prose_typed_into_both_prompts_of_replace_is_kept(edit):
    assert edit("so").press("<end><ctrl-r>so<enter>we go<enter>on").text == "soso\nwe go\non|"


def test_saving_again_and_again_loses_no_prose(edit):
    editor = edit(name=None).press("One.<ctrl-s> Two.<ctrl-s> Three.<enter><ctrl-s>Four")
    assert editor.text == "One. Two. Three.\nFour|"


@pytest.mark.parametrize(
    "line", ["Tom", "Thanks,", " it costs 3.50", "you can read it on example.org"]
)
def test_a_line_of_prose_names_no_file(edit, line):
    editor = edit(name=None).press(f"a<ctrl-d>{line}<enter>b")
    assert (editor.text, editor.status, list(Path().iterdir())) == (f"a{line}\nb|", None, [])


def test_prose_that_is_noticed_in_a_prompt_can_be_kept(edit):
    editor = edit().press("<ctrl-f>see you on Monday<escape>")
    assert editor.press("<ctrl-t>").text == "see you on Monday|"


@pytest.mark.parametrize(("name", "keys"), [("my note.txt", ""), ("my note", "<ctrl-y>")])
def test_a_files_name_may_have_spaces(edit, name, keys):
    edit(name=None).press(f"text<ctrl-s>{name}<enter>{keys}")
    assert Path(name).read_text() == "text"


def test_enter_repeats_an_answer_that_the_arrows_chose(edit):
    keys = "<ctrl-r>a<enter>b<enter><right><right><enter><enter>"
    assert edit("a a a").press(keys).editor.buffer.text == "b b a"
