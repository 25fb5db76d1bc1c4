from pathlib import Path

import pytest
from program import output, refusal

from foretype.engine.writing.settings import load_settings, settings_file

WHOLE = "Regards to all of you,\nTom "
SHORTCUTS = """# mine
[shortcuts]
mfg = "Mit freundlichen Grüßen\\nTom"
";sig" = "Tom"
addr1 = "Mill Lane"
he = "hello there"
"""


@pytest.mark.parametrize("slowly", [True, False])
@pytest.mark.parametrize(
    ("content", "keys", "text"),
    [
        ("", "Reg<tab>", "Regards |"),
        ("", "Reg<right>", f"{WHOLE}|"),
        ("", "Regards<right>", f"{WHOLE}|"),
        ("", "Reg<f9>", f"{WHOLE}|"),
        ("", "hel<f9>", "help |"),
        ("", "Reg<right><ctrl-z>", "Reg|"),
        ("", "Reg<escape><right>", "Reg|"),
        ("", "Reg<shift-right>", "Reg|"),
        ("\nnext", "hel<right>", "hel\n|next"),
        ("Reg\nReg\nx", "<right>" * 8, "Reg\nReg\n|x"),
        ("", "Regx<backspace><right>", "Reg|"),
        (" more", "Reg<right>", "Reg |more"),
        ("\r\n", "Reg<right>", "Regards to all of you,\r\nTom |\r\n"),
    ],
)
def test_phrases(edit, content, keys, text, slowly):
    assert edit(content).press(keys, slowly).text == text


def test_a_phrase_shows_quietly_and_goes_on_beneath_a_full_row(edit):
    editor = edit().press("Reg")
    assert (editor.lines[0], editor.in_style("phrase")) == (
        "Regards to all of you,⏎Tom",
        " to all of you,⏎Tom",
    )
    assert edit(columns=20).press("Reg").lines[:2] == ["Regards to all of", "you,⏎Tom"]


def test_phrases_can_be_turned_off(edit, configure):
    configure("phrases = false")
    assert edit().press("Reg<right>").text == "Reg|"


@pytest.mark.parametrize("slowly", [True, False])
@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("mfg<tab>", "Mit freundlichen Grüßen\nTom |"),
        ("mfg<tab><ctrl-z>", "mfg|"),
        ("mfg ", "mfg |"),
        ("amfg<tab>", "amfg\t|"),
        ("(addr1<tab>)", "(Mill Lane)|"),
        (";sig<tab>", "Tom |"),
        ("goo<tab>;sig<tab>", "good Tom |"),
        ("he<f2>", "help |"),
        ("hel<tab>", "help |"),
    ],
)
def test_shortcuts(edit, configure, keys, text, slowly):
    configure(SHORTCUTS)
    assert edit().press(keys, slowly).text == text


def test_a_shortcuts_text_is_never_learnt(start, configure):
    configure(SHORTCUTS)
    terminal = start("note.txt")
    terminal.wait_for("F3")
    terminal.press("Come to addr1<tab>today.<ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert Path("note.txt").read_text() == "Come to Mill Lane today."
    words = output("words", "--all")
    assert "today" in words and "Lane" not in words


def test_the_editor_makes_a_shortcut_from_the_selection(edit, configure):
    configure(SHORTCUTS)
    editor = edit("Yours,\r\nTom").press("<ctrl-a>\x1bsyt<enter> yt<tab>")
    assert editor.text == "Yours,\r\nTom Yours,\r\nTom |"
    assert load_settings().shortcuts["yt"] == "Yours,\nTom"
    assert settings_file().read_text().startswith(SHORTCUTS)


def test_the_command_adds_lists_and_removes_shortcuts():
    output("shortcuts", ";sig", "-", stdin="Yours,\r\nTom\n")
    output("shortcuts", "a.b", 'say "[red]"')
    assert output("shortcuts") == ';sig\tYours,␊Tom\na.b\tsay "[red]"\n'
    assert output("suggest", "-k", "1", "Bye ;sig") == "Yours,␊Tom\t1.000\n"
    output("shortcuts", "--remove", ";sig")
    assert list(load_settings().shortcuts) == ["a.b"]
    assert "no shortcut" in refusal("shortcuts", "--remove", ";sig")
    assert "without spaces" in refusal("shortcuts", "two words", "text")
