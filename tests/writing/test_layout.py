"""Properties of the parts of a text, and of wrapping it."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foretype.engine.writing.desk import Desk
from foretype.engine.writing.kinds.choosing import kind_of
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing

LINES = [
    "```\n",
    "text\n",
    "\n",
    "> quote\n",
    "-- \n",
    "# x\n",
    "To: a\n",
    "`a` ",
    "y" * 1500 + "\n",
]
texts = st.lists(st.sampled_from(LINES), max_size=20).map("".join)
WORDS = ["a", "word", "longerword", "x" * 30, "日本", "-", "#1", "1.", "end."]
paragraphs = st.lists(st.sampled_from(WORDS), min_size=10, max_size=40).map(" ".join)


@pytest.mark.parametrize("name", ["a.md", "a.eml", "COMMIT_EDITMSG"])
@settings(max_examples=30)
@given(texts, st.lists(st.tuples(st.integers(0, 9000), st.integers(0, 9), texts), max_size=4))
def test_remembered_parts_follow_edits(name, opened, edits):
    make = kind_of(Path(name))
    text, kind = opened, make(opened)
    for position, length, new in edits:
        start = min(position, len(text))
        kind.role_at(text, start)
        text = text[:start] + new + text[start + length :]
        parts = list(kind.parts(text, 0, len(text)))
        assert parts == list(make(opened).parts(text, 0, len(text)))
        assert "".join(text[a:b] for a, b, _ in parts) == text


@settings(max_examples=40)
@given(
    paragraphs, paragraphs, st.sampled_from(["", "- "]), st.sampled_from(["\n", "\r\n"]), st.data()
)
def test_wrapping_changes_only_the_gaps(first, second, bullet, newline, data):
    """Whatever is typed into the middle and deleted again, and however that is undone."""
    opened = f"Subject{newline}{newline}"
    wrapped, unwrapped = (
        Writing(Desk(Settings(wrap=wrap)), opened, path=Path("COMMIT_EDITMSG"))
        for wrap in (True, False)
    )
    back, deleted = data.draw(st.integers(0, 9)), data.draw(st.integers(0, 30))
    for writing in (wrapped, unwrapped):
        buffer = writing.buffer
        writing.move(len(opened))
        for key in f"{bullet}So {first}":
            writing.type(key)
        words = buffer.text.split()
        position = len(buffer.text)
        for word in reversed(words[len(words) - back :]):
            position = buffer.text.rindex(word, 0, position)
        writing.move(len(buffer.text[:position].rstrip()))
        for key in f" {second}":
            writing.type(key)
        for _ in range(min(deleted, len(second))):
            writing.backspace()
    text = wrapped.buffer.text
    assert text.split() == unwrapped.buffer.text.split()
    for line in text.splitlines()[3:]:
        assert not line.startswith(("#", "- ")) and line.startswith("  " * bool(bullet))
    assert all(
        len(line.rstrip()) <= 72 or "#" in line or "1." in line or "-" in line
        for line in text.splitlines()
    )
    while wrapped.undo():
        pass
    assert wrapped.buffer.text == opened
    while wrapped.redo():
        pass
    assert wrapped.buffer.text == text
