import json
import math

import pytest
from corpora import trained
from program import output, refusal

from foretype.engine import Predictor
from foretype.engine.analysis.exploration import explore
from foretype.engine.analysis.inspection import explain, probabilities, score, tokens


def test_given_words_have_the_probability_that_suggestions_show():
    text = "I would like a cup of "
    found = probabilities(text, ["sand", "tea", "Quorbel"])
    offered = {s.text: s.probability for s in Predictor.load("en").suggest(text)}
    assert found["tea"] == pytest.approx(offered["tea"], rel=0.05)
    assert found["tea"] > found["sand"] > found["Quorbel"] == 0
    assert probabilities(text.strip(), ["tea"]) == {"tea": found["tea"]}


def test_the_steps_back_off_to_the_stored_n_gram_and_agree_with_the_score(tmp_path):
    path = trained(tmp_path, "aa bb cc dd.\nee cc ff.\n").file.path
    found = explain("aa bb cc", "ff", path)
    assert [(" ".join(step.context), step.found) for step in found.steps] == [
        ("aa bb cc", False),
        ("bb cc", False),
        ("cc", True),
    ]
    scored = score("aa bb cc ff", path)
    assert [(t.token, t.order) for t in scored.tokens][2:] == [("cc", 4), ("ff", 2), ("<s>", 3)]
    assert scored.tokens[3].probability == pytest.approx(found.by_ngrams)
    assert 10**scored.log10 == pytest.approx(math.prod(t.probability for t in scored.tokens))


def test_the_parts_add_up_to_the_first_suggestion():
    found = explain("Thank you very ")
    assert found.word == "much" and sum(p.weight for p in found.parts) == pytest.approx(1)
    assert sum(p.weight * p.probability for p in found.parts) == pytest.approx(found.probability)


def test_tokens_follow_the_language():
    assert tokens("Wir kommen am 3. Mai, oder?") == "Wir kommen am <ordinal> Mai , oder ?".split()


def test_the_command_answers_each_question():
    ranked = output("inspect", "next", "a cup of", "sand", "tea").splitlines()
    assert [line.split("\t")[0] for line in ranked] == ["tea", "sand"]
    assert "'thank you very much' is stored" in output("inspect", "why", "Thank you very")
    assert json.loads(output("inspect", "score", "--json", "Thank you."))["perplexity"] > 1
    assert output("inspect", "tokens", "Call 112, *now*") == "Call <number> , now\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["next", "a cup of"], "needs the words"),
        (["next", "a", "cup of"], "not a single word"),
        (["score", "a", "cup"], "quotes"),
        (["score", " "], "no words"),
    ],
)
def test_a_bad_question_gets_one_line(words, cause):
    assert cause in refusal("inspect", *words)


def test_a_corpus_is_explored_from_python(tmp_path):
    (path := tmp_path / "notes.txt").write_text("The cat sleeps. The dog does not.")
    assert explore([str(path)]).total.words == 7
