"""Properties of the editing rules that need no editor."""

from hypothesis import given
from hypothesis import strategies as st
from terminal import KEYS, pasted

from foretype.engine.writing.buffer import Buffer, count_words
from foretype.engine.writing.kinds.plain import Plain
from foretype.engine.writing.origins import Origin
from foretype.engine.writing.reflow import reflow
from foretype.tui.editor.keyboard import KeyParser
from foretype.tui.editor.text.columns import width_of
from foretype.tui.editor.text.rows import Rows

pieces = ["a", "word", "longerword", " ", " ", " ", "\n", "\r\n", "\t", "日本", "e\u0301", "\x1b"]
texts = st.lists(st.sampled_from(pieces), max_size=60).map("".join)


@given(texts, st.integers(10, 30))
def test_rows_fit_and_hold_the_whole_text(text, width):
    rows = list(Rows(Buffer(text), width).downwards(0))
    assert "".join(text[row.start : row.following] for row in rows) == text
    for row in rows:
        shown = text[row.start : row.end]
        assert width_of(shown.removesuffix(" ").removesuffix("\t")) <= width
        if row.wraps and text[row.end - 1 : row.end + 1].isascii() and " " in shown:
            assert shown[-1] in " \t", "a word is split"


@given(texts, st.lists(st.tuples(st.integers(0, 200), st.integers(0, 12), texts), max_size=5))
def test_remembered_rows_follow_edits(text, edits):
    buffer = Buffer(text.replace("\n", " "))
    rows = Rows(buffer, 12)
    for start, length, new in edits:
        rows.at(len(buffer.text))
        start = min(start, len(buffer.text))
        buffer.replace(start, start + length, new[:5])
        for fresh in Rows(Buffer(buffer.text), 12).downwards(0):
            assert rows.at(fresh.start) == fresh


@given(st.lists(st.sampled_from(["a", "word", "x" * 30, "日本", "-", "#1", "b\n> c"]), max_size=40))
def test_reflow_keeps_the_words_and_settles(words):
    buffer = Buffer(text := "> a " + " ".join(words))
    buffer.rewrite(reflow(buffer, Plain(text)), Origin.TYPED)
    assert buffer.text.replace(">", "").split() == text.replace(">", "").split()
    assert all(line.startswith("> ") for line in buffer.text.splitlines())
    assert reflow(buffer, Plain(text)) == []


def test_a_word_across_two_pieces_counts_once():
    assert count_words("abcdef " * 30_000) == 30_000


@given(
    st.lists(st.sampled_from([KEYS[key] for key in KEYS if key != "escape"])),
    texts,
    st.integers(1, 9),
)
def test_keys_are_the_same_however_the_input_is_cut(sequences, text, size):
    stream = "x".join([*sequences, pasted(text), "\x1b[1;9z"])
    parser = KeyParser()
    keys = [
        key for at in range(0, len(stream), size) for key in parser.feed(stream[at : at + size])
    ]
    assert keys == KeyParser().feed(stream)
    assert keys[-2:] == [(text, True), ("x", False)]
