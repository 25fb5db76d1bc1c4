import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from terminal import KEYS, pasted

from foretype.tui.editor.actions import ACTIONS
from foretype.tui.editor.screen.canvas import line_width


def test_all_three_suggestions_are_on_the_cursors_row(edit):
    editor = edit().press("Some hel")
    assert editor.lines[:2] == ["Some help  F2 helpful  F3 hello", ""]
    assert editor.cursor == (8, 0)
    assert editor.in_style("highlighted") == "p"
    assert editor.press("<ctrl-n>").in_style("highlighted") == "helpful"


def test_a_rewrite_is_marked(edit):
    assert edit().press("<ctrl-l>ess").lines[0] == "ess →Essen"


def test_near_the_rows_end_the_ghost_is_clipped_and_the_others_go_beneath(edit):
    editor = edit(columns=50).press("x" * 38 + " extra")
    assert editor.lines[0] == "x" * 38 + " extraordina"
    assert editor.lines[1].split() == ["F2", "extraterrestrial", "F3", "extracurricular"]
    assert editor.cursor == (44, 0)


def test_the_others_stay_beneath_for_the_rest_of_the_row(edit):
    editor = edit(columns=50).press("one ext")
    assert "F2" in editor.lines[1]
    assert editor.press(" ").lines[:2] == ["one ext the", "        F2 to  F3 and"]
    assert "F2" in editor.press("<enter>").lines[1]


def test_before_text_all_three_go_beneath_and_nothing_shifts(edit):
    editor = edit("a hel day").press("<ctrl-right><ctrl-right>")
    assert editor.lines[:2] == ["a hel day", "  Tab help  F2 helpful  F3 hello"]


def test_suggestions_show_at_the_end_of_any_line(edit):
    assert edit("hel\nb\nc").press("<end>").lines[:3] == ["help  F2 helpful  F3 hello", "b", "c"]


def test_the_smallest_screen_shows_all_three_by_their_ends(edit):
    editor = edit("\n" * 9 + "ext x", columns=20, rows=5).press("<ctrl-end><left><left>")
    assert editor.lines[2] == "ext x"
    assert editor.lines[3] == "…ily F2 …ial F3 …lar"


def test_rows_break_between_words_and_up_moves_by_row(edit):
    editor = edit("alpha beta gamma delta epsilon zeta eta theta", columns=20).press("<f4><end>")
    assert editor.lines[:3] == ["alpha beta gamma", "delta epsilon zeta", "eta theta"]
    assert editor.press("<up>").cursor == (9, 1)


def test_the_width_setting_narrows_the_text(edit, configure):
    configure("width = 20")
    assert edit("alpha beta gamma delta").press("<f4>").lines[:2] == ["alpha beta gamma", "delta"]


def test_control_characters_and_markup_are_shown_as_text(edit):
    editor = edit("a\x1b[31m[red]\x9b", name="\x1b[2J[b].txt").press("<f4>")
    assert editor.lines[0] == "a␛[31m[red]\ufffd"
    assert "␛[2J[b].txt" in editor


def test_the_status_line(edit):
    editor = edit("one two\n", columns=120).press("<ctrl-end>Tha<tab>")
    assert editor.lines[-1].split("  ")[:5] == [
        " note.txt*",
        "English auto",
        "2:8",
        "3 words",
        "43% keys saved",
    ]
    editor.size = 80, 24
    assert editor.draw().lines[-1].endswith("^S save  ^Q quit  F1 help")
    assert "43%" in editor
    editor.size = 20, 5
    assert editor.draw().lines[-1] == " note.txt*  en auto"


def test_pinning_a_language_and_the_way_back(edit):
    editor = edit().press("<ctrl-l>")
    assert "Deutsch pinned" in editor
    assert editor.lines[0].startswith("die")
    assert "English pinned" in editor.press("<ctrl-l>")
    assert "English auto" in editor.press("<f5>")


def test_a_message_does_not_scroll_the_text(edit):
    editor = edit("a\nb\nc\nd\ne", rows=5).press("<f4><ctrl-end>")
    assert editor.lines[:4] == ["c", "d", "e", ""]
    assert editor.press("<ctrl-s>").lines[:4] == ["c", "d", "e", "Saved note.txt"]


def test_help_shows_every_action_with_its_real_keys(edit, configure):
    configure('[keys]\nundo = "f9"')
    editor = edit().press("<f1>")
    pages = repr(editor) + repr(editor.press("<pagedown>" * 3))
    assert all(action.title in pages for action in ACTIONS)
    assert "F9" in pages
    assert "Ctrl-Z" not in pages
    assert editor.press("<escape>").text == "|"


def test_help_is_a_menu_even_on_the_smallest_screen(edit):
    editor = edit("a\nb", columns=20, rows=5).press("<ctrl-g>" + "<pagedown>" * 20)
    assert editor.in_style("selection").startswith("Text end")
    assert editor.press("<enter>").text == "a\nb|"


def test_guides_in_a_commit_message(edit):
    editor = edit("Fix\n\n" + "x" * 75 + "\n# Please", name="COMMIT_EDITMSG").press("<f4>")
    assert [column for column, mark in enumerate(editor.lines[0]) if mark == "│"] == [50, 72]
    assert editor.lines[1].index("│") == 72
    assert editor.in_style("overlong") == "xxx"
    assert "2 words" in editor.press("<f4>")


HARMLESS = [
    key
    for key in KEYS
    if key not in ("ctrl-s", "ctrl-o", "ctrl-d", "ctrl-q", "ctrl-c", "f1", "ctrl-g")
]
TEXTS = ["ext", "hel", " ", ".", "日本語", "e\u0301", "👩‍👩‍👧", pasted("a\tb\r\n> - c " * 9)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from([f"<{key}>" for key in HARMLESS] + TEXTS * 3), min_size=15, max_size=40
    ),
    st.integers(1, 50),
    st.integers(1, 8),
)
def test_any_keys_on_any_screen_draw_and_can_be_undone(edit, keys, columns, rows):
    editor = edit("one\r\ntwo 三\n", columns=columns, rows=rows)
    for key in keys:
        editor.press(key)
        assert len(editor.lines) == rows
        assert columns < 20 or max(map(line_width, editor.styled)) <= columns + 8
    buffer = editor.editor.buffer
    assert buffer.words == len(buffer.text.split())
    while buffer.undo():
        pass
    assert buffer.text == "one\r\ntwo 三\n"


@pytest.mark.parametrize(
    ("text", "column"), [("日本語 ", 7), ("😀", 2), ("e\u0301", 1), ("a\t", 8)]
)
def test_the_cursor_is_in_the_right_column(edit, text, column):
    assert edit(text).press("<end>").cursor == (column, 0)


@pytest.mark.parametrize("mark", ["#", ";", "//"])
def test_gits_comments_are_known_by_whichever_mark_they_have(edit, mark):
    comments = f"{mark} Bitte geben\n{mark}\n"
    editor = edit(f"\none\ntwo\n{comments}", name="COMMIT_EDITMSG").press("<down><f7>")
    assert editor.text == f"\n|one two\n{comments}"
    assert editor.in_style("comment") == comments.replace("\n", "")
    assert "2 words" in editor


def test_an_invisible_character_takes_one_column(edit):
    editor = edit("a\u200bb hel").press("<end>")
    assert (editor.lines[0][:8], editor.cursor.x) == ("a b help", 7)
