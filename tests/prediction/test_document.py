import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foretype.engine import Predictor
from foretype.engine.model.model import open_model
from foretype.engine.model.symbols import Symbols
from foretype.engine.prediction.window import Window
from foretype.engine.text import markers

FILLER = "It was a long day, and we went home early. " * 400
COMMENTS = "\n# Please enter the commit message for your changes.\n# On branch Quorbel\n"


@pytest.mark.parametrize("between", ["", FILLER], ids=["near", "far"])
def test_a_name_is_offered_until_it_is_deleted(between):
    predictor = Predictor.load("en")
    assert predictor.suggest(f"We met Quorbel. {between}Ask Quo")[0].text == "Quorbel"
    assert predictor.suggest(f"We met Quorbal. {between}Ask Quo")[0].text == "Quorbal"
    assert all("Quorb" not in s.text for s in predictor.suggest(f"We met. {between}Ask Quo"))


@pytest.mark.parametrize("between", ["", FILLER], ids=["near", "far"])
def test_text_after_the_cursor_counts(offers, between):
    assert offers("Ask Quo", after=f"\n{between}We met Quorbel.")[0] == "Quorbel"


def test_comments_supply_names_and_nothing_else(offers):
    assert offers("Merge Quo", after=COMMENTS)[0] == "Quorbel"
    for text in ("", "Fix the ", "Please "):
        assert offers(text, after=COMMENTS) == offers(text)


def test_the_recent_word_comes_first(offers):
    text = f"Ask Quorbel. {FILLER[:2000]} Ask Quorbal. Now we can go and see Quo"
    assert offers(text)[:2] == ["Quorbal", "Quorbel"]


def test_a_phrase_is_continued(offers):
    assert offers("The purple tractor broke. We sold the purple ")[0] == "tractor"


@pytest.mark.parametrize("word", ["Leser*innen", "Leser:innen", "E-Mail-Adresse"])
def test_joined_words_are_offered_whole(offers, word):
    for length in (4, 6, 8):
        assert word in offers(f"Die {word} hier. Und die {word[:length]}", "de")


def test_a_name_from_the_document_is_found_despite_a_typo(offers):
    assert "Quorbelina" in offers("We met Quorbelina. Ask Qourbel")


edits = st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(["", "x", " Quoz ", "\n"]))


@settings(max_examples=15)
@given(st.lists(edits, max_size=6))
def test_a_predictor_that_followed_edits_agrees_with_a_new_one(changes):
    text, followed = "Quorbel and Quux. " * 9 + FILLER, Predictor.load("en", context=False)
    for place, removed, added in changes:
        at = int(place**4 * len(text))
        text = text[:at] + added + text[at + removed :]
        followed.suggest(text[:at], after=text[at:])
        followed.suggest(text + " ")
    ours = followed.suggest(text + " Qu", 9)
    theirs = Predictor.load("en", context=False).suggest(text + " Qu", 9)
    assert {s.text: s.probability for s in ours} == pytest.approx({s[0]: s[2] for s in theirs})


def test_typing_word_by_word_and_jumping_agree():
    text, typing = "When the people who live here come home,\nthey usually ", Predictor.load("en")
    for cursor in range(len(text)):
        typing.suggest(text[:cursor])
    jumped = {s.text: s.probability for s in Predictor.load("en").suggest(text)}
    assert {s.text: s.probability for s in typing.suggest(text)} == pytest.approx(jumped, rel=1e-3)


@given(
    st.lists(
        st.sampled_from(
            ["the", " ", "\n", "\n\n", "> ", "- ", ">", ".", "5", "B", FILLER[:62], FILLER[:300]]
        )
    )
)
def test_reading_the_window_in_parts_gives_the_tokens_of_the_whole(pieces):
    symbols, text = Symbols(open_model("en")), "".join(pieces)
    history, whole = Window(symbols).history(text), symbols.read(text)
    assert history.clip(markers.LINE).tolist() == whole.clip(markers.LINE).tolist()


def test_hints_supply_names():
    predictor = Predictor.load("en")
    assert predictor.suggest("Sign the Quo", hints="> the Quorbel contract")[0].text == "Quorbel"
    assert "Quorbel" not in [s.text for s in predictor.suggest("Sign the Quo")]


@pytest.mark.parametrize("text", ["Ask Zorblatt-", "Rename qux_"])
def test_deleting_a_hyphen_leaves_no_trace(text):
    predictor = Predictor.load("en")
    predictor.suggest(text)
    for end in range(len(text) - 1, 0, -1):
        assert predictor.suggest(text[:end]) == Predictor.load("en").suggest(text[:end])


PIECES = "the Zorblatt zorblatt Zorblitt Z zo qux - _ . , und ich Haus garten well a '".split()
pieces = st.sampled_from([*PIECES, *[" "] * 9, "\n", "\n\n", ""])


@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 3), pieces), min_size=8, max_size=25))
def test_the_ranking_depends_on_the_text_and_not_on_the_edits(changes):
    text, followed = "Ask Zorblutt or Zorblett, well-known. ", Predictor.load(context=False)
    for place, removed, added in changes:
        at = round(place**0.3 * len(text))
        before, after = text[: max(0, at - removed)] + added, text[at:]
        text = before + after
        ours = followed.suggest(before, 6, after)
        theirs = Predictor.load(context=False).suggest(before, 6, after)
        assert [s.text for s in ours] == [s.text for s in theirs]


def test_one_sighting_of_a_name_is_enough(offers):
    assert offers("We met Odalys Brennmark. Later, Odalys ")[0] == "Brennmark"
