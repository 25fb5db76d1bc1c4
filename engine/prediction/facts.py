"""What holds of a word wherever it stands. It is remembered, since the same words keep coming."""

from functools import lru_cache
from typing import NamedTuple

from ..model.model import Model
from .regional import regional_form, usual_form


class Facts(NamedTuple):
    spelling: str
    lemma: str  # the same for all its letter cases and regional spellings
    is_plain: bool  # only letters, and one spelling
    is_delicate: bool
    is_blocked: bool


@lru_cache(16_384)
def facts_of(model: Model, word: int | str) -> Facts:
    """`word` is an id of the model's, or any spelling."""
    language = model.language
    usual = word = word if isinstance(word, str) else model.vocabulary[word]
    is_plain = word.isalpha()
    if language.regional.may_differ(word):
        usual = usual_form(model, word)
        is_plain &= usual == regional_form(model, word)
    if word not in language.sensitive:
        return Facts(word, usual.lower(), is_plain, False, False)
    return Facts(word, usual.lower(), is_plain, word in language.delicate, language.blocks(word))
