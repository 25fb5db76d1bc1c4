"""The word lists of the language files, against a regular expression for each entry."""

import re

from hypothesis import given
from hypothesis import strategies as st

from foretype.engine.text.language import language
from foretype.engine.text.patterns import Patterns

stems = st.from_regex(r"[abc]{1,4}(-[abc]{1,2})?", fullmatch=True)
entries = st.tuples(
    *(st.sampled_from(["", mark]) for mark in "!*"), stems, st.sampled_from(["", "*"])
)


def fits(entry, word):
    _, any_start, stem, any_end = entry
    pattern = ("" if any_start else r"(?<!\w)") + stem + ("" if any_end else r"(?!\w)")
    return bool(re.search(pattern, word, re.IGNORECASE))


@given(
    st.lists(entries, max_size=6), st.from_regex(r"[abcA]{1,5}([-'][abc]{1,4})?", fullmatch=True)
)
def test_a_word_is_listed_if_an_entry_fits_and_no_exception_does(listed, word):
    fitting = {entry[0] for entry in listed if fits(entry, word)}
    assert (word in Patterns(" ".join(map("".join, listed)))) == (fitting == {""})


def test_a_stem_may_hold_a_hyphen():
    assert "self-harming" in language("en").delicate
    assert "self-help" not in language("en").delicate
