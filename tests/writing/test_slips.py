from pathlib import Path
from threading import Event

import pytest

from foretype.engine import Profile
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing


def slips(text, name="note.md", desk=None):
    found = Writing(desk or Desk(), text, path=Path(name)).slips.between(0, len(text))
    return {text[start:end]: corrections[0] for start, end, corrections in found}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I will recieve teh parcel.", {"recieve": "receive", "teh": "the"}),
        ("Tomorow we meet (definately).", {"Tomorow": "Tomorrow", "definately": "definitely"}),
        ("I dont think it is well-knwon", {"dont": "don't", "knwon": "known"}),
        (
            "Ich schicke dir die Rechnug vieleicht morgen.",
            {"Rechnug": "Rechnung", "vieleicht": "vielleicht"},
        ),
    ],
)
def test_slips_are_found_with_what_was_meant(text, meant):
    assert slips(text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Ask Quorbel, Halvorsen and Okonkwo's sister about the idempotent rebasing.",
        "Die Gartenschlauchhalterung ist fuer die Strasse, und das Meeting auch.",
        "See teh_parcel, src/recieve.py, teh@example.org, TEH, `recieve` or x-teh2.",
        "```\nI will recieve it\n```",
        "We tokenised it for Dörte, as iPhone users do.",
        "Die Forschungs- und Lehrpläne sind da.",
        "Oh shit, that was close.",
    ],
)
def test_what_may_be_right_is_not_marked(text):
    assert slips(text) == {}


def test_only_the_writers_own_prose_is_checked():
    assert slips("Subject: teh\n\n> I recieve\n", "a.eml") == {"teh": "the"}
    assert slips("I will recieve it", "a.py") == {}
    assert slips("I will recieve it", desk=Desk(Settings(slips=False))) == {}


def test_an_allowed_word_is_not_marked():
    Profile().allow("recieve")
    assert slips("I will recieve it", desk=Desk(personal=True)) == {}


def test_marks_come_from_the_background_and_spare_the_word_being_typed():
    writing = Writing(Desk(), text := "I will recieve teh")
    writing.move(len(text))
    assert writing.slips.known(0, len(text)) == []
    ready = Event()
    writing.desk.worker.on_ready = ready.set
    writing.slips.check(0, len(text))
    assert ready.wait(30)
    assert [slip[:2] for slip in writing.slips.known(0, len(text))] == [(7, 14)]
