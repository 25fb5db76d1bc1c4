import tracemalloc

import pytest
from terminal import pasted


@pytest.mark.parametrize(
    ("content", "keys", "text"),
    [
        ("it's a, b", "<ctrl-right>", "it's| a, b"),
        ("it's a, b", "<end><ctrl-left><ctrl-left>", "it's a|, b"),
        ("one two  ", "<end><ctrl-w>", "one |"),
        ("one\r\ntwo", "<down><ctrl-w>", "one|two"),
        ("one two", "<ctrl-delete>", "| two"),
        ("one two\nx", "<ctrl-right><ctrl-k><ctrl-k>", "one|x"),
        ("one two", "<end><left><ctrl-u>", "|o"),
        ("a\r\nb", "<end><right><left>x", "ax|\r\nb"),
        ("a\r\nb", "<down><backspace>", "a|b"),
        ("a\r\nb", "<end><enter>", "a\r\n|\r\nb"),
        ("long line\nx\nlong line", "<end><down><down>", "long line\nx\nlong line|"),
        ("ae\u0301👩‍👩‍👧🇩🇪", "<end><backspace><backspace>", "ae\u0301|"),
        ("ae\u0301b", "<end><left><left><delete>", "a|b"),
        ("one two", "<ctrl-shift-right><ctrl-x><end><ctrl-v>", " twoone|"),
        ("one two", "<shift-end><ctrl-c><end><ctrl-v>", "one twoone two|"),
        ("a\nb\nc", "<shift-down>x", "x|b\nc"),
        ("a\nb\nc", "<ctrl-shift-down>", "|a\nb\nc"),
        ("one two", "<ctrl-space><right><right><backspace><right>", "e| two"),
        ("one two", "<ctrl-a>" + pasted("new"), "new|"),
        ("", "hel" + pasted("a\tb\rc\x1b[A"), "hela\tb\nc\x1b[A|"),
        ("", "one two three<ctrl-z><ctrl-z>", "one |"),
        ("", "one two three<ctrl-z><ctrl-z><left><ctrl-y><ctrl-y>", "one two three|"),
        ("", "a hel<tab><ctrl-z>", "a hel|"),
        ("", "a" + pasted("b c\nd") + "<ctrl-z>", "a|"),
        ("one two", "<end><backspace><backspace><ctrl-z>", "one two|"),
        ("", "a<ctrl-z>b<ctrl-y>", "b|"),
        ("a Bc bc", "<ctrl-f>bc<enter>", "a |Bc bc"),
        ("a bc Bc", "<ctrl-f>Bc<enter>", "a bc |Bc"),
        ("a bc bc", "<ctrl-f>bc<down><enter>", "a bc |bc"),
        ("a bc bc", "<ctrl-f>bc<enter><ctrl-f><enter>", "a bc |bc"),
        ("a bc bc", "<ctrl-f>bc<up><enter>", "a bc |bc"),
        ("a.b a*b", "<end><ctrl-f>a*<enter>", "a.b |a*b"),
        ("ab ac", "<ctrl-f>acx<backspace><enter>", "ab |ac"),
        ("a a a", "<right><ctrl-r>a<enter>aa<enter><ctrl-y><ctrl-n><ctrl-y>", "aa| aa a"),
        ("a a a", "<ctrl-r>a<enter>\\1<enter><ctrl-n><ctrl-a>", "a \\1| \\1"),
        ("a a a", "<ctrl-r>a<enter><enter><ctrl-a><ctrl-z>", "a| a a"),
    ],
)
def test_keys(edit, content, keys, text):
    assert edit(content).press(keys).text == text


@pytest.mark.parametrize(
    "sequence",
    ["\x1b[99;7~", "\x1b[<0;3;4M", "\x1b[I", "\x1bOz", "\x1b]11;rgb:0/0/0\x07", "\x02", "\x1b[24~"],
)
def test_unknown_and_unbound_keys_change_nothing(edit, sequence):
    assert edit().press(f"a{sequence}b").text == "ab|"


def test_escape_and_a_letter_sent_as_one_type_the_letter(edit):
    assert edit("one two").press("<escape>d").text == "d|one two"


def test_pages(edit):
    editor = edit("\n".join(map(str, range(100))), rows=13).press("<f4><pagedown><pagedown>")
    assert editor.lines[0] == "20"
    assert editor.press("<pageup>").lines[0] == "10"
    assert editor.cursor == (0, 0)


def test_a_miss_is_reported(edit):
    assert "Not found: x" in edit("a").press("<ctrl-f>x<enter>")
    assert "Not found: x" in edit("a").press("<ctrl-r>x<enter>")


WORDS = "word " * 15 + "end"
FULL = "word " * 13 + "word"


@pytest.mark.parametrize(
    ("content", "reflowed"),
    [
        ("a\nb   c\n\nd\ne", "a b c\n\nd\ne"),
        (WORDS, f"{FULL}\nword end"),
        (f"> {WORDS}\r\n> more\r\nreply", f"> {FULL}\r\n> word end more\r\nreply"),
        (f"- {WORDS}\n- next", f"- {FULL}\n  word end\n- next"),
        ("> 10. a\n>     b\n> > c", "> 10. a b\n> > c"),
        ("a\nb\n# comment\nc", "a b\n# comment\nc"),
        ("a\nb\n-- \nme", "a b\n-- \nme"),
        (f"{FULL} #123 x", "word " * 12 + "word\nword #123 x"),
    ],
)
def test_reflow_is_one_undo_step(edit, content, reflowed):
    editor = edit(content)
    assert editor.press("<f7>").text == "|" + reflowed
    assert editor.press("<ctrl-z>").text == "|" + content


def test_reflow_keeps_the_cursor_in_its_word(edit):
    assert edit("a   b\n  cd").press("<ctrl-end><left><f7>").text == "a b c|d"


def test_keys_in_a_large_text_take_little_memory(edit):
    editor = edit("some words\n" * 100_000).press("x")
    tracemalloc.start()
    editor.press("word " * 200, slowly=False)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 4_000_000


def test_suggestions_work_far_into_a_huge_text(edit):
    editor = edit("some words\n" * 300_000).press("<ctrl-end>hel<tab>", slowly=False)
    assert editor.text.endswith("words\nhelp |")
