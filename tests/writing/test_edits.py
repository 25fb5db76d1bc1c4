"""Any edits, through the core and the shipped models."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foretype.engine import Predictor
from foretype.engine.writing import motions
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing

PIECES = [
    *("Ask Zorblatt", "Rename qux", "Thanks for the ", "Wir brauchen die Straße", "Quor", "E"),
    *("-", "_", " ", " ", ". ", ",", "'", "*", "\n", "\n\n", "ä"),
]
MOTIONS = [motions.left, motions.left, motions.word_left, motions.word_right, motions.line_start]


def target(writing, motion):
    return motion(writing.buffer.text, writing.buffer.cursor)


EDITS = {
    "type": (PIECES, lambda writing, piece: [writing.type(key) for key in piece]),
    "type slowly": (PIECES, lambda w, piece: [(w.type(key), w.offer()) for key in piece]),
    "paste": (PIECES, Writing.paste),
    "delete": (MOTIONS, lambda writing, motion: writing.delete_to(target(writing, motion))),
    "jump": (MOTIONS, lambda writing, motion: writing.move(target(writing, motion))),
    "accept": ([None, 1, 2], Writing.accept),
    "history": ([Writing.undo, Writing.undo, Writing.redo], lambda writing, step: step(writing)),
}
edits = st.one_of(
    st.tuples(st.just(name), st.sampled_from(values)) for name, (values, _) in EDITS.items()
)


def words(predictor, writing):
    text, cursor = writing.buffer.text, writing.buffer.cursor
    return [found.text for found in predictor.suggest(text[:cursor], after=text[cursor:])]


@settings(max_examples=40)
@given(st.lists(edits, min_size=5, max_size=20))
def test_suggestions_depend_on_the_text_and_not_on_the_keys_that_led_to_it(steps):
    predictor = Predictor.load(context=False)
    writing = Writing(Desk(), model=predictor)
    for name, value in steps:
        EDITS[name][1](writing, value)
        writing.offer()
        assert words(predictor, writing) == words(Predictor.load(context=False), writing)
    while writing.undo():
        pass
    assert writing.buffer.text == ""


@given(st.text("ab .,-'*_:)\n„“", max_size=30))
def test_what_is_typed_without_accepting_stays_as_typed(keys):
    writing = Writing(Desk(Settings()))
    for key in keys:
        writing.type(key)
    assert writing.finished_text == keys


def test_a_suggestion_that_goes_on_from_a_mark_shows_that_it_closed_nothing():
    writing = Writing(Desk(), "See parse_quorbel. Call the functi", model="en")
    writing.move(len(writing.buffer.text))
    writing.accept()
    for key in "_one and parse_":
        writing.type(key)
    writing.accept()
    assert writing.finished_text.endswith("the function_one and parse_quorbel")


@pytest.mark.parametrize("typed", ["isn'", "isn’"])
def test_an_accepted_word_has_the_apostrophe_that_was_typed(typed):
    writing = Writing(Desk(), model="en")
    for key in f"It {typed}":
        writing.type(key)
    writing.accept()
    assert writing.buffer.text == f"It {typed}t "


@pytest.mark.parametrize(
    ("model", "text"), [("en", "We talked about the pro"), ("de", "Wir haben das Ver")]
)
def test_the_first_suggestion_stays_on_offer_while_it_is_typed_out(model, text):
    writing = Writing(Desk(), text, model=model)
    writing.move(len(text))
    word, start, *_ = writing.offer().suggestions[0]
    for key in word[len(text) - start :]:
        writing.type(key)
        assert word in [suggestion.text for suggestion in writing.offer().suggestions]
    writing.accept()
    assert writing.buffer.text == f"{text[:start]}{word} "
