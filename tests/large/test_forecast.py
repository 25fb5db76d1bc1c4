"""The large model as a source of evidence, through the library and the commands."""

import json
import subprocess
import sys

import numpy as np
import pytest
from pretrained import TOKENS, first_token, publish
from program import output, refusal, run

from foretype.engine import ForetypeError, Predictor, Profile
from foretype.engine.large import shelf
from foretype.engine.large.direct import Direct
from foretype.engine.large.queries import Groupings, NextToken, next_token
from foretype.engine.large.sample import samples
from foretype.engine.model.model import open_model
from foretype.engine.prediction import calibration
from foretype.engine.prediction.forecaster import Forecaster
from foretype.engine.prediction.reweighing import reweighed
from foretype.engine.progress import Progress
from foretype.engine.text import markers
from foretype.engine.writing.settings import settings_file

TEXT = "We spoke about it on Monday, and then we went to the "


class Opinionated(Direct):
    """Is nearly sure that a text goes on with what `expect` returns for it."""

    def __init__(self, prepared, expect):
        super().__init__(prepared)
        self.expect = expect

    def ask(self, query):
        if not isinstance(query, NextToken):
            return super().ask(query)
        expected = np.full(TOKENS, 1e-3 / TOKENS, np.float32)
        expected[first_token(self.expect(query.text))] = 0.999
        return expected


def words(predictor, text):
    return [suggestion.text for suggestion in predictor.suggest(text)]


def expecting(tiny, text, **options):
    return Predictor.load("en", large=Opinionated(tiny, lambda _: text), **options)


def test_the_expected_token_leads_as_it_would_be_written(tiny):
    assert "client" not in words(Predictor.load("en"), TEXT)
    assert words(expecting(tiny, " client"), TEXT)[0] == "client"
    assert "client" not in words(expecting(tiny, " client"), TEXT + "(")
    assert words(expecting(tiny, " The"), "It is late, and we have done enough. ")[0] == "The"


def test_other_evidence_and_rules_still_count(tiny, tmp_path):
    predictor = expecting(tiny, " client", profile=(profile := Profile(tmp_path / "words")))
    assert "receive" in words(predictor, "I hope to reciev")
    assert "Zyxomat" in words(predictor, "We ordered a Zyxomat. Where is the Zyx")
    profile.forget("client")
    assert "client" not in words(predictor, TEXT)


def test_a_name_that_the_large_model_cannot_see_is_still_offered(tiny):
    found = expecting(tiny, " The").suggest("Please give it to Ms Ok", hints="Adaeze Okonkwo")
    assert found[0].text == "Okonkwo"


def test_the_writers_spelling_is_kept(tiny):
    british = Predictor.load("en-GB", large=Opinionated(tiny, lambda _: " color"))
    found = words(british, "What is your favourite col")
    assert "colour" in found and "color" not in found


def test_reweighing_agrees_with_the_plain_formula(tiny):
    model, adviser = open_model("en"), Direct(tiny)
    chances = Forecaster(model, None, network=True).forecast("We went to the ").chances
    grouping = adviser.ask(Groupings(model.file.path, model.header["checksum"]))[1][0]
    expected = adviser.ask(NextToken("en", "We went to the"))
    everything = np.arange(markers.FIRST_WORD, len(model.vocabulary), dtype=np.int32)
    own, tokens = chances.of(everything), grouping.tokens[everything]
    moved = own * (expected[tokens] / np.bincount(tokens, own)[tokens]) ** 0.8
    plain = 0.1 * own + 0.9 * moved * own.sum() / moved.sum()
    found = reweighed(chances, grouping, expected, 0.8, grouping.tokens.take).of(everything)
    # The groups' rare words are only estimated.
    assert np.abs(found - plain).sum() < 0.1 * np.abs(own - plain).sum()


def test_phrases_draw_on_it(tiny):
    plan = {TEXT + "same": " client", TEXT + "same client": "."}
    large = Opinionated(tiny, lambda text: plan.get(text, "#"))
    assert Predictor.load("en", large=large).continuation(TEXT + "same") == " client."
    assert Predictor.load("en").continuation(TEXT + "same") != " client."


