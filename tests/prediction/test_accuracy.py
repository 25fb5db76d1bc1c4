"""Floors on accuracy, a little below today's. The texts are model-written, and not trained on."""

from pathlib import Path

import pytest
import regex

from foretype.engine import Predictor

WORD = regex.compile(r"\pL+")


def letters_needed(predictor, document):
    """For each word: how many of its letters are typed before it is on offer, and its length."""
    for word in WORD.finditer(document):
        for end in range(*word.span()):
            if word[0] in [s.text for s in predictor.suggest(document[:end])]:
                break
        else:
            end = word.end()
        yield end - word.start(), len(word[0])


@pytest.mark.parametrize(
    ("language", "context", "least_foreseen", "least_spared"),
    [
        ("en", True, 0.42, 0.78),
        ("en", False, 0.33, 0.715),
        ("de", True, 0.4, 0.785),
        ("de", False, 0.3, 0.71),
    ],
)
def test_enough_words_are_foreseen_and_letters_spared(
    language, context, least_foreseen, least_spared
):
    text = (Path(__file__).with_name("texts") / f"{language}.txt").read_text("utf-8")
    needed, lengths = zip(
        *(
            pair
            for document in text.split("\n\n")
            for pair in letters_needed(Predictor.load(language, context=context), document)
        ),
        strict=True,
    )
    foreseen, spared = needed.count(0) / len(needed), 1 - sum(needed) / sum(lengths)
    assert foreseen >= least_foreseen and spared >= least_spared, (foreseen, spared)
