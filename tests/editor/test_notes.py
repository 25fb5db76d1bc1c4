from base64 import b64encode

import pytest

ALT_UP, ALT_DOWN, GO_TO, F10 = "\x1b[1;3A", "\x1b[1;3B", "\x1f", "\x1b[21~"
LONG = "word " * 15 + "end"
FULL = "word " * 13 + "word"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("- item<enter>", "- item\n- |"),
        ("9. item<enter>", "9. item\n10. |"),
        ("> text<enter>", "> text\n> |"),
        ("  * [x] done<enter>", "  * [x] done\n  * [ ] |"),
        ("\t\tindented<enter>".replace("\t", "<ctrl-t>"), "\t\tindented\n\t\t|"),
        ("- item<enter><enter>", "- item\n\n|"),
        ("> text<enter><enter>", "> text\n\n|"),
        ("- hel<tab><enter>", "- help\n- |"),
        ("- a<enter><ctrl-z>", "- |"),
        ("- a b<left><left><enter>", "- a\n- |b"),
        ("- a<home><enter>", "\n|- a"),
        ("- a<left><enter>", "- \n- |a"),
        ("  a<enter>// b", "  a\n  // b|"),
        ("-5 degrees<enter>", "-5 degrees\n|"),
        ("```<enter>- a<enter>", "```\n- a\n|"),
        # Whoever types the marks anyway gets them once.
        ("- a<enter>- b<enter>  - c", "- a\n- b\n  - c|"),
        ("1. a<enter>2. b", "1. a\n2. b|"),
        ("> a<enter>> b", "> a\n> b|"),
    ],
)
def test_enter_goes_on_with_a_list_a_quote_or_an_indent(edit, keys, text):
    assert edit(name="note.md").press(keys).text == text


@pytest.mark.parametrize(
    ("name", "content", "keys", "text"),
    [
        ("a.md", "", "- a<enter><tab>", "- a\n  - |"),
        ("a.md", "", "- a<enter><tab><shift-tab>", "- a\n- |"),
        ("a.md", "", "1. a<enter><tab>", "1. a\n   1. |"),
        ("a.md", "- a", "<tab>", "  |- a"),
        ("a.md", "", "- hel<tab>", "- help |"),
        ("a.md", "```\n\n```", "<down>hel<tab>", "```\nhel\t|\n```"),
        ("a.md", "a\n\nb\nc", "<shift-down>" * 3 + "<tab>", "\ta\n\n\tb|\nc"),
        ("a.md", "  a\nb", "<ctrl-a><tab><tab><shift-tab>", "      a\n    b|"),
        ("Makefile", "", "all:<enter><tab>hel<enter>", "all:\n\thel\n\t|"),
        ("a.tsv", "", "hel<tab>", "hel\t|"),
        ("a.py", "", "# hel<tab>", "# hel\t|"),
        ("git-rebase-todo", "", "<tab>", "\t|"),
        ("script", "#!/bin/sh\n", "<down><tab>", "#!/bin/sh\n\t|"),
        ("a.tsv", "", "<f4>hel<tab>", "help |"),
    ],
)
def test_tab_indents_where_no_word_is_wanted(edit, name, content, keys, text):
    assert edit(content, name=name).press(keys).text == text


@pytest.mark.parametrize(
    ("name", "content", "reflowed"),
    [
        ("a.md", "| a | b |\n|---|---|\n| c | d |", None),
        ("a.md", "a | b\n--- | ---\nc | d", None),
        ("a.md", "```\na\nb\n```", None),
        ("a.md", "    a\n    b", None),
        ("a.md", "a  \nb\\\nc\nd", "a  \nb\\\nc d"),
        ("a.txt", "Signed-off-by: A <a@example.org>\nFixes: the bug\nCloses: #1", None),
        ("a.txt", "a\nb\n\nc\nd\n| e |", "a b\n\nc d\n| e |"),
        ("a.txt", f"// {LONG}\n// more", f"// {FULL}\n// word end more"),
        ("a.c", "  // a\n  // b\n  x();\n  y();", "  // a b\n  x();\n  y();"),
        ("a.py", "# a\n# b\nx = 1\ny = 2", "# a b\nx = 1\ny = 2"),
        ("a.yml", "# a\n# b\nx: 1\ny: 2", "# a b\nx: 1\ny: 2"),
        ("COMMIT_EDITMSG", "Subject\na\nb", "Subject\na b"),
    ],
)
def test_reflow_leaves_what_is_no_paragraph(edit, name, content, reflowed):
    assert edit(content, name=name).press("<ctrl-a><f7>").editor.buffer.text == (
        reflowed or content
    )


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("<ctrl-k><ctrl-k><down><ctrl-v>", "b\na\n|c"),
        ("<ctrl-k><down><ctrl-k><ctrl-v>", "\nb|\nc"),
        ("<ctrl-x><ctrl-x><end><enter><ctrl-v>", "c\na\nb\n|"),
        (ALT_DOWN * 3, "b\nc\n|a"),
        ("<ctrl-end>" + ALT_UP, "a\nc|\nb"),
        ("<shift-down><shift-down>" + ALT_DOWN, "c\na\nb|"),
        (ALT_DOWN + "<ctrl-z>", "|a\nb\nc"),
        (GO_TO + "2<enter>", "a\n|b\nc"),
        (GO_TO + "99<enter>", "a\nb\n|c"),
        (GO_TO + "x<enter>", "|a\nb\nc"),
    ],
)
def test_lines_are_cut_moved_and_gone_to(edit, keys, text):
    assert edit("a\nb\nc").press(keys).text == text


def test_a_copy_reaches_the_systems_clipboard(start):
    terminal = start()
    terminal.wait_for("F1 help")
    terminal.press("Grüße<ctrl-a><ctrl-c>")
    sequence = b"\x1b]52;c;" + b64encode("Grüße".encode()) + b"\x07"
    terminal.wait_until(lambda: sequence in terminal.received)


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "👨‍👩‍👧"])
def test_an_emoji_takes_two_columns(start, emoji):
    terminal = start()
    terminal.press(f"<f4>a{emoji}b")
    terminal.wait_for("1:5")
    terminal.wait_until(lambda: terminal.cursor == (4, 0))
    assert terminal.screen.buffer[0][3].data == "b"


@pytest.mark.parametrize(("following", "row"), [("second\nthird\n\nlast", 3), ("more\n" * 30, 22)])
def test_suggestions_cover_no_text(edit, following, row):
    editor = edit(f" end\n{following}").press("hel")
    assert editor.lines[1:3] == following.split()[:2]
    assert editor.lines[row].split() == ["Tab", "help", "F2", "helpful", "F3", "hello"]


def test_slips_are_marked_and_one_key_corrects_the_nearest(start):
    terminal = start()

    def marked():
        row = terminal.screen.buffer[0]
        return "".join(row[x].data for x in range(25) if row[x].underscore)

    terminal.press("I will recieve teh parcel ")
    terminal.wait_until(lambda: marked() == "recieveteh")
    terminal.press(F10)
    terminal.wait_for("I will recieve the parcel")
    terminal.press(F10 + "soon")
    terminal.wait_for("I will receive the parcel soon")
    assert marked() == ""


@pytest.mark.parametrize(
    "typed, corrected",
    [("I will recieve it tomo", "I will receive it tomo"), ("Recieve teh", "Recieve the")],
)
def test_the_word_at_the_cursor_is_corrected_unless_it_is_half_typed(start, typed, corrected):
    terminal = start()
    terminal.press(typed + F10)
    terminal.wait_for(corrected)
