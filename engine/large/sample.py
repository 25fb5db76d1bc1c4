"""The little text in each language that large models need. It is data in `samples/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Sample(NamedTuple):
    opening: str  # read before each text, to say what kind of text comes
    texts: list[str]  # on which a model's weight is measured


@cache
def samples() -> dict[str, Sample]:
    """By language."""
    paths = sorted(Path(__file__).with_name("samples").glob("*.toml"))
    return {path.stem: Sample(**tomllib.loads(path.read_text("utf-8"))) for path in paths}
