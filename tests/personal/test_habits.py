"""What learning does to suggestions and phrases."""

import pytest

from foretype.engine import Predictor

OPENINGS = ["The parcel came today.", "Can we meet on Friday?", "Here is the report."]


@pytest.fixture
def after_three_mails(profile):
    def learn(ending):
        for opening in OPENINGS:
            profile.learn(f"{opening} {ending}", "en")
        return Predictor.load("en", profile=profile)

    return learn


def offered(predictor, text):
    return [suggestion.text for suggestion in predictor.suggest(text)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_closing_and_the_whole_name_are_offered(after_three_mails, gap):
    predictor = after_three_mails(f"\n\nBest regards,{gap}Ngozi Adeyemi-Kowalczyk")
    text = "Thanks for the notes.\n\n"
    assert "Best" in offered(predictor, text)
    assert predictor.continuation(text + "Best") == f" regards,{gap}Ngozi Adeyemi-Kowalczyk"
    assert offered(predictor, f"{text}Best regards,{gap}")[0] == "Ngozi"


@pytest.mark.parametrize(
    "rest", [" before the kiln cools.", " to the loading dock, and leave the keys with our porter."]
)
def test_a_sentence_of_three_mails_is_finished_as_a_phrase(after_three_mails, rest):
    predictor = after_three_mails("Kindly bring samples" + rest)
    assert predictor.continuation("Good morning. Kindly bring samples") == rest


def test_a_sentence_written_once_makes_no_phrase(profile):
    profile.learn("Kindly bring samples before the kiln cools.", "en")
    assert "kiln" not in Predictor.load("en", profile=profile).continuation("Kindly bring samples")


def test_a_forgotten_word_is_in_no_phrase(after_three_mails, profile):
    predictor = after_three_mails("Kindly bring samples before the kiln cools.")
    profile.forget("kiln")
    assert "kiln" not in predictor.continuation("Kindly bring samples")


@pytest.mark.parametrize(
    ("start", "secret"),
    [("Kindly use", "Zq7!mRt92x"), ("The password is", "Marmotglen"), ("Call", "+49 30 1234567")],
)
def test_a_secret_of_earlier_mails_is_in_no_phrase(after_three_mails, profile, start, secret):
    predictor = after_three_mails(f"{start} {secret} before noon.")
    assert secret[:3] not in predictor.continuation(start)
    assert secret[-6:].encode() not in profile.path.read_bytes()


def test_a_habit_of_starting_with_a_word_gives_it_no_capital_elsewhere(profile):
    for _ in range(50):
        profile.learn("Aber gut.", "de", typed=[(0, 9)])
    found = offered(Predictor.load("de", profile=profile), "Es ist klein, ab")
    assert "aber" in found and "Aber" not in found


def test_a_near_miss_does_not_displace_the_word(after_three_mails):
    found = offered(after_three_mails("Please chekc it."), "Please che")
    assert found[0] == "check" and "chekc" not in found


def test_a_long_list_of_allowed_words_crowds_out_nothing(profile):
    plain = offered(Predictor.load("en"), "I went to the ")
    profile.allow(*(f"Zq{a}{b}{c}" for a in "aeiou" for b in "bdfglmnprstv" for c in "aeiouy"))
    predictor = Predictor.load("en", profile=profile)
    assert offered(predictor, "I went to the ") == plain
    assert "Zqaba" in offered(predictor, "Ask Zqab")


def test_a_much_used_rare_word_does_not_hide_the_other_rare_ones(profile):
    sentence = "Ask the counterparty about deal {}, and about its counterparty."
    for number in range(60):
        profile.learn(sentence.format(number), "en")
    text = "Ask the counterparty about deal 5, and about his voi"
    assert "voicemail" in offered(Predictor.load("en", profile=profile), text)
