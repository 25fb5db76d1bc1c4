import re
from pathlib import Path

import pytest

from foretype import engine
from foretype.engine.errors import ForetypeError
from foretype.engine.writing.settings import Settings, load_settings, settings_file
from foretype.tui.editor.actions import ACTIONS
from foretype.tui.editor.screen.theme import STYLES, theme

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("toml", "complaint"),
    [
        ("langauge = 'de'", "langauge: no such setting; did you mean language?"),
        ("language = 'xx'", "language: expected one of de, en"),
        ("width = true", "width: expected a number"),
        ("automatic_space = 'no'", "automatic_space: expected true or false"),
        ("always_private = '~/x'", "always_private: expected a list"),
        ("keys = 3", "keys: expected a table"),
        ("version = 2", "version: this foretype reads version 1"),
        ("[keys]\nsafe = 'f5'", "keys.safe: no such setting; did you mean save?"),
        ("[keys]\nsave = 'ctrl-ä'", "keys.save: 'ctrl-ä' is not a key"),
        ("[keys]\nsave = 'ctrl-1'", "keys.save: 'ctrl-1' is not a key"),
        ("[keys]\nsave = 'f9'\nquit = 'F9'", "keys.quit: f9 is already the key for save"),
        ("[colours]\nstatus = 'blurple'", "colours.status: 'blurple' is not a style"),
        ("[colours]\nstatus = '#zzzzzz'", "colours.status: '#zzzzzz' is not a style"),
        ("[colours]\nstatus = 1", "colours.status: 1 is not a style"),
        ("width 3", "not valid TOML"),
    ],
)
def test_a_wrong_setting_names_the_file_and_the_key(edit, configure, toml, complaint):
    configure(toml)
    with pytest.raises(ForetypeError) as error:
        edit()
        theme(load_settings().colours)
    assert str(error.value).startswith(f"{settings_file()}: {complaint}")


def test_the_language_setting(edit, configure):
    configure('language = "de"')
    assert "Deutsch auto" in edit()
    configure('language = "de"\npin_language = true')
    assert "Deutsch pinned" in edit()


def test_the_context_model_can_be_turned_off(edit, configure, monkeypatch):
    asked, load = [], engine.Predictor.load

    def noting(model, **options):
        asked.append(options["context"])
        return load(model, **options)

    monkeypatch.setattr(engine.Predictor, "load", noting)
    edit()
    configure("context_model = false")
    edit()
    assert asked == [True, False]


def test_a_chosen_key_replaces_the_default_and_is_shown(edit, configure):
    configure('[keys]\naccept_second = "§"\nundo = ["f3", "insert"]\nredo = []')
    editor = edit().press("hel")
    assert editor.lines[0] == "help  § helpful  Alt-3 hello"
    assert editor.press("<f2>§").text == "helpful |"
    assert editor.press("<f3><ctrl-y>").text == "hel|"


def test_the_documented_settings_work(edit, configure):
    page = (DOCS / "settings.md").read_text()
    for example in re.findall(r"```toml\n(.*?)```", page, re.DOTALL):
        configure(example)
        edit()
        theme(load_settings().colours)
    assert all(name in page for name in (*Settings._fields, *STYLES))


def test_every_action_is_documented_with_its_keys(edit):
    keymap, page = edit().editor.keymap, (DOCS / "editor.md").read_text()
    for action in ACTIONS:
        (row,) = (line for line in page.splitlines() if f"`{action.name}`" in line and "|" in line)
        assert all(label in row for label in keymap.labels(action.name)), row
