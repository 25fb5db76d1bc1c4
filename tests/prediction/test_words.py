"""What the shipped models offer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine import Predictor
from foretype.engine.model.model import open_model
from foretype.engine.text import markers

WRAPPED = "We talked about it for a long time, and did not agree until the end of the\n"
MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("de", "Das warme ess", "Essen"),
        ("de", "Wir wollen etwas ess", "essen"),
        ("de", "Bitte senden ", "Sie"),
        ("en", "iPh", "iPhone"),
        ("de", "Gmb", "GmbH"),
        ("en", "IMPO", "IMPORTANT"),
        ("en", "THANK YOU VERY M", "MUCH"),
        ("en", "THANK YOU VERY m", "much"),
        ("en", "Don", "Don't"),
        ("de", "Hallo Frau Meier,\n\nvie", "vielen"),
        ("de", "Mit freundlichen ", "Grüßen"),
        ("de", "Sehr ", "geehrte"),
        ("en", "See you then.\n\nBest ", "regards"),
        ("en", "I couldn'", "couldn't"),
        ("en", "isn’", "isn’t"),
        ("en", "I will recie", "receive"),
        ("en", "definat", "definitely"),
        ("en", "isnt", "isn't"),
        ("de", "vieleic", "vielleicht"),
        ("de", "Die Bruec", "Brücke"),
        ("de", "Er ist scho", "schon"),
    ],
)
def test_first_offer(offers, language, text, word):
    assert offers(text, language)[0] == word


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("en", "he is ga", "gay"),
        ("en", "Susse", "Sussex"),
        ("de", "sie ist lesbis", "lesbisch"),
        ("de", "er ist zu dic", "dick"),
        ("de", "Die Bruck", "Brücke"),
        ("de", "Strass", "Straße"),
        ("de", "Die Mass", "Masse"),
        ("de", "Gartenschl", "Gartenschlauch"),
        ("de", "Datenschutzbeauftragtenkonf", "Datenschutzbeauftragtenkonferenz"),
        ("en", "a terminal-friend", "terminal-friendly"),
    ],
)
def test_among_the_offers(offers, language, text, word):
    assert word in offers(text, language)


def test_one_acronym_is_not_taken_for_caps_lock(offers):
    assert offers("I visited NASA H")[0].istitle()


def test_case_and_spacing_do_not_change_the_context(offers):
    assert offers("Thanks for the ") == offers("THANKS FOR THE ") == offers("thanks  for the ")


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "Es regnet. "), ("en", "I have 3. "), ("en", ""), ("de", ""), ("en", "Dear all,\n\n")],
)
def test_a_sentence_starts_with_a_capital(offers, language, text):
    assert [word[0].isupper() for word in offers(text, language)] == [True] * 3


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Hallo Frau Meier,\n\n"),
        ("de", "Obst, z. B. "),
        ("de", "gut bzw. "),
        ("en", "use it, e.g. "),
        ("en", WRAPPED),
    ],
)
def test_the_sentence_goes_on(offers, language, text):
    assert any(word.islower() for word in offers(text, language))


@pytest.mark.parametrize(
    ("language", "text"), [("de", "Mit freundlichen Grüßen "), ("en", "Hi all,\n\nBest regards ")]
)
def test_where_punctuation_is_due_the_text_is_not_echoed(offers, language, text):
    assert not set(offers(text, language)) & set(text.split())


def test_months_follow_an_ordinal(offers):
    assert set(offers("Wir kommen am 3. ", "de")) <= set(MONTHS.split())


@pytest.mark.parametrize(
    ("text", "prefix"), [("she said 'hel", "hel"), ("**impor", "impor"), ("(see", "see")]
)
def test_the_prefix_is_the_letters_alone(text, prefix):
    first = Predictor.load("en").suggest(text)[0]
    assert text[first.start :] == prefix and first.text.startswith(prefix)


def test_a_decomposed_letter_is_the_same_letter():
    assert Predictor.load("de").suggest("in Mu\u0308n") == Predictor.load("de").suggest("in Mün")


@pytest.mark.parametrize("text", ["see https://exa", "me@exa", "src/mai", "x86", "Hello,"])
def test_nothing_is_offered_where_no_word_is(offers, text):
    assert offers(text) == []


def test_nothing_is_offered_inside_a_word(offers):
    assert offers("won", after="derful") == [] != offers("won", after=" derful")


@pytest.mark.parametrize(("language", "word"), [("en", "fucking"), ("de", "Arschloch")])
def test_obscenities_are_not_offered_even_from_the_document(offers, language, word):
    for length in range(len(word)):
        offered = offers(f"{word} {word} {word[:length]}", language)
        assert not any(map(open_model(language).language.blocks, offered))


@given(st.text("aeinrstuß'A .,\n-_*“3@\u0308İ😀\udc80", max_size=14), st.sampled_from(["en", "de"]))
def test_any_text_gets_distinct_real_words_in_order(text, language):
    suggestions = Predictor.load(language).suggest(text)
    words, chances = [s.text for s in suggestions], [s.probability for s in suggestions]
    assert len(set(words)) == len(words) <= 3 and not set(words) & set(markers.NAMES)
    assert chances == sorted(chances, reverse=True) and 0 <= sum(chances) <= 1.001
    for word, start, *_ in suggestions:
        assert word != text[start:] and word[0].isupper() >= text[start:][:1].isupper()


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_shipped_models_are_whole_and_small(language):
    model = open_model(language)
    assert model.file.is_intact() and model.file.path.stat().st_size <= 20_000_000
    assert not any(map(model.language.blocks, list(model.vocabulary)[::5]))
