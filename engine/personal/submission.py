"""A text that is handed over to be learnt."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

type Span = tuple[int, int]
LanguageChoice = str | Callable[[str], str]  # a language, or what tells that of a passage


class Submission(NamedTuple):
    """What is known of its origin decides which of its sentences were written anew."""

    content: str
    typed: Sequence[Span] | None = None  # only these parts count, and they always do
    file: str = ""  # a sentence counts once for each file
    mail: str = ""  # tells mails with the same content apart
