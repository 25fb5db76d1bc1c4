import json
import math
import unicodedata

import pytest
from corpora import all_scores
from program import output, refusal

from foretype.engine.analysis.evaluation import evaluate
from foretype.engine.model.model import open_model
from foretype.engine.text.markers import COMMA, SENTENCE, UNKNOWN


def test_perplexity_counts_every_token_and_one_end_a_sentence(trained):
    path = trained()
    model = open_model(path)
    the, cat, dog = (model.vocabulary.forms(word)[word] for word in ("the", "cat", "dog"))
    sentences = [[the, cat, COMMA, UNKNOWN], [the, dog], [cat]]
    scores = [
        all_scores(model, model.ngrams.matches([SENTENCE, *sentence[:at]]))[token]
        for sentence in sentences
        for at, token in enumerate([*sentence, SENTENCE])
    ]
    found = evaluate(path, ["The cat, Quorbel?!\n\nThe dog.", "cat"])
    assert found.perplexity == pytest.approx(math.prod(map(float, scores)) ** -0.1, rel=1e-4)
    assert (found.scored_tokens, found.unknown_rate) == (10, 1 / 6)
    assert sum(found.orders.values()) == pytest.approx(1)


def test_marks_that_training_never_saw_leave_the_perplexity_finite(trained):
    for smoothing in ("kneser-ney", "absolute"):
        assert math.isfinite(evaluate(trained(smoothing=smoothing), ["Cat; (dog) 7"]).perplexity)


def test_models_stand_side_by_side_and_scores_get_no_perplexity(trained, tmp_path):
    models = ["--model", trained("[red]", order=2), "--model", trained("plain", smoothing="stupid")]
    report = output("evaluate", tmp_path / "training.txt", *models)
    rows = {line[:23].strip(): line[23:].split() for line in report.splitlines()}
    assert report.splitlines()[1].split() == ["[red]", "plain"]
    assert float(rows["Perplexity"][0]) > 1
    assert rows["Perplexity"][1] == "none"
    assert rows["Answered by 4-grams"][0] == "-"


def test_the_language_is_that_of_the_text_and_typing_is_capped(tmp_path):
    (tmp_path / "brief.txt").write_text("Vielen Dank für Ihre Nachricht.\n" * 50)
    (found,) = json.loads(output("evaluate", tmp_path / "brief.txt", "--words", 20, "--json"))
    assert (found["language"], found["typed_words"], found["sampled"]) == ("de", 20, True)
    assert found["scored_tokens"] == 50 * 6
    assert found["keys_saved"] > 0.5


def test_a_file_gives_the_same_however_it_was_saved(trained, tmp_path):
    text, model = "The café isn't open.\nThe cat sleeps.\n\nA dog barks.\n", trained()
    messy = unicodedata.normalize("NFD", text).replace("'", "’").replace("\n", " \r\n")
    messy = messy.replace(" ", "\N{NO-BREAK SPACE}")

    def figures(data):
        (tmp_path / "test.txt").write_bytes(data)
        (found,) = json.loads(output("evaluate", tmp_path / "test.txt", "--model", model, "--json"))
        return {key: value for key, value in found.items() if "latency" not in key}

    assert figures(messy.encode("utf-16")) == figures(text.encode())


def test_several_processes_give_the_figures_of_one(trained, tmp_path):
    documents = [f"The cat sleeps{' and the dog barks' * (n % 9)}." for n in range(130)]
    (text := tmp_path / "long.txt").write_text("\n\n".join(documents))
    alone = evaluate(model := trained(), documents)
    (apart,) = json.loads(output("evaluate", text, "--model", model, "--json"))
    assert text.stat().st_size > 10_000
    assert (apart["keys_saved"], apart["top1"]) == (alone.keys_saved, alone.top1)


def test_bad_input_gets_one_line(tmp_path):
    (text := tmp_path / "numbers.txt").write_text("1 2 3")
    assert "no words" in refusal("evaluate", text)
    assert "not a foretype model" in refusal("evaluate", text, "--model", text)
