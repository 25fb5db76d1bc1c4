"""A sentence counts each time it is written anew."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foretype.engine import Profile
from foretype.engine.personal.store import segments


def test_a_text_counts_once_even_after_it_has_grown(profile):
    assert [profile.learn("Fix the parser.", "en") for _ in range(3)] == [1, 0, 0]
    assert Profile().learn("Fix the parser. Fix the build.", "en") == 1
    assert profile.words("en")["parser"] == 1


def test_a_sentence_counts_in_each_text_that_has_it(profile):
    for opening in ("Hi Ann.", "Hi Bob.", "Hi Bob. Good news."):
        profile.learn(f"{opening} Ask Quorbel. Ask Quorbel.", "en")
    assert profile.words("en")["Quorbel"] == 3


def test_a_file_counts_once_however_it_changes(profile):
    assert profile.learn("One dog. Two dogs.", "en", source="a") == 2
    assert profile.learn("No dog. Two dogs. Six dogs. One dog.", "en", source="./a") == 2
    assert profile.learn("One dog.", "en", source="b") == 1


def test_each_typing_counts_and_importing_the_file_adds_nothing(profile):
    for _ in range(3):
        assert profile.learn("Ask Quorbel.", "en", typed=[(0, 12)], source="message") == 1
    assert profile.learn("Ask Quorbel.", "en", source="message") == 0
    assert profile.words("en")["Quorbel"] == 3


def test_contexts_reach_across_line_ends(profile):
    profile.learn("Best regards,\nTom\n\nHi Ann,\nThanks", "en")
    assert profile.successors("en", ("best", "regards", ",", "<line>")) == [("Tom", 1)]


@pytest.mark.parametrize(
    ("code", "word", "is_offered"),
    [
        *(("en", slip, False) for slip in ("chekc", "Chekc", "meetng", "peoplle")),
        *(("en", new, True) for new in ("Tanq", "zorb", "NADN")),
        ("de", "Termni", False),
    ],
)
def test_a_near_miss_is_held_back_until_it_is_allowed(profile, code, word, is_offered):
    lead = "" if word == "Chekc" else "So "
    profile.learn(" ".join(f"{lead}{word} {other}." for other in ("so", "in", "an", "was")), code)
    assert (word in profile.words(code)) == is_offered
    profile.allow(word)
    assert profile.words(code)[word] == 4


WORDS = st.sampled_from(["red", "fox", "runs"])
SENTENCES = st.lists(st.lists(WORDS, min_size=1, max_size=6), min_size=1, max_size=4)


@settings(max_examples=20)
@given(st.lists(SENTENCES, min_size=1, max_size=5))
def test_the_counts_are_those_of_the_typed_texts(tmp_path_factory, texts):
    profile = Profile(tmp_path_factory.mktemp("store") / "words")
    texts = [" . ".join(map(" ".join, text)) for text in texts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(segments, "_SMALL", 2)
        for text in texts:
            profile.learn(text, "en", typed=[(0, len(text))])
    expected = Counter(
        (tuple(tokens[at - length : at]), word)
        for tokens in ([".", *text.split()] for text in texts)
        for at, word in enumerate(tokens)
        for length in range(1, min(at, 4) + 1)
        if word != "."
    )
    contexts = {context for context, _ in expected}

    def found():
        return {(c, word): n for c in contexts for word, n in profile.successors("en", c)}

    assert found() == expected
    forgotten = profile.forget("fox")
    assert found() == {k: n for k, n in expected.items() if "fox" not in (*k[0], k[1])}
    profile.restore(forgotten)
    assert found() == expected
    assert profile.words("en") == Counter(" ".join(texts).replace(".", "").split())
    profile.close()
