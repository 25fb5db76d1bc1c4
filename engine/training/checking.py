"""The vocabulary of a recipe that has dictionaries: real words only, and their long tail."""

from collections import defaultdict
from collections.abc import Container, Mapping

from ..text.language import Language
from . import hunspell, long_tail
from .forms import Form, case_forms, distinct_forms
from .real_words import WordJudge
from .recipe import Recipe
from .stream import Stream

_LISTED_SHARE = 0.4  # of a frequency comes from the word list, which knows more kinds of text
_LONE_USES = 0.3  # what a word counts for if the corpus has it too seldom, or in one source
_LEAST_SECOND_FORM = 10  # uses
_FAIR_SHARE = 0.2  # of a word's uses, for one of its case forms
_COMMON, _LEAST_MARKED = 2.5e-6, 3e-7  # frequencies
# Hunspell joins any nouns, so a typo can pass for a compound of short ones.
_FAR_COMMONER = 200


def checked_words(
    stream: Stream, common: Mapping[str, list[Form]], recipe: Recipe, language: Language
) -> dict[str, float]:
    """Each word's frequency. `common` has the words that the corpus establishes by itself."""
    listed = long_tail.listed_frequencies(recipe.language) if recipe.long_tail else {}
    candidates = dict(common)
    if listed:
        seen = case_forms(stream, 1).items()
        candidates = {key: forms for key, forms in seen if _is_attested(forms, listed)} | candidates
    # A dictionary accepts "GROSS" for "groß", which makes it no word of its own.
    for key in [key.casefold() for key in candidates if key != key.casefold()]:
        if key in candidates and all(form.spelling.isupper() for form in candidates[key]):
            del candidates[key]
    spellings = (form.spelling for forms in candidates.values() for form in forms)
    accepted = hunspell.accepted(spellings, recipe.dictionaries)

    rates = _rates(candidates, common, listed, stream.total_mass)
    sound = {key for key, forms in candidates.items() if forms[0].spelling in accepted}
    judge = WordJudge({candidates[key][0].spelling: rates[key] for key in sound}, language)

    words: dict[str, float] = {}
    for key, forms in candidates.items():
        right = [form for form in forms if form.spelling in accepted]
        if key not in sound and judge.is_real(forms[0], rates[key], key.casefold() in listed):
            right.insert(0, forms[0])
        # "TEH" passes for an acronym, but is only a stray form of "teh".
        if right and right[0].occurrences > forms[0].occurrences * _FAIR_SHARE:
            shares = _shares(forms, right if key in common else right[:1], rates[key], language)
            words |= shares if forms[0].spelling not in language.misspellings else {}
    words = _in_usual_case(words, common, recipe)

    taken = {word.casefold() for word in words}
    missing = (word for word in listed if word not in taken)
    for word in long_tail.spelt(missing, recipe.dictionaries, words):
        words[word] = _LISTED_SHARE * listed[word.casefold()]
    return {
        word: rate
        for word, rate in words.items()
        if word not in language.misspellings
        and not language.blocks(word)
        and (rate >= _LEAST_MARKED or not _is_marked(word, language))
        and not (
            language.compound_links
            and word.lower() not in common
            and judge.is_slip(word.lower(), _FAR_COMMONER * max(rate, 1e-7))
        )
    }


def _is_marked(word: str, language: Language) -> bool:
    """Dictionaries let any letters with dots pass, and any possessive."""
    return "." in word or word.removesuffix(language.possessive) != word


def _rates(
    candidates: Mapping[str, list[Form]],
    common: Container[str],
    listed: Mapping[str, float],
    total: float,
) -> dict[str, float]:
    """The frequency of each, by the corpus and the word list together."""
    uses = {
        key: sum(form.inside + form.first for form in forms) if key in common else _LONE_USES
        for key, forms in candidates.items()
    }
    folded: dict[str, float] = defaultdict(float)  # the list has "Maße" and "Masse" as one
    for key, count in uses.items():
        folded[key.casefold()] += count
    share = _LISTED_SHARE * bool(listed)
    return {
        key: count * (1 - share) / total
        + count * share * listed.get(key.casefold(), 0) / folded[key.casefold()]
        for key, count in uses.items()
    }


def _is_attested(forms: list[Form], listed: Mapping[str, float]) -> bool:
    """A rare word needs two witnesses, of which the word list can be one."""
    usual = forms[0]
    witnesses = usual.witnesses + (usual.spelling.casefold() in listed)
    return witnesses >= 2 and usual.spelling.isalpha() and len(usual.spelling) >= 5


def _shares(
    forms: list[Form], right: list[Form], rate: float, language: Language
) -> dict[str, float]:
    """A word's frequency, dealt among those of its case forms that are worth having."""
    usual, *others = right
    others = [form for form in others if form.occurrences >= _LEAST_SECOND_FORM]
    masses = distinct_forms(forms, [usual, *others])
    shares = {word: rate * mass / sum(masses.values()) for word, mass in masses.items()}
    kept = {word: share for word, share in shares.items() if share >= _COMMON}
    if language.capital_nouns or len(kept) > 1:
        return shares if language.capital_nouns else kept
    # Elsewhere a rare capital is that of a title, and typing it brings it back.
    lower = usual.spelling.lower()
    is_lower = not kept and shares.get(lower, 0) >= rate * _FAIR_SHARE
    return {lower if is_lower else usual.spelling: rate}


def _in_usual_case(
    words: dict[str, float], common: Mapping[str, list[Form]], recipe: Recipe
) -> dict[str, float]:
    """A capital that the corpus shows only in a title or two gives way to the dictionary's case."""
    doubtful = [
        word
        for word in words
        if not word.islower()
        and sum(f.occurrences for f in common.get(word.lower(), ()) if f.inside)
        < _LEAST_SECOND_FORM
    ]
    lower = hunspell.accepted(map(str.lower, doubtful), recipe.dictionaries)
    changed = {word: word.lower() for word in doubtful if word.lower() in lower}
    return {changed.get(word, word): rate for word, rate in words.items()}
