import pytest

from foretype.engine import Predictor


def test_words_and_phrases_are_counted_per_language(profile):
    profile.learn("The dog sleeps. The dog barks, loudly! A dog barks.", "en")
    assert profile.words("en") == {"the": 2, "dog": 3, "sleeps": 1, "barks": 2, "loudly": 1, "a": 1}
    assert profile.successors("en", (".",)) == [("the", 2), ("a", 1)]
    assert profile.successors("en", ("dog",)) == [("barks", 2), ("sleeps", 1)]
    assert profile.successors("en", ("a", "dog")) == [("barks", 1)]
    assert profile.successors("en", (".", "the")) == [("dog", 2)]
    assert profile.successors("en", ("barks", ",")) == [("loudly", 1)]
    assert profile.successors("en", ("sleeps",)) == []
    assert profile.successors("en", ("unmet", "dog")) == []
    assert profile.words("de") == {}
    assert profile.successors("de", ("dog",)) == []


def test_an_unknown_word_needs_three_different_sentences(profile):
    profile.learn("We met Quorbel, Quorbel and QUORBEL.", "en")
    profile.learn("Ask Quorbel. Ask Quorbel. ask  Quorbel!", "en")
    assert not [word for word in profile.words("en") if word.lower() == "quorbel"]
    assert profile.successors("en", ("ask",)) == []
    profile.learn("Thank Quorbel for it.", "en")
    assert profile.words("en")["Quorbel"] == 5
    assert profile.successors("en", ("ask",)) == [("Quorbel", 1)]


def test_a_learnt_word_is_offered_in_another_document_only_on_request(profile, thrice):
    profile.learn(thrice("Quorbel"), "en")
    assert Predictor.load("en", profile=profile).suggest("I saw Quor")[0].text == "Quorbel"
    assert "Quorbel" not in [found.text for found in Predictor.load("en").suggest("I saw Quor")]


def test_a_capital_at_the_start_says_nothing(profile):
    profile.learn("Aber gut. Aber nein. Aber ja. Aber sicher. Aber gern.", "de")
    assert profile.words("de")["aber"] == 5
    assert "Aber" not in profile.words("de")


def test_an_unknown_word_takes_its_form_from_inside_a_sentence(profile):
    profile.learn("Zorbing is fun. Zorbing hurts. Zorbing rolls. We like zorbing.", "xx")
    assert profile.words("xx") == {"zorbing": 4}


def test_words_that_differ_in_case_stay_apart(profile):
    profile.learn("Das Essen ist da. Wir wollen essen.", "de")
    assert profile.successors("de", ("das",)) == [("Essen", 1)]
    assert profile.successors("de", ("wollen",)) == [("essen", 1)]


def test_shouting_once_changes_no_form(profile):
    profile.learn("That was WONDERFULLY done.", "en")
    assert profile.words("en")["wonderfully"] == 1


@pytest.mark.parametrize(
    "secret",
    [
        "Zq7!mRt92x",
        "someone@example.org",
        "<quill.o'brien@example.org>",
        "https://example.org/a,wexford",
        "Zq#mRt!vex",
        "sk-live-9fJx2",
        "xKqPzRwt",
        "correct-horse-battery-staple",
        "API_KEY=wexford",
    ],
)
def test_secrets_and_addresses_are_not_stored_nor_their_parts(profile, thrice, secret):
    profile.learn(thrice(secret), "en")
    stored = {word.word for word in profile.inventory().words}
    assert stored == {"we", "met", "today", "then", "left", "early", "ask", "about", "it"}


def test_what_follows_the_word_password_is_not_stored(profile):
    profile.learn("My password is Quorbel today. Password: purple monkey", "en")
    profile.learn("Password:\ngiraffe\nNext one.", "en")
    stored = {word.word for word in profile.inventory().words}
    assert stored == {"my", "password", "is", "today", "next", "one"}


@pytest.mark.parametrize("word", ["Leser*innen", "Quorbel-Adresse", "getQuorbelById", "Quorbel's"])
def test_words_with_marks_inside_are_learnt_whole(profile, thrice, word):
    profile.learn(thrice(f"(„{word}“),"), "en")
    assert profile.words("en")[word] == 3


@pytest.mark.parametrize("word", ["recieve", "Recieve", "bollocks"])
def test_misspelt_and_blocked_words_are_learnt_only_if_allowed(profile, thrice, word):
    profile.learn(thrice(word), "en")
    assert word.lower().encode() not in profile.path.read_bytes()
    profile.allow(word)
    assert profile.is_allowed(word.upper())
    assert profile.words("en")[word] == 1
    profile.learn(f"Such {word} again.", "en")
    assert profile.successors("en", ("such",)) == [(word, 1)]


def test_allowing_ends_the_wait(profile):
    profile.learn("Ask Quorbel.", "en")
    profile.allow("Quorbel")
    assert profile.successors("en", ("ask",)) == [("Quorbel", 1)]


def test_only_the_commonest_successors_are_given(profile):
    words = [f"w{a}{b}" for a in "abcdefgh" for b in "abcdefgh"]
    profile.learn(" ".join(f"go {w} {n}!" for w in words for n in "xyz") + " go wab now.", "xx")
    successors = profile.successors("xx", ("go",))
    assert len(successors) == 48
    assert successors[0] == ("wab", 4)
