"""A model that cannot be used costs its own language, and no more."""

import os

import pytest
from program import refusal

from foretype.engine import ForetypeError, Predictor
from foretype.engine.model.catalogue import SHIPPED, user_model

GERMAN = "Wir haben gestern lange darüber gesprochen und sind uns "


def zeroed(data):
    middle = len(data) // 2
    return data[:middle] + bytes(512) + data[middle + 512 :]


def spoilt(language, spoil):
    (path := user_model(language)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(spoil((SHIPPED / path.name).read_bytes()))
    return path


@pytest.mark.parametrize("prefer", ["en", "de"])
@pytest.mark.parametrize("spoil", [zeroed, lambda data: data[:5000]], ids=["zeroed", "truncated"])
def test_the_other_languages_go_on(spoil, prefer):
    path = spoilt("de", spoil)
    predictor = Predictor.load(prefer=prefer)
    predictor.suggest(GERMAN)
    assert predictor.language == "en"
    assert predictor.suggest("Thank you very ")[0].text == "much"
    assert list(predictor.troubles) == ["de"] and str(path) in predictor.troubles["de"]


def test_a_preferred_language_without_a_model_is_left_out():
    predictor = Predictor.load(prefer="fi")
    assert predictor.suggest("Thank you very ") and "no model" in predictor.troubles["fi"]


def test_zeroed_bytes_are_found_before_anything_is_offered():
    spoilt("en", zeroed)
    with pytest.raises(ForetypeError, match="damaged"):
        Predictor.load("en")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a foretype model" in refusal("suggest", "--model", tmp_path / "pipe", "a")
