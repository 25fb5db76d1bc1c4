"""Whether a learnt word is offered, and in which letter case."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

LEAST_USES = 3  # a slip of the fingers is rarely made three times


@dataclass(slots=True)
class WrittenForm:
    """One way in which a word was written."""

    form: str
    first: int  # 1 if capitalised at a sentence's start, which says nothing about the word
    count: int
    uses: int  # in how many of the counted sentences
    offered: str | None = None  # the form that it counts for; None while the word is held back
    token: int = 0  # these two are ids in the store
    id: int = 0


def settle(
    spellings: Sequence[WrittenForm],
    model_forms: Sequence[str],
    allowed: str | None,
    is_near_miss: Callable[[str], bool],
) -> None:
    """Decide what each spelling of one word is offered as."""
    is_trusted = model_forms or allowed
    if not is_trusted and sum([spelling.uses for spelling in spellings]) < LEAST_USES:
        return
    # A form is established by the model, or by uses that are not at a sentence's start.
    ranked = sorted(spellings, key=lambda spelling: (spelling.first, -spelling.uses))
    established = [
        s.form for s in ranked if not s.first and (s.form in model_forms or s.uses >= LEAST_USES)
    ]
    usual = [*established, *model_forms, allowed or ranked[0].form][0]
    is_held_back = not is_trusted and is_near_miss(usual.lower() if ranked[0].first else usual)
    for spelling in spellings:
        form = spelling.form if spelling.form in established and not spelling.first else usual
        spelling.offered = None if is_held_back else form
