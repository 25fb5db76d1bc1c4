"""The context network. All but the first test need the `context` extra."""

import random
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from corpora import WORDS, as_text
from program import output, refusal

from foretype.engine import Predictor
from foretype.engine.model.model import open_model
from foretype.engine.training.recipe import NetworkRecipe

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="PyTorch is an optional extra")
RECIPE = 'language = "xx"\n[context]\nunits = 100\nwidth = 16\nhidden = 32\ncourses = [{}]\n'
PAIRS = {"if": "then", "either": "or"}


@pytest.fixture
def folder(tmp_path):
    """A text in which a sentence's first word decides its last, four words on."""
    chance = random.Random(0)
    pairs = chance.choices(list(PAIRS.items()), k=3000)
    lines = ([first, *chance.choices(WORDS[:2], k=3), last] for first, last in pairs)
    (tmp_path / "text.txt").write_text(as_text(lines))
    return tmp_path


def command(folder, tokens, name="model"):
    (folder / "recipe").write_text(RECIPE.format(tokens))
    return "train", folder / "text.txt", "--recipe", folder / "recipe", "--output", folder / name


def test_without_the_extra_one_line_says_what_to_install(folder):
    program = "import sys; sys.modules['torch'] = None; from foretype.tui.cli import main; main()"
    arguments = [sys.executable, "-c", program, *command(folder, 1000)]
    (line,) = subprocess.run(arguments, capture_output=True, text=True).stderr.splitlines()
    assert "pip install torch" in line


@needs_torch
def test_a_tiny_network_sees_past_four_words(folder):
    output(*command(folder, 400_000))
    for first, last in PAIRS.items():
        text = f"if kalo kalo kalo then.\neither kaka kaka kaka or.\n{first} kaka kalo kaka "
        on, off = (Predictor.load(folder / "model", context=c).suggest(text) for c in (True, False))
        assert on[0].text == last
        assert on[0].probability > 1.2 * next(s.probability for s in off if s.text == last)


@needs_torch
def test_numpy_reproduces_pytorch(folder):
    import torch

    from foretype.engine.training.lstm import Lstm

    output(*command(folder, 20_000), "--checkpoint", folder / "saved")
    network, weights = open_model(folder / "model").network, torch.load(folder / "saved")
    lstm = Lstm(len(weights["states"][0]["bias"]), NetworkRecipe(100, 16, 32))
    lstm.load_state_dict(weights["states"][0])
    units = network.units[np.arange(40) * 7 % len(network.units)]
    vectors, _ = lstm(torch.tensor(units.astype(int))[:, None], None)
    theirs = (lstm.embedding @ vectors[-1, 0] + lstm.bias).softmax(0).detach().numpy()
    ours = network.unit_odds(network.advance(network.blank, units))
    ours /= ours.sum()
    assert ours == pytest.approx(theirs, rel=0.05)  # the weights are rounded to bytes


@needs_torch
def test_a_resumed_run_ends_like_an_unbroken_one(folder):
    output(*command(folder, "2000, 1000", "unbroken"))
    saving = ("--checkpoint", folder / "saved")
    assert "resumes" in refusal(*command(folder, 2000), *saving, "--minutes", "0")
    output(*command(folder, "2000, 1000"), *saving)
    assert (folder / "model").read_bytes() == (folder / "unbroken").read_bytes()


@needs_torch
def test_a_wider_network_starts_by_predicting_as_the_one_that_it_inherits(folder):
    output(*command(folder, 100_000, "earlier"))
    wider = RECIPE.format("").replace("16", "24").replace("32", "48") + 'start = "earlier"\n'
    (folder / "recipe").write_text(wider)
    output("train", folder / "text.txt", "--recipe", folder / "recipe", "--output", folder / "wide")
    earlier, wide = (
        {s.text: s.probability for s in Predictor.load(folder / name).suggest("if kaka kalo ")}
        for name in ("earlier", "wide")
    )
    assert wide == pytest.approx(earlier, rel=0.05)
    assert len(open_model(folder / "wide").network.blank.cell) == 48
