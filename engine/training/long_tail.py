"""The long tail: the words of wordfreq's lists (Speer 2022), spelt as a dictionary has them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from importlib.util import find_spec

from ..errors import ForetypeError
from ..model.vocabulary import capitalised
from . import hunspell

_SHORTEST = 5  # letters; a rare word that is shorter saves no keys, and is mostly no word
_SHORTEST_PART = 4


def listed_frequencies(language: str) -> Mapping[str, float]:
    """By case-folded spelling, which has "ss" for "ß"."""
    if find_spec("wordfreq") is None:
        raise ForetypeError("the recipe's long tail needs wordfreq: run `pip install wordfreq`")
    import wordfreq

    try:
        return dict(wordfreq.get_frequency_dict(language))
    except LookupError:
        raise ForetypeError(f"wordfreq has no word list for the language {language!r}") from None


def spelt(folded: Iterable[str], dictionaries: Sequence[str], known: Container[str]) -> list[str]:
    """Those that a dictionary has, with their ß and capital. `known` has the corpus's words."""
    words = [word for word in folded if len(word) >= _SHORTEST and word.isalpha()]
    # A dictionary accepts any of its words with a capital, so that is the first thing to ask.
    capitals = hunspell.accepted(map(capitalised, words), dictionaries)
    unfolded = (
        form for word in words if capitalised(word) not in capitals for form in _sharp(word)
    )
    capitals |= hunspell.accepted(map(capitalised, unfolded), dictionaries)
    lower = hunspell.accepted(map(str.lower, capitals), dictionaries)
    return sorted(
        word.lower() if word.lower() in lower or _is_no_noun(word, known) else word
        for word in capitals
    )


def _sharp(word: str) -> Iterator[str]:
    """With ß for one "ss". In "sss" it is the first two."""
    return (f"{word[:at]}ß{word[at + 2 :]}" for at in range(len(word)) if word.startswith("ss", at))


def _is_no_noun(word: str, known: Container[str]) -> bool:
    """Hunspell gives each compound the case of its first part, but the last part decides."""
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART - 1):
        if capitalised(word[cut:]) in known:
            return False
        if word[cut:] in known:
            return any(word[:end] in known for end in (cut, cut - 1, cut - 2))
    return False
