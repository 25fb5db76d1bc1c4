import json
import resource
import signal
import subprocess
import time

import msgpack
import pytest
from corpora import as_text, sentences, trained
from program import FORETYPE, output, refusal

from foretype.engine.model.model import open_model
from foretype.engine.text import markers
from foretype.engine.training.recipe import Recipe
from foretype.engine.training.train import train


@pytest.fixture
def text(tmp_path):
    (tmp_path / "text.txt").write_text(as_text(sentences(500)))
    return tmp_path / "text.txt"


def test_a_model_goes_where_lang_finds_it_and_is_not_replaced_unasked(text):
    assert "foretype --lang fi" in output("train", text, "--lang", "fi")
    assert output("suggest", "--lang", "fi", "kak").startswith("kaka\t")
    assert "--force" in refusal("train", text, "--lang", "fi", "--order", "2")
    output("train", text, "--lang", "fi", "--order", "2", "--force")
    assert open_model("fi").ngrams.order == 2


def test_no_other_file_is_ever_replaced_by_mistake(text):
    before = text.read_bytes()
    assert "exists" in refusal("train", text, "--lang", "xx", "--output", text)
    assert "trained on" in refusal("train", text, "--lang", "xx", "--output", text, "--force")
    assert text.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--order 6", "order must be 2 to 5"),
        ("--size big", "--size"),
        ("--least-counts 1,2", "each order from 2 to 4"),
        ("--weight nothing=2", "fits no file"),
        ("--sample 120%", "sample"),
        ("--lang ../x", "language"),
        ("--smoothing stupid --arpa a", "probabilities"),
        ("--output missing/m", "No such file"),
    ],
)
def test_wrong_options(text, options, cause):
    assert cause in refusal("train", text, "--lang", "xx", *options.split(), cwd=text.parent)


def test_the_file_is_one_msgpack_document(tmp_path):
    document = msgpack.unpackb(trained(tmp_path, "Just this.").file.path.read_bytes())
    assert (document["format"], document["version"]) == ("foretype-model", 1)
    assert isinstance(document["arrays"], bytes)


def test_weights_decide_between_sources(tmp_path):
    texts = ["we like tea.\n" * 5, "we like rain.\n" * 9]
    for weight, word in [(1, "rain"), (3, "tea")]:
        path = trained(tmp_path, *texts, weights={"model-0": weight}).file.path
        assert output("suggest", "--model", path, "we like ").startswith(word)


def test_rare_and_blocked_words_become_unknown(tmp_path):
    text = "Tea is good. So is Tea. Our tea is shit. We like tea and the shit tea. So what."
    model = trained(tmp_path, text, language="en", least_count=2)
    assert list(model.vocabulary)[markers.FIRST_WORD :] == ["is", "So", "tea", "Tea"]


def test_samples_are_seeded_and_exact(tmp_path):
    text = "".join(f"{words[0]} x y\n" for words in sentences(1000))
    sizes = [trained(tmp_path, text, sample=s).header["words"] for s in (0.1, 40, 5000)]
    assert sizes == [300, 120, 3000]
    one, same, other = (
        trained(tmp_path, text, sample=40, seed=seed).file.path.read_bytes() for seed in (1, 1, 2)
    )
    assert one == same != other


def test_whole_documents_are_held_out_and_evaluated(tmp_path):
    documents = [as_text(sentences(3, seed)).strip() for seed in range(300)]
    (path := tmp_path / "text.txt").write_text("\n\n".join(documents))
    model = tmp_path / "model"
    held, other = (
        set(train([path], Recipe("xx", held_out=0.2, seed=seed), model).held_out) for seed in (1, 2)
    )
    assert held < set(documents) and 40 < len(held) < 80 and len(held & other) < 25
    rest = set(documents) - other
    assert open_model(model).header["words"] == len(" ".join(rest).split())
    report = output("train", path, "--lang", "xx", "--output", model, "--held-out", "5%")
    assert "perplexity" in report.lower()


def test_an_arpa_reader_gets_the_same_scores(text):
    model, arpa = text.with_name("model"), text.with_name("arpa")
    output("train", text, "--lang", "xx", "--output", model, "--size", "25kB", "--arpa", arpa)
    rows = [line.split("\t") for line in arpa.read_text().splitlines() if "\t" in line]
    table = {tuple(row[1].split()): (float(row[0]), float([*row, 0][2])) for row in rows}
    assert all(ngram[:-1] in table for ngram in table if len(ngram) > 1)

    def score(ngram):
        if ngram in table:
            return table[ngram][0]
        return table.get(ngram[:-1], (0, 0))[1] + score(ngram[1:])

    ngrams, vocabulary = open_model(model).ngrams, open_model(model).vocabulary
    for words in sentences(30):
        ids = [markers.SENTENCE, *(vocabulary.identify(w)[0] for w in words), markers.SENTENCE]
        spelt = ["<s>", *("<unk>" if i == markers.UNKNOWN else vocabulary[i] for i in ids[1:-1])]
        for end in range(1, len(ids)):
            ours = ngrams.score(ngrams.matches(ids[:end]), ids[end])
            theirs = score((*spelt, "</s>")[: end + 1][-4:])
            assert 10**theirs == pytest.approx(ours, rel=1e-3)


@pytest.mark.parametrize("memory", ["4G", "1k"])
def test_a_full_disk_leaves_the_old_model_and_nothing_else(text, memory):
    command = ("train", text, "--lang", "xx", "--output", model := text.with_name("model"))
    output(*command, "--order", "2")
    before = model.read_bytes()

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    assert "too large" in refusal(*command, "--memory", memory, preexec_fn=limit)
    assert model.read_bytes() == before and set(text.parent.iterdir()) == {text, model}


def test_ctrl_c_leaves_nothing(text):
    text.write_text(text.read_text() * 2000)
    command = [FORETYPE, "train", text, "--lang", "xx", "--output", text.with_name("model")]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        ps = ["pgrep", "-P", str(process.pid)]
        while len(subprocess.run(ps, capture_output=True).stdout.split()) < 2:
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert list(text.parent.iterdir()) == [text]


def test_scores_that_are_not_probabilities_are_normalised_before_they_are_shown(tmp_path):
    path = trained(tmp_path, as_text(sentences(500)), smoothing="stupid").file.path
    offered = json.loads(output("suggest", "--model", path, "--json", "-k", "999", "kaka "))
    assert sum(word["probability"] for word in offered) == pytest.approx(1, abs=0.02)
