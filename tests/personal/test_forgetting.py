from program import output, refusal

from foretype.engine import Predictor, Profile


def test_a_forgotten_word_leaves_no_byte_and_is_not_learnt_again(profile, thrice):
    filler = " ".join(f"Ask Qu{a}{b}{c}." for a in "nop" for b in "pqrstuvw" for c in "abcdefghij")
    text = thrice("Quorbel") + " See QUORBEL's car and the Quorbel-Plan."
    profile.learn(text + " " + filler, "en")
    profile.learn(text, "de")
    profile.allow("Quorbel")
    assert "quorBEL" in output("forget", "quorBEL")
    profile.learn("Now Quorbel is back.", "en")
    assert [file.name for file in profile.path.parent.iterdir()] == [profile.path.name]
    assert b"quorbel" not in profile.path.read_bytes().lower()
    assert profile.successors("en", ("met",)) == profile.successors("en", ("quorbel",)) == []
    assert profile.words("en")["today"] == 1
    assert all(map(Profile().is_forgotten, ["Quorbel", "QUORBEL", "quorbel"]))
    assert not Profile().is_forgotten("today")


def test_a_new_word_inherits_nothing_from_a_forgotten_one(profile):
    profile.learn("Ask zebra about it.", "en")
    profile.forget("zebra", "it")
    profile.learn("Zoo open.", "en")
    for context in [("ask",), ("about",), ("open",)]:
        assert profile.successors("en", context) == []
    assert profile.successors("en", ("zoo",)) == [("open", 1)]


def test_a_shipped_word_goes_and_comes_back(profile):
    predictor = Predictor.load("en", profile=profile)

    def offered():
        return [suggestion.text for suggestion in predictor.suggest("Thank you very ")]

    assert "much" in offered()
    output("forget", "Much")
    assert "much" not in offered()
    assert len(offered()) == 3
    for text in ("Thanks. Muc", "THANK YOU VERY MUC"):
        assert "much" not in [found.text.lower() for found in predictor.suggest(text)]
    output("allow", "much")
    assert "much" in offered()


def test_forgetting_covers_capitals_that_change_the_spelling(profile):
    profile.forget("Straße", "isn’t")
    assert profile.is_forgotten("STRASSE")
    assert profile.is_forgotten("Isn't")


def test_erasing_everything_keeps_forgotten_words_away(profile, thrice):
    profile.learn(thrice("Quorbel"), "en")
    profile.allow("Wexford")
    profile.forget("much")
    output("forget", "--all")
    assert profile.words("en") == {}
    assert not any(word in profile.path.read_bytes() for word in (b"uorbel", b"exford", b"today"))
    assert profile.is_forgotten("much")
    assert profile.learn(thrice("Quorbel"), "en") == 3


def test_what_is_no_word_is_refused_before_anything_changes(profile):
    assert "not a single word" in refusal("forget", "fine", "two words")
    assert "not a single word" in refusal("allow", "<unk>")
    assert "--all" in refusal("forget")
    assert not profile.path.exists()


def test_forgetting_is_undone_with_the_counts(profile, thrice):
    profile.learn(thrice("Quorbel") + " See Quorbel's car.", "en")
    profile.allow("Quorbel")
    before = profile.inventory()
    forgotten = profile.forget("quorbel")
    assert not profile.has_used("Quorbel")
    profile.restore(forgotten)
    profile.restore(forgotten)
    assert profile.inventory() == before
    assert profile.successors("en", ("met", "quorbel")) == [("today", 1)]
    assert profile.has_used("QUORBEL") and not profile.is_forgotten("Quorbel")


def test_undoing_brings_back_nothing_that_was_forgotten_or_erased_since(profile, thrice, stored):
    profile.learn(thrice("Quorbel-Wexbord"), "en")
    forgotten = profile.forget("Quorbel")
    profile.forget("Wexbord")
    profile.restore(forgotten)
    assert b"exbord" not in profile.path.read_bytes()
    forgotten = profile.forget("today")
    profile.path.unlink()
    profile.restore(forgotten)
    assert stored() == set()


def test_undoing_after_the_word_was_learnt_again_leaves_nothing_for_forgetting_to_miss(profile):
    profile.learn("Ask Quorbel.", "en")
    forgotten = profile.forget("Quorbel")
    profile.allow("Quorbel")
    profile.learn("Meet Quorbel.", "en")
    profile.restore(forgotten)
    profile.forget("Quorbel")
    assert b"uorbel" not in profile.path.read_bytes()
