"""Fitting the mixture, on a tiny model."""

import json

import numpy as np
import pytest
from corpora import as_text, sentences, trained

from foretype.engine.model.model import open_model
from foretype.engine.prediction import mixture
from foretype.engine.prediction.forecaster import Forecaster
from foretype.engine.prediction.judge import Judge
from foretype.engine.training import mixture as fitting
from foretype.engine.training.examples import HeldOutText, example, examples


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("fitting"), as_text(sentences(1000)), size=60_000)


def gathered(model, seeds, repeats):
    documents = [as_text([*sentences(6 // repeats, seed)] * repeats) for seed in seeds]
    return list(examples(model, [HeldOutText(1, documents)], False, 10_000))


def shipped_judges(found):
    named = json.loads(mixture.PARAMETERS.read_bytes())["without"]
    names = fitting.names_in(found)
    return {name: Judge.from_named(named[name], names[name]) for name in names}, names


def test_it_fits_the_very_probability_that_mixing_gives(model):
    forecaster, text = Forecaster(model, None, False), as_text(sentences(5, 1)) + "kazoo zebra "
    for word in ("kazoo", text.split()[1]):
        forecast = forecaster.forecast(text, after="\nzebra quux", hints="quorbel")
        found = [example(forecast.context, forecast.evidence, word)]
        judges, names = shipped_judges(found)
        surprise, _ = fitting.gradients(judges, fitting.batch(found, names))
        mixed = mixture.mix(forecast.evidence, model.common).of(forecast.symbols.read_words(word))
        assert np.exp(-surprise) == pytest.approx(mixed.item(), rel=1e-3)


def test_the_slopes_are_those_of_the_loss(model):
    found = gathered(model, range(1, 5), 2)
    judges, names = shipped_judges(found)
    judges = {name: Judge(*(a.astype(float) for a in judge)) for name, judge in judges.items()}
    batch, random = fitting.batch(found, names), np.random.default_rng(0)
    loss, slopes = fitting.gradients(judges, batch)
    for name, judge in judges.items():
        for values, slope in zip(judge, slopes[name], strict=True):
            values += (step := random.normal(0, 1e-7, values.shape))
            change = fitting.gradients(judges, batch)[0] - loss
            values -= step
            assert change == pytest.approx((slope * step).sum(), rel=0.01, abs=1e-12)


def test_it_learns_whether_writers_repeat_themselves(model):
    fitted = {n: fitting.fit(gathered(model, range(1, 25), n), passes=20) for n in (1, 3)}
    for own, other in ((1, 3), (3, 1)):
        unseen = gathered(model, range(50, 60), own)
        assert fitting.perplexity(fitted[own], unseen) < fitting.perplexity(fitted[other], unseen)


def test_the_shipped_judges_know_every_source_and_feature():
    text = "We met Quorbel, and we met Quux, and we met Quorbel, and we met "
    for network, kind in ((True, "with network"), (False, "without")):
        forecast = Forecaster(open_model("en"), None, network).forecast(text, "\nx", "Zorblatt")
        shipped = json.loads(mixture.PARAMETERS.read_bytes())[kind]
        names = fitting.names_in([example(forecast.context, forecast.evidence, "Quux")])
        for judge, its_names in names.items():
            for field, known in its_names._asdict().items():
                assert set(known) == set(shipped[judge][field]), "run benchmarks/fit_mixture.py"
