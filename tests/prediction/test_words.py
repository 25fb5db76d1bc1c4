"""What the shipped models offer."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine import Predictor
from foretype.engine.model.model import open_model
from foretype.engine.text import language as facts
from foretype.engine.text import markers

WRAPPED = "We talked about it for a long time, and did not agree until the end of the\n"
MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"


RULES = {
    "case forms are words of their own": [
        ("de", "Das warme ess", "Essen"),
        ("de", "Wir wollen etwas ess", "essen"),
        ("de", "Bitte senden ", "Sie"),
        ("de", "Die Mass", "Masse"),
        ("de", "Länge, Breite und andere Maße. Die Maß", "Maße"),
    ],
    "a word keeps its own capitals, and those that were typed": [
        ("en", "iPh", "iPhone"),
        ("de", "Gmb", "GmbH"),
        ("en", "IMPO", "IMPORTANT"),
        ("en", "THANK YOU VERY M", "MUCH"),
        ("en", "THANK YOU VERY m", "much"),
        ("en", "Don", "Don't"),
    ],
    "the formulas of mail work": [
        ("de", "Hallo Frau Meier,\n\nvie", "vielen"),
        ("de", "Mit freundlichen ", "Grüßen"),
        ("de", "Sehr ", "geehrte"),
        ("en", "See you then.\n\nBest ", "regards"),
    ],
    "an apostrophe stays as typed": [("en", "I couldn'", "couldn't"), ("en", "isn’", "isn’t")],
    "plain spellings and slips are mended": [
        ("en", "isnt", "isn't"),
        ("de", "Die Bruec", "Brücke"),
        ("de", "Die Bruck", "Brücke"),
        ("de", "Strass", "Straße"),
        ("en", "I will recie", "receive"),
        ("en", "definat", "definitely"),
        ("de", "vieleic", "vielleicht"),
    ],
    "neutral words are not blocked": [
        ("en", "he is ga", "gay"),
        ("en", "Susse", "Sussex"),
        ("de", "sie ist lesbis", "lesbisch"),
        ("de", "er ist zu dic", "dick"),
    ],
    "compounds are made of known parts": [
        ("de", "Gartenschl", "Gartenschlauch"),
        ("de", "Datenschutzbeauftragtenkonf", "Datenschutzbeauftragtenkonferenz"),
        ("en", "a terminal-friend", "terminal-friendly"),
    ],
}


@pytest.mark.parametrize("rule", RULES)
def test_rule(offers, rule):
    for language, text, word in RULES[rule]:
        assert word in offers(text, language), text


def test_the_letters_as_typed_come_before_a_mended_word(offers):
    assert offers("Er ist scho", "de")[0] == "schon"


def test_one_acronym_is_not_taken_for_caps_lock(offers):
    assert any(word.istitle() for word in offers("I visited NASA H"))


def test_case_and_spacing_do_not_change_the_context(offers):
    assert offers("Thanks for the ") == offers("THANKS FOR THE ") == offers("thanks  for the ")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Es regnet. "),
        ("en", "I have 3. "),
        ("en", ""),
        ("de", ""),
        ("en", "Dear all,\n\n"),
        ("en", f"# {WRAPPED}"),
        ("en", f"{WRAPPED}\n"),
    ],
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
    ("text", "prefix"),
    [("she said 'hel", "hel"), ("„Hal", "Hal"), ("**impor", "impor"), ("(see", "see")],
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


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", "fucking"), ("en", "faggot"), ("de", "Arschloch"), ("de", "Kanake")],
)
def test_obscenities_and_slurs_are_not_offered_even_from_the_document(offers, language, word):
    assert open_model(language).language.blocks(word)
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
    assert model.file.is_intact() and model.file.path.stat().st_size <= 30_000_000


def test_a_word_that_is_added_to_the_language_s_file_is_blocked_at_once(tmp_path):
    """In a process of its own, which reads the edited file."""
    written = (facts.FOLDER / "en.toml").read_text("utf-8")
    edited = written.replace('\nblocked = """\n', '\nblocked = """\nmuch\n')
    (tmp_path / "en.toml").write_text(edited, "utf-8")
    code = f"""if True:
        from pathlib import Path
        from foretype.engine import Predictor
        from foretype.engine.text import language
        language.FOLDER = Path({str(tmp_path)!r})
        print(*(s.text for s in Predictor.load("en").suggest("Thank you very ")))"""
    offered = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert len(offered) == 3 and "much" not in offered
