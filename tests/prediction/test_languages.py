import pytest

from foretype.engine import Predictor

GERMAN = "Wir haben gestern lange darüber gesprochen und sind uns einig.\n\n"
ENGLISH = "I think that we should talk about this again before the end of the week.\n"


def language_after(text, prefer=None):
    predictor = Predictor.load("auto", prefer=prefer)
    predictor.suggest(text)
    return predictor.language


def test_the_language_follows_the_writer(offers):
    assert offers(GERMAN + "Thank you very ", "auto")[0] == "much"
    assert language_after("Wir haben ein Meeting mit ") == "de"


def test_it_starts_from_the_preference_or_else_the_locale(monkeypatch):
    assert language_after("") == "en"
    monkeypatch.setenv("LC_ALL", "de_AT.UTF-8")
    assert (language_after(""), language_after("", "en")) == ("de", "en")


@pytest.mark.parametrize("name", ["Tom", "Mary", "Klaus"])
def test_a_greeting_sets_it_and_the_name_does_not(name):
    assert language_after(f"Hallo {name},\n\n", "en") == "de"
    assert language_after(f"Dear {name},\n\n", "de") == "en"
    assert [language_after(f"Hi {name},\n\n", code) for code in ("de", "en")] == ["de", "en"]


@pytest.mark.parametrize("start", ["> ", "# ", "Subject: "])
@pytest.mark.parametrize("lines", [1, 200])
def test_other_people_s_lines_never_set_it(start, lines):
    assert language_after(GERMAN + (start + ENGLISH) * lines, "en") == "de"


def test_a_passage_is_judged_by_most_of_it():
    assert Predictor.load("auto").language_of(GERMAN * 3 + ENGLISH) == "de"
    assert Predictor.load("en").language_of(GERMAN) == "en"


@pytest.mark.parametrize(
    ("prefer", "typed", "word"),
    [("en", "Vielleic", "Vielleicht"), ("de", "Unfortun", "Unfortunately")],
)
def test_a_first_word_is_completed_in_either_language(prefer, typed, word):
    assert Predictor.load(prefer=prefer).suggest(typed)[0].text == word


def test_a_name_is_not_taken_for_a_mistake_in_another_language():
    assert Predictor.load(prefer="en").suggest("Quorb") == []
