"""Words that any noun makes with a mark and an ending: "plumber's" and "Lehrer*innen"."""

from collections.abc import Iterator, Sequence

from .forecast import Forecast
from .shortlist import Contender
from .style import Style

_RARE = 1e-6  # the score of a word whose marks the writer has typed: any known word beats it
_WITHOUT_POSSESSIVE = 3  # how much likelier a name is alone
_GENDERED = 0.5  # in a text that has such forms, against the plain word
_SHORTEST_GENDERED = 3  # letters typed


def marked_words(typed: str, forecast: Forecast) -> Iterator[tuple[float, str]]:
    """Scores and spellings for letters in which the mark has been typed."""
    language = forecast.model.language
    if (possessive := language.possessive) and typed.endswith(possessive[0]):
        owner = typed[:-1]
        # Not for "couldn'", where a known word goes on, nor for a plural.
        is_noun = not (forecast.has_words(typed.lower()) or owner.lower() in language.stop_words)
        if is_noun and owner.isalpha() and not owner.endswith(possessive[-1]):
            yield _RARE, owner + possessive
    if (found := language.gendered(typed)) and _takes_gender(found["head"], forecast):
        for rank, ending in enumerate(language.gender_endings, 1):
            if ending.startswith(found["rest"]):
                yield _RARE / rank, found["head"] + found["mark"] + ending


def related_words(
    entries: Sequence[Contender], typed: str, style: Style, forecast: Forecast
) -> list[tuple[float, str]]:
    """Scores and spellings of other forms of the words on offer."""
    language, symbols = forecast.model.language, forecast.symbols
    made = []
    may_be_gendered = len(typed) >= _SHORTEST_GENDERED and typed[0].isupper()
    gender_mark = style.gender_mark if may_be_gendered and language.gender_marks else ""
    for score, _, word in entries:
        if word >= symbols.known:
            owner = symbols[word].removesuffix(language.possessive)
            if owner != symbols[word] and len(owner) > len(typed):
                made.append((score * _WITHOUT_POSSESSIVE, owner))
        if gender_mark:
            ending = language.gender_endings[0]
            head = symbols[word].removesuffix(ending)
            is_noun = len(head) >= len(typed) and head.istitle()
            if is_noun and forecast.model.vocabulary.forms(head + ending):
                made.append((score * _GENDERED, head + gender_mark + ending))
    return made


def _takes_gender(head: str, forecast: Forecast) -> bool:
    """As "Lehrer" does, and "Betreff" before its colon does not."""
    endings, vocabulary = forecast.model.language.gender_endings, forecast.model.vocabulary
    stems = (head[cut:] for cut in range(max(1, len(head) - 4)))  # a compound's last part will do
    return any(vocabulary.forms(stem + endings[0]) for stem in stems)
