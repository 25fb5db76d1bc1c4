"""Which of the changes that another editor reports count as typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine.writing.buffer import Change
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.mirror import Mirror
from foretype.engine.writing.origins import Origin
from foretype.engine.writing.settings import Settings


def keys(start, text):
    return [(index, index, key) for index, key in enumerate(text, start)]


def report(mirror, changes):
    for change in changes:
        mirror.change(Change(*change))


def as_learnt(mirror):
    """The text at saving, with a dot for each letter that is not the writer's."""
    found, buffer = [], mirror.buffer
    mirror.writing.learn = lambda: found.extend(zip(buffer.text, buffer.origins, strict=True))
    mirror.saved()
    return "".join(c if origin == Origin.TYPED else "·" for c, origin in found)


TYPED = keys(0, "one three")


@pytest.mark.parametrize(
    ("text", "changes", "expected"),
    [
        ("old ", keys(4, "new"), "····new"),
        ("", [(0, 0, "We"), (2, 2, " are"), (6, 6, "\n        ")], "We are\n        "),
        ("", [*keys(0, "a "), (2, 2, "hunter2"), *keys(9, " b")], "a ······· b"),
        ("a b c d", [(6, 7, "x"), (4, 5, "y"), (0, 1, "z")], "·······"),  # a formatter
        ("", [*keys(0, "ax"), (1, 2, ""), (1, 1, "b")], "ab"),  # Backspace
        ("", [*keys(0, "tha end"), (2, 3, "e")], "the end"),  # a later correction
        ("", [(0, n, "whole"[: n + 1]) for n in range(5)], "whole"),  # the text for each key
        ("", [*TYPED, (3, 4, "\n"), (9, 9, "s")], "one\nthrees"),  # wrapping
        ("", [*TYPED, (3, 9, "\nthrees"), (10, 10, "!")], "one\nthrees!"),
        ("", [*TYPED, (0, 9, "pasted\none\n  three")], "·······one\n  three"),
        ("", [*TYPED, (0, 9, ""), (0, 0, "one three")], "one three"),  # undo, redo
        ("", [*TYPED, (0, 0, "three "), (9, 15, "")], "three one"),  # moving
        ("", [*TYPED, (0, 9, "quite another text")], "·" * 18),
    ],
)
def test_what_counts_as_typed(text, changes, expected):
    mirror = Mirror(Desk(), text)
    report(mirror, changes)
    assert as_learnt(mirror) == expected


def test_a_key_counts_although_it_is_reported_after_the_same_letter():
    mirror = Mirror(Desk(), "third")
    report(mirror, [(1, 1, "t"), *keys(1, "he ")])
    assert mirror.buffer.text == "the third" and as_learnt(mirror).startswith("the ")


def test_an_accepted_word_is_the_writers_and_a_shortcuts_text_is_not():
    mirror = Mirror(Desk(Settings(shortcuts={"sig": "Pat Doe"})), "I will recie")
    report(mirror, [next(c for c in mirror.choices(12) if c.new == "receive"), *keys(14, " sig")])
    report(mirror, mirror.choices(18)[:1])
    assert as_learnt(mirror) == "·······receive ·······"


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 9), st.booleans()), max_size=25))
def test_no_pasted_word_is_ever_typed(steps):
    mirror, expected = Mirror(Desk(), "OPENED TEXT"), "OPENED TEXT"
    for start, length, is_paste in steps:
        start = min(start, len(expected))
        end = start if is_paste else min(start + length, len(expected))
        new = " PASTED " if is_paste else "k "[length % 2]
        mirror.change(Change(start, end, new))
        expected = expected[:start] + new + expected[end:]
    assert mirror.buffer.text == expected
    assert not any(map(str.isupper, as_learnt(mirror)))


@given(st.lists(st.lists(st.sampled_from(["a", "bbbbbb", " ", "\r", "\n"])).map("".join)))
def test_the_text_is_the_editors_after_each_reload(texts):
    mirror = Mirror(Desk(), "")
    for text in texts:
        mirror.change(Change(0, len(mirror.buffer.text), text))
        assert mirror.buffer.text == text