def test_it_is_weighed_by_how_well_it_foresees_the_sample(tiny, monkeypatch):
    sample = samples()["en"]
    text = sample.texts[0]
    monkeypatch.setattr(calibration, "samples", lambda: {"en": sample._replace(texts=[text])})
    by_heart = Opinionated(tiny, lambda before: text[len(before) :])
    assert calibration.measure_weights(by_heart, Progress()) == {"en": 1}
    assert calibration.measure_weights(Direct(tiny), Progress()) == {"en": 0}


def test_it_is_left_out_of_a_language_without_weight_and_unless_named(tiny):
    german = "Vielen Dank für die "
    assert Predictor.load(large="Tiny").suggest(german) == Predictor.load().suggest(german)
    assert Predictor.load(large="Tiny").suggest(TEXT) != Predictor.load().suggest(TEXT)


@pytest.mark.parametrize(
    "text", [TEXT, TEXT + "Qu", TEXT * 5000, "字 " * 900, "<s> \udcff\0 a\r\n\r\n", ""], ids=len
)
def test_results_depend_on_the_text_alone(tiny, text):
    used = Predictor.load("en", context=False, large="Tiny")
    for earlier in ("Something else with a Quuxle ", text[:-9], text[:-1]):
        used.suggest(earlier)
    found = used.suggest(text)
    assert found == Predictor.load("en", context=False, large=Direct(tiny)).suggest(text)
    assert found and 0 < sum(suggestion.probability for suggestion in found) <= 1


def test_the_window_is_bounded_and_seldom_moves():
    text = " ".join(map(str, range(3000)))
    windows = [next_token(text[:end], "en").text for end in range(2000, len(text))]
    assert all(700 < len(window) <= 2000 for window in windows)
    assert len({window[:20] for window in windows}) <= len(text) / 1000


def test_a_folder_serves_without_being_added(published, monkeypatch):
    monkeypatch.setattr(calibration, "measure_weights", lambda *_: {"en": 0})
    assert Predictor.load("en", large=published).suggest(TEXT)
    assert not shelf.added_folders()
    publish(published, model_type="gpt2")
    with pytest.raises(ForetypeError, match="gpt2"):
        Predictor.load("en", large=published)
    with pytest.raises(ForetypeError, match="no large model a/b was added"):
        Predictor.load("en", large="a/b")


def test_suggest_uses_it_unless_told_not_to(tiny):
    def suggested(*options):
        return [row["text"] for row in json.loads(output("suggest", "--json", *options, TEXT))]

    small, large = (words(Predictor.load(large=name), TEXT) for name in (None, "Tiny"))
    assert suggested() == large != small == suggested("--no-large")
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text("large_model = false")
    assert (suggested(), suggested("--large", "tiny")) == (small, large)


def test_suggest_goes_on_without_a_damaged_model(tiny):
    (tiny.folder / shelf.NUMBERS).write_bytes(b"")
    result = run("suggest", TEXT)
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 3)
    assert "Tiny is damaged" in result.stderr
    assert "Tiny is damaged" in refusal("suggest", "--large", "Tiny", TEXT)


def test_evaluate_compares_with_and_without_it(tiny, tmp_path):
    (tmp_path / "text.txt").write_text(samples()["en"].texts[1])
    without, beside = json.loads(
        output("evaluate", tmp_path / "text.txt", "--large", "Tiny", "--json")
    )
    assert (without["large"], beside["large"]) == (None, "Tiny")
    assert beside["keys_saved"] < without["keys_saved"]  # its weights are random


def test_the_runtime_is_told_not_to_report_before_it_is_imported():
    spy = """if True:
        import os, sys
        def spy(event, arguments):
            if event == "import" and arguments[0] == "onnxruntime":
                print(os.environ["ORT_DISABLE_TELEMETRY"], flush=True)
                os._exit(0)
        os.environ["ORT_DISABLE_TELEMETRY"] = "0"
        sys.addaudithook(spy)
        import foretype.engine.large.direct
    """
    assert subprocess.check_output([sys.executable, "-c", spy], text=True) == "1\n"
