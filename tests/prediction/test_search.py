"""The fast search against scoring every word."""

from collections import Counter

import numpy as np
import pytest
from corpora import as_text, sentences, trained
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine import Predictor
from foretype.engine.model.model import open_model
from foretype.engine.model.vocabulary import case_of
from foretype.engine.prediction import mistakes
from foretype.engine.prediction.casing import case_odds
from foretype.engine.prediction.forecaster import Forecaster
from foretype.engine.text import markers


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    lines = [[w.title() if n % 4 == 0 else w for w in s] for n, s in enumerate(sentences(2000))]
    return trained(tmp_path_factory.mktemp("search"), as_text(lines), size=60_000)


@given(st.integers(0, 999), st.sampled_from(["", "k", "K", "ka", "Ka", "lo", "t", "tä", "z"]))
def test_the_best_words_are_those_of_the_whole_vocabulary(model, seed, typed):
    before = "kazoo zebra " + as_text(sentences(3, seed))[: -2 if seed % 3 else None] + " "
    forecaster, scores = Forecaster(model, None, True), Counter()
    ranking = forecaster.ranking(forecaster.context(before))
    forecast, style = ranking.forecast, ranking.style
    chances = forecast.chances.of(np.arange(len(forecast.symbols), dtype=np.int32))
    assert chances.sum() == pytest.approx(1, abs=0.01)
    letters = typed.title() if style.gives_capital(typed) else typed
    odds = case_odds(case_of(letters), len(typed), forecast.capitalise)
    for number in range(markers.FIRST_WORD, len(forecast.symbols)):
        if (word := forecast.symbols[number]).lower().startswith(typed.lower()):
            has_twin = word.title() in model.vocabulary.forms(word)  # which takes its place
            fit = odds[case_of(word)] * (1 if has_twin else style.case_odds(word, typed))
            scores[style.write(word, typed)] += chances[number] * fit
    for word in list(scores):  # a word's second case form must be about as likely as its first
        if scores[word] < scores[word.lower() if word.istitle() else word.title()] / 2:
            scores[word] = 0
    offered = Predictor.load(model.file.path).suggest(before + typed, k=5)
    best = [score for _, score in scores.most_common(5)]
    assert [scores[s.text] for s in offered] == pytest.approx(best)


def test_the_order_is_that_of_the_longest_n_gram(tmp_path):
    path = trained(tmp_path, "aa bb cc dd.\nee ff.\n").file.path
    texts = ["aa bb cc d", "ff bb cc d", "ff cc d", "ff d", "dzz ff dz"]
    assert [Predictor.load(path).suggest(text)[0].order for text in texts] == [4, 3, 2, 1, 0]


def one_slip_away(key, letters):
    """As `mistakes` has it, the last letter is never taken for a wrong or an extra one."""
    for at in range(len(key)):
        left, right = key[:at], key[at:]
        yield from (left + letter + right for letter in letters)
        if right[1:]:
            yield from (left + letter + right[1:] for letter in [*letters, ""])
            yield left + right[1] + right[0] + right[2:]


@given(st.data())
def test_slips_are_found_as_by_trying_every_one(model, data):
    words = [word.lower() for word in model.vocabulary if word.isalpha() and len(word) > 4]
    letters, word = model.vocabulary.alphabet, data.draw(st.sampled_from(words))
    key = data.draw(st.sampled_from(list(one_slip_away(word, letters))))
    meant = {start for start in one_slip_away(key, letters) if start != key}
    starts = {word.lower()[:end] for word in model.vocabulary for end in range(len(key) + 2)}
    assert set(mistakes.typos(key, Forecaster(model, None, True).forecast(""))) == meant & starts


@pytest.mark.parametrize("before", ["Nach ", "Er wurde in der Öffentlichkeit ", "Sie hat sich "])
def test_a_rare_word_that_only_the_network_expects_is_not_passed_over(before):
    model = open_model("de")
    forecast = Forecaster(model, None, True).forecast(before)
    units = model.network.units
    alone = np.flatnonzero(np.bincount(units)[units] == 1).astype(np.int32)
    rare = alone[model.common.places(alone) == model.common.rare_place]
    likely = rare[forecast.chances.of(rare) > 1e-4]
    assert len(likely) and set(likely) <= set(forecast.chances.notable_words[0])
