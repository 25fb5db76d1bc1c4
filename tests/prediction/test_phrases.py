import pytest

from foretype.engine import Predictor, Profile

FORMULA = "The purple tractor needs fresh oil today. "
CONTACT = "Write to <pat@example.org>, call +49 30 1234567 or see https://example.org/a/b. "


def test_a_likely_phrase_goes_on():
    text = "Please let me know if you have any"
    assert Predictor.load("en").continuation(text).startswith(" questions")
    assert Predictor.load().continuation("Sehr geehrte Damen").startswith(" und Herren")


@pytest.mark.parametrize("text", ["The", "", "Thank you very "])
def test_there_is_none_where_it_would_be_a_guess_or_no_word_ends(text):
    assert Predictor.load("en").continuation(text) == ""


@pytest.mark.parametrize("context", [True, False])
def test_it_ends_with_the_sentence(context):
    predictor = Predictor.load("en", context=context)
    assert predictor.continuation(FORMULA * 5 + "The purple tractor") == " needs fresh oil today."


def test_it_holds_no_blocked_or_forgotten_word(tmp_path):
    rude = FORMULA.replace("fresh", "fucking") * 5 + "The purple tractor"
    assert Predictor.load("en").continuation(rude) == " needs"
    (profile := Profile(tmp_path / "words")).forget("oil")
    predictor = Predictor.load("en", profile=profile)
    assert predictor.continuation(FORMULA * 5 + "The purple tractor") == " needs fresh"


def test_it_gives_way_after_the_step_in_which_it_is_interrupted():
    answers = iter([False, True])
    text = FORMULA * 5 + "The purple tractor"
    assert Predictor.load("en").continuation(text, interrupted=answers.__next__) == ""


def test_trying_phrases_changes_no_suggestion():
    text, trying, plain = FORMULA * 9, Predictor.load("en"), Predictor.load("en")
    for end in range(0, len(text), 3):
        offered = trying.suggest(text[:end])
        assert offered == plain.suggest(text[:end])
        for word, start, *_ in offered[:2]:
            trying.continuation(text[:start] + word)


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("pat@", "pat@example.org"),
        ("+49 ", "+49 30 1234567"),
        ("+49 30 1", "+49 30 1234567"),
        ("https://exa", "https://example.org/a/b"),
    ],
)
def test_an_address_or_number_of_this_text_is_offered(typed, whole):
    predictor = Predictor.load("en")
    for text, hints in ((f"{CONTACT}Again: ({typed}", ""), (f"Use {typed}", CONTACT)):
        (offer,) = predictor.suggest(text, hints=hints)
        assert (offer.text, text[offer.start :]) == (whole, typed)
    assert whole not in [s.text for s in predictor.suggest(f"Use {typed}")]


@pytest.mark.parametrize(("label", "phrase"), [("password", " is"), ("village", " is Marmotglen")])
def test_it_ends_before_a_secret_that_the_text_has_given(label, phrase):
    text = f"The {label} is Marmotglen for now.\n" * 3 + f"The {label}"
    assert Predictor.load("en").continuation(text).removesuffix(" for now.") == phrase


def test_it_crosses_the_line_end_of_a_closing():
    mails = "".join(f"Room {n} is free.\nBest regards,\nNgozi Adeyemi\n" for n in range(5))
    assert Predictor.load("en").continuation(mails + "Best regards").startswith(",\nNgozi Adeyemi")
