"""Each family against transformers, with tiny random weights."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pretrained import TOKENS, publish

from foretype.engine.large import graph
from foretype.engine.large.architecture import read_architecture
from foretype.engine.large.transformer import Transformer
from foretype.engine.progress import Progress

STRETCHED = {
    "rope_type": "llama3",
    "rope_theta": 500.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}
LINEAR = {"rope_type": "linear", "rope_theta": 100.0, "factor": 4.0}
FAMILIES = {
    "Llama, tied": ("llama", {"tie_word_embeddings": True}),
    "Llama 3": ("llama", {"rope_parameters": STRETCHED}),
    "Llama, with biases": ("llama", {"attention_bias": True, "mlp_bias": True}),
    "Llama, linear and narrow": ("llama", {"rope_parameters": LINEAR, "hidden_size": 32}),
    "Qwen2": ("qwen2", {}),
    "Qwen3": ("qwen3", {"head_dim": 32}),
}


@pytest.mark.parametrize("family, options", FAMILIES.values(), ids=FAMILIES)
def test_logits_are_those_of_transformers(family, options, tmp_path, monkeypatch):
    transformers, torch = pytest.importorskip("transformers"), pytest.importorskip("torch")
    sizes = {"hidden_size": 96, "intermediate_size": 136, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.AutoConfig.for_model(family, vocab_size=TOKENS, **sizes | heads | options)
    torch.manual_seed(0)
    reference = transformers.AutoModelForCausalLM.from_config(config).requires_grad_(False)
    for name, weight in reference.named_parameters():  # biases start at 0, and would not show
        if weight.ndim == 1:
            weight.normal_("norm" in name, 0.3)
        else:  # values that 8 bits hold exactly, as each block starts with the largest
            weight.random_(-127, 128)[:, ::64] = 127
            weight /= 1024
    reference.to(torch.bfloat16).save_pretrained(tmp_path, max_shard_size="100kB")
    reference = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, dtype=torch.float32)

    tokens, lengths = torch.randint(TOKENS, (1, 150)), np.array([1, 2, 3, 150, 70, 71])
    expected = reference(tokens).logits[0].detach().numpy()[lengths - 1]

    def error():
        graph.write_graph(tmp_path, tmp_path, read_architecture(tmp_path, ""), Progress())
        ours = Transformer(tmp_path)
        found = np.array([ours.logits(tokens[0, :length].tolist()) for length in lengths])
        return np.linalg.norm(found - expected) / np.linalg.norm(expected)

    assert error() < 0.03
    monkeypatch.setattr(graph, "_ACCURACY", 1)  # the state stays in floats
    assert error() < 1e-4


def test_both_ways_of_stating_the_positions_mean_the_same(tmp_path):
    old = publish(tmp_path / "old", rope_theta=100, rope_scaling={"type": "linear", "factor": 4})
    new = publish(tmp_path / "new", rope_parameters=LINEAR)
    assert np.array_equal(*(read_architecture(folder, "").frequencies for folder in (old, new)))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = publish(tmp_path_factory.mktemp("tiny"))
    graph.write_graph(folder, folder, read_architecture(folder, ""), Progress())
    return folder


@given(st.lists(st.tuples(st.integers(0, 140), st.integers(1, 70), st.integers(0, 9)), max_size=5))
def test_earlier_texts_make_no_difference(folder, edits):
    edited, tokens = Transformer(folder), [0]
    for kept, count, first in edits:
        tokens = tokens[:kept] + list(range(first, first + count))
        edited.logits(tokens)
    assert np.allclose(edited.logits(tokens), Transformer(folder).logits(tokens), atol=1e-4)


def test_only_what_follows_an_edit_is_read_again(folder, monkeypatch):
    transformer, read = Transformer(folder), []
    transformer.logits(range(100))
    monkeypatch.setattr(transformer, "_step", read.extend)
    transformer.logits([*range(90), 5, 6, 7])
    assert read == [5, 6, 7]
