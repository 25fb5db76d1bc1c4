"""What holds of a word wherever it stands. It is remembered, since the same words keep coming."""

from functools import lru_cache
from typing import NamedTuple

from ..model.model import Model
from .regional import regional_form, usual_form


class Facts(NamedTuple):
    lemma: str  # the same for all its letter cases and regional spellings
    is_plain: bool  # only letters, and one spelling
    is_delicate: bool


@lru_cache(16_384)
def facts_of(model: Model, word: str) -> Facts:
    language, usual = model.language, word
    is_plain = word.isalpha()
    if language.regional.may_differ(word):
        usual = usual_form(model, word)
        is_plain &= usual == regional_form(model, word)
    return Facts(usual.lower(), is_plain, word in language.delicate)
