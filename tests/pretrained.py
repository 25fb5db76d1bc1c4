"""Tiny models with random weights, in the form in which large ones are published."""

import json
from functools import cache

import numpy as np
from safetensors.numpy import save_file
from tokenizers import ByteLevelBPETokenizer

from foretype.engine.large.sample import samples

TOKENS, WIDTH = 900, 32
CONFIG = {
    "model_type": "llama",
    "hidden_size": WIDTH,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "tie_word_embeddings": True,
    "bos_token_id": 0,
}


@cache
def tokeniser():
    trained = ByteLevelBPETokenizer()
    texts = [text for sample in samples().values() for text in sample.texts]
    trained.train_from_iterator(texts, TOKENS, 1, show_progress=False, special_tokens=["<s>"])
    return trained


def publish(folder, seed=0, **config):
    chance, layer = np.random.default_rng(seed), "model.layers.0"
    matrices = [f"self_attn.{kind}" for kind in "qkvo"] + ["mlp.gate", "mlp.up", "mlp.down"]
    norms = ["model.norm", f"{layer}.input_layernorm", f"{layer}.post_attention_layernorm"]
    weights = {
        "model.embed_tokens": chance.normal(0, 0.5, (TOKENS, WIDTH)),
        **{f"{layer}.{name}_proj": chance.normal(0, 0.3, (WIDTH, WIDTH)) for name in matrices},
        **dict.fromkeys(norms, np.ones(WIDTH)),
    }
    folder.mkdir(parents=True, exist_ok=True)
    arrays = {f"{name}.weight": array.astype(np.float16) for name, array in weights.items()}
    save_file(arrays, folder / "model.safetensors")
    tokeniser().save(str(folder / "tokenizer.json"))
    (folder / "config.json").write_text(json.dumps(CONFIG | config))
    return folder
