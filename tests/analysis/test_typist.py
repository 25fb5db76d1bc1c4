from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine import Suggestion
from foretype.engine.analysis.documents import even_sample, pieces
from foretype.engine.analysis.typist import Typist
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing


def typed(document, *words, **options):
    """With a predictor that offers the first of `words` that fit the letters begun."""

    def suggest(text, k, **_):
        begun = text.rpartition(" ")[2]
        fitting = (word for word in words if word.lower().startswith(begun.lower()))
        return [Suggestion(word, len(text) - len(begun), 0, len(word)) for word in fitting][:k]

    typist = Typist(**options)
    typist.type(
        document,
        Writing(
            Desk(Settings(phrases=False)), model=SimpleNamespace(suggest=suggest, language="en")
        ),
    )
    return typist


@pytest.mark.parametrize(
    ("document", "words", "keys"),
    [
        ("good day", [], 8),
        ("good day", ["good", "day"], 2),
        ("good, day.", ["good", "day"], 4),  # accepting after the comma adds the space
        ("good/bad", ["good"], 5),
        ("good(s)", ["good"], 5),  # the added space must be deleted
        ("good_old_one", ["good"], 9),  # a space comes, and goes with the next letter
        ("good - so", ["good"], 6),  # or confirmed
        ("good", ["a", "b", "c", "good"], 2),  # the fourth shows after one letter
        ("goodness", ["good"], 8),
        ("Good", ["good"], 4),
        ("E-Mail da", ["E", "E-Mail"], 3),
    ],
)
def test_keys_are_counted(document, words, keys):
    typist = typed(document, *words)
    assert (typist.keys, typist.characters) == (keys, len(document))


@pytest.mark.parametrize(
    ("document", "aids", "keys", "shifts"),
    [
        ("Yes, I do. Ask Tom?", False, 19, 5),
        ("Yes, I do. Ask Tom?", True, 17, 2),
        ("see a.org", True, 10, 0),  # the first capital is taken back
        ("An example.org", True, 15, 0),  # and here the space
    ],
)
def test_shift_is_counted_and_the_aids_are_used(document, aids, keys, shifts):
    typist = Typist()
    silent = SimpleNamespace(suggest=lambda *_, **__: [], language="en")
    typist.type(document, Writing(Desk(Settings(aids=aids)), model=silent))
    assert (typist.keys, typist.shifts) == (keys, shifts)


@given(st.text("aiIA '\"-.,?\n", min_size=1))
def test_the_aids_let_any_text_be_written(document):
    writing = Writing(
        Desk(Settings(aids=True)), model=SimpleNamespace(suggest=lambda *_, **__: [], language="en")
    )
    Typist().type(document, writing)
    assert writing.finished_text == document


def test_accuracy_is_judged_before_the_first_letter():
    typist = typed("one three four five", "one", "two", "three", "four")
    assert (typist.words, typist.top(1), typist.top(3)) == (4, 0.25, 0.5)
    assert typist.orders == {3: 4}
    assert len(typist.latencies) == 1 + 1 + 2 + 4


def test_letter_case_can_be_forgiven():
    assert typed("Good", "good", ignore_case=True).keys == 1


@given(st.text("ab '-.\n", min_size=1))
def test_without_suggestions_every_character_is_a_key(document):
    assert typed(document).keys_saved == 0


@given(st.lists(st.sampled_from(["good", "so", "s", *" \n\t'*_:)-.“"])).map("".join))
def test_any_document_gets_finished(document):
    assert typed(document, "good", "so").characters == len(document)


def test_a_sample_spreads_over_the_whole_text():
    documents = [f"number {n}" for n in range(100)]
    assert even_sample(documents, 10) == [f"number {n}" for n in (10, 30, 50, 70, 90)]
    assert even_sample(documents, None) == even_sample(documents, 200) == documents


def test_a_huge_document_is_cut_between_words():
    cut = list(pieces(["seventy " * 9000]))
    assert len(cut) > 1
    assert " ".join(cut).split() == ["seventy"] * 9000
