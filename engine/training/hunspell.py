"""Asks Hunspell's dictionaries about words. Only the answers reach a model."""

import os
import subprocess
from collections.abc import Iterable, Sequence

from ..errors import ForetypeError


def accepted(words: Iterable[str], dictionaries: Sequence[str]) -> set[str]:
    """Those that any of the dictionaries has in this letter case, or in a lower one."""
    asked = rejected = set(words)
    for dictionary in dictionaries:
        rejected = _rejected(rejected, dictionary)
    return asked - rejected


def _rejected(words: set[str], dictionary: str) -> set[str]:
    # The user's own word list is left out, so that a recipe gives the same model for everybody.
    command = ["hunspell", "-i", "UTF-8", "-d", dictionary, "-p", os.devnull, "-L"]
    text = "".join(f"{word}\n" for word in words)
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    try:
        done = subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", env=environment, check=True
        )
    except FileNotFoundError, subprocess.CalledProcessError:
        raise ForetypeError(
            f"the recipe needs the program hunspell and its dictionary {dictionary}"
        ) from None
    return words.intersection(done.stdout.split())
