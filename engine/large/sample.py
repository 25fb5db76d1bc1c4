"""The little text in each language that large models need. It is data in `samples/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Sample(NamedTuple):
    opening: str
    texts: list[str]


@cache
def samples() -> dict[str, Sample]:
    """By language."""
    paths = sorted(Path(__file__).with_name("samples").glob("*.toml"))
    return {path.stem: Sample(**tomllib.loads(path.read_text("utf-8"))) for path in paths}
