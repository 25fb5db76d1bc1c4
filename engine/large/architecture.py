"""What a model's `config.json` says of its shape, and whether foretype can run it."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import ForetypeError
from ..model.packing import Scores

CONFIG = "config.json"
_FAMILIES = ("llama", "qwen2", "qwen3")
_CAPACITY = 768  # tokens in view at most, which bounds memory and the time of a step


class Architecture(NamedTuple):
    layers: int
    width: int
    heads: int
    key_heads: int
    head_width: int
    epsilon: float
    capacity: int
    frequencies: Scores  # of the rotary position embedding, in radians a token
    start: int  # the token that comes before a text


def read_architecture(folder: Path, name: str) -> Architecture:
    """`name` is what messages call the model."""
    try:
        config = json.loads((folder / CONFIG).read_bytes())
        if problem := _unsupported(config):
            raise ForetypeError(f"{name}: {problem}")
        return _architecture(config)
    except FileNotFoundError:
        raise ForetypeError(f"{name}: there is no {CONFIG}, so it is no language model") from None
    except ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError:
        raise ForetypeError(f"{name}: {CONFIG} is damaged") from None


def _unsupported(config: dict[str, Any]) -> str | None:
    if (family := config.get("model_type")) not in _FAMILIES:
        return f"a model of the type {family}, but only {', '.join(_FAMILIES)} are supported"
    if not all(name.endswith("ForCausalLM") for name in config.get("architectures") or ()):
        return "not a model that continues text"
    if config.get("quantization_config"):
        return "its weights are quantised already; add the original model"
    if (activation := config.get("hidden_act", "silu")) != "silu":
        return f"the activation {activation} is not supported"
    if (scaling := _rotation(config)["rope_type"]) not in ("default", "linear", "llama3"):
        return f"the position scaling {scaling} is not supported"
    return None


def _architecture(config: dict[str, Any]) -> Architecture:
    width, heads = int(config["hidden_size"]), int(config["num_attention_heads"])
    head_width = int(config.get("head_dim") or width // heads)
    # Within a sliding window, attention is the plain kind.
    window = config.get("use_sliding_window") and config.get("sliding_window")
    marks = (config.get("bos_token_id"), config.get("eos_token_id"), 0)
    return Architecture(
        layers=int(config["num_hidden_layers"]),
        width=width,
        heads=heads,
        key_heads=int(config.get("num_key_value_heads") or heads),
        head_width=head_width,
        epsilon=float(config.get("rms_norm_eps", 1e-6)),
        capacity=min(_CAPACITY, config.get("max_position_embeddings", _CAPACITY), window or 10**9),
        frequencies=_frequencies(_rotation(config), head_width),
        start=next(mark for mark in marks if isinstance(mark, int)),
    )


def _rotation(config: dict[str, Any]) -> dict[str, Any]:
    """Version 5 of transformers keeps under one key what earlier ones kept under two."""
    given = config.get("rope_parameters") or config.get("rope_scaling") or {}
    kind = given.get("type", "default")
    return {"rope_type": kind, "rope_theta": config.get("rope_theta", 10_000), **given}


def _frequencies(rotation: dict[str, Any], head_width: int) -> Scores:
    frequencies = float(rotation["rope_theta"]) ** -(np.arange(0, head_width, 2) / head_width)
    if rotation["rope_type"] == "linear":
        frequencies /= rotation["factor"]
    elif rotation["rope_type"] == "llama3":  # slow rotations are stretched, and fast ones kept
        turns = frequencies * rotation["original_max_position_embeddings"] / (2 * np.pi)
        bounds = rotation["low_freq_factor"], rotation["high_freq_factor"]
        frequencies *= np.interp(turns, bounds, (1 / rotation["factor"], 1))
    return np.asarray(frequencies, np.float32)
