"""Whether a learnt word is offered, and in which letter case."""

from collections.abc import Sequence
from typing import NamedTuple

LEAST_SENTENCES = 3  # a slip of the fingers is rarely made three times


class Spelling(NamedTuple):
    """One way in which a word was written."""

    form: str
    first: bool  # capitalised at a sentence's start, which says nothing about the word
    sentences: int


def offered_forms(
    spellings: Sequence[Spelling], model_forms: Sequence[str], allowed: str | None
) -> list[str | None]:
    """The form that each spelling of one word counts for; None while the word is on trial."""
    if not (model_forms or allowed or sum(s.sentences for s in spellings) >= LEAST_SENTENCES):
        return [None] * len(spellings)
    ranked = sorted(spellings, key=lambda spelling: (spelling.first, -spelling.sentences))
    established = [
        form
        for form, first, sentences in ranked
        if not first and (form in model_forms or sentences >= LEAST_SENTENCES)
    ]
    usual = [*established, *model_forms, allowed or ranked[0].form][0]
    return [form if form in established and not first else usual for form, first, _ in spellings]
