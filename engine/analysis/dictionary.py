"""A list of correctly spelt words."""

from pathlib import Path
from typing import NamedTuple

from ..corpus.blocks import read_blocks
from ..corpus.sources import find_sources
from ..progress import Progress
from ..text.tokens import normalise


class Dictionary(NamedTuple):
    name: str
    words: list[str]


def read_dictionary(path: Path, progress: Progress) -> Dictionary:
    """Words between white space. Hunspell's flags, as in "walk/SDG", are dropped."""
    blocks = read_blocks(find_sources([path], progress), progress, "Reading the dictionary")
    words = [normalise(word.partition("/")[0]) for block in blocks for word in block.text.split()]
    return Dictionary(path.name, words)
