import re
from pathlib import Path

import pytest

from foretype.engine.analysis.typist import Typist
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import load_settings
from foretype.engine.writing.writing import Writing
from foretype.tui.editor.actions import ACTIONS

GUIDE = (Path(__file__).parents[2] / "docs/fewer-keys.md").read_text("utf-8")
SET_UP = GUIDE.partition("```toml\n")[2].partition("```")[0]


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("yes,i do.and you?", "Yes, I do. And you? |"),
        ("yes, i'm here. and", "Yes, I'm here. And|"),
        ('she said "no."then', 'She said "no." Then|'),
        ("what?!no", "What?! No|"),
        ("so hel<tab>.now", "So help. Now|"),
        ("ask dr.who", "Ask dr. who|"),
        ("at 10:30 or 3.5, e.g. (i) i.e. so", "At 10:30 or 3.5, e.g. (i) i.e. so|"),
        (
            "see https://example.org/a.b or me@example.org",
            "See https://example.org/a.b or me@example.org|",
        ),
        ("one.<enter>- two", "One.\n- Two|"),
        ("a `b.c` d", "A `b.c` d|"),
        # Backspace takes back each.
        ("i<backspace>Phone", "iPhone|"),
        ("see example.<backspace>org", "See example.org|"),
        ("for i <backspace>in", "For i in|"),
        ("for i,<backspace><backspace>j", "For i,j|"),
        ("ab<backspace><backspace>", "|"),
    ],
)
def test_the_aids(edit, configure, keys, text):
    configure("aids = true")
    assert edit(name="note.md").press(keys, slowly=False).text == text


def test_the_aids_follow_the_language(edit, configure):
    configure('aids = true\nlanguage = "de"')
    keys = "hallo Anna,<enter><enter>danke.ein i am 3. des Monats"
    assert edit().press(keys).text == "Hallo Anna,\n\ndanke. Ein i am 3. des Monats|"


def test_the_aids_leave_code_alone(edit, configure):
    configure("aids = true")
    assert edit(name="a.csv").press("a,i,b").text == "a,i,b|"


def test_five_suggestions_keep_their_places_and_have_a_key_each(edit, configure):
    configure(SET_UP)
    editor = edit().press("so ")
    assert editor.lines[0] == "So"
    assert (
        editor.lines[-2]
        == "Tab the".ljust(16)
        + "".join(
            entry.ljust(16) for entry in ("F2 to", "F3 and", "F4 help", "F5 helpful")
        ).rstrip()
    )
    assert editor.press("<f5>hel").lines[-2].index("F2") == 16
    assert editor.press("<tab>Reg").lines[-3].startswith("Right Regards to all")
    assert editor.text == "So helpful help Reg|"


def test_the_set_up_loses_no_action(edit, configure):
    with_keys = {action.name for action in ACTIONS if action.keys}
    configure(SET_UP)
    editor = edit()
    assert {name for name in with_keys if editor.editor.keymap.labels(name)} == with_keys
    for action in ACTIONS:
        editor.press(f"<f1><down>{action.title.lower()}", slowly=False)
        assert action in editor.editor.dialog.actions[:4]
        editor.press("<escape>", slowly=False)
    assert "suggestions off" in editor.press("<f1><down>sug<enter>")


MAIL = (
    "Dear Tom, thanks for your help. I think we should meet on Friday, if that works for you. "
    "Please let me know if you have any questions. Best regards, Ann"
)


class Recording(Writing):
    """Notes the keys that the simulated typist stands for."""

    pressed = ""

    def type(self, key):
        self.pressed += key
        super().type(key)

    def backspace(self):
        self.pressed += "<backspace>"
        super().backspace()

    def accept(self, slot):
        self.pressed += f"<f{slot + 1}>" if slot else "<tab>"
        return super().accept(slot)

    def accept_phrase(self):
        self.pressed += "<f9>"
        return super().accept_phrase()


def test_the_keys_that_evaluate_counts_write_that_mail_in_a_terminal(start, configure):
    configure(SET_UP)
    typist, writing = Typist(), Recording(Desk(load_settings()), model="en")
    typist.type(MAIL, writing)
    assert typist.keys == len(re.findall(r"<\w+>|.", writing.pressed)) < len(MAIL) / 2
    terminal = start("--lang", "en", "mail.txt")
    terminal.wait_for("F5")
    terminal.press(writing.pressed + "<f8>")
    assert terminal.wait_for_exit() == 0
    assert Path("mail.txt").read_text() == MAIL
