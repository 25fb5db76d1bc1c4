"""Tiny models with random weights, in the form in which large ones are published."""

import json
import re
from collections import Counter
from functools import cache

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer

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
    """Byte-level BPE as GPT-2 has it, with the samples' commonest words built letter by letter."""
    visible = [*range(33, 127), *range(161, 173), *range(174, 256)]
    characters = [*map(chr, visible), *map(chr, range(256, 512 - len(visible)))]
    vocab = {token: number for number, token in enumerate(["<s>", *characters])}
    text = " ".join(text for sample in samples().values() for text in sample.texts)
    words = Counter(re.findall(" ?[A-Za-z]+", text))
    merges = []
    for word in (word.replace(" ", "Ġ") for word, _ in words.most_common()):
        for end in range(2, len(word) + 1):
            if word[:end] not in vocab and len(vocab) < TOKENS:
                vocab[word[:end]] = len(vocab)
                merges.append([word[: end - 1], word[end - 1]])
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    return json.dumps(
        {
            "version": "1.0",
            "added_tokens": [{"id": 0, "content": "<s>", "special": True, **flags}],
            "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True},
            "model": {"type": "BPE", "vocab": vocab, "merges": merges},
        }
    )


@cache
def first_token(text):
    return Tokenizer.from_str(tokeniser()).compile().encode(text).ids[0]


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
    (folder / "tokenizer.json").write_text(tokeniser())
    (folder / "config.json").write_text(json.dumps(CONFIG | config))
    return folder
