"""Suggestions from a list that a kind of text has: names, verbs, greetings."""

from collections.abc import Mapping
from functools import cache

from ...model.catalogue import installed
from ...prediction.suggestion import Suggestion
from ...text import lazy
from ...text.language import Language, language

_BEFORE_NAME = lazy.re(r"""[\s(\["'`]""")
_LONGEST = 200


def begun(text: str, cursor: int) -> str:
    """What has been typed of a name, which may hold dots and slashes."""
    return str(_BEFORE_NAME.split(text[max(0, cursor - _LONGEST) : cursor])[-1])


def completions(
    weights: Mapping[str, float], typed: str, cursor: int, probability: float
) -> list[Suggestion]:
    """The entries that go on from `typed`. They share `probability` by their weights.

    Above 1, that puts several of them ahead of the predictor's words.
    """
    key = typed.lower()
    fitting = {e: w for e, w in weights.items() if e.lower().startswith(key) and e != typed}
    scale = probability / (sum(fitting.values()) or 1)
    return [Suggestion(e, cursor - len(typed), w * scale, 0) for e, w in fitting.items()]


def by_rank(entries: list[str]) -> dict[str, float]:
    """Weights for a list that has the commonest first."""
    return {entry: 1 / rank for rank, entry in enumerate(dict.fromkeys(entries), 2)}


@cache
def listed(key: str, *languages: Language) -> list[str]:
    """A list from the `[messages]` table of these languages, or else of all installed ones."""
    tables = (one.messages for one in languages or map(language, installed()))
    return [entry for table in tables for entry in table.get(key, ())]
