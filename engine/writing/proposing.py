"""Works out what fits at a place in the text: a shortcut, words, and the phrase after a word."""

from collections.abc import Callable, Iterator
from typing import Protocol

from ..prediction.suggestion import Suggestion
from ..text import lazy
from ..text.language import language
from ..text.tokens import continues_word
from .buffer import Buffer
from .desk import Desk
from .kinds.plain import Plain, Surroundings
from .offers import Offer
from .origins import Origin
from .predictors import Predictors
from .shortcuts import expansion
from .spacing import Spacing

_PUNCTUATED = lazy.regex(r"""\S[.,!?;:…\p{Pe}\p{Pi}\p{Pf}"'`*~]""")
_LINE_END = lazy.regex(r"[^\S\r\n]*+(?:[\r\n]|\Z)")


class State(Protocol):
    """What is read of a `Writing`, whose own module imports this one."""

    desk: Desk
    buffer: Buffer
    kind: Plain
    predictors: Predictors
    spacing: Spacing


def offer_at(writing: State, position: int) -> Offer:
    """`position` is the cursor, or where that was some letters ago."""
    if not (seen := _surroundings(writing, position)):
        return Offer()
    words = _words(writing, seen)
    if shortcut := _shortcut(writing, seen):
        others = [word for word in words if word.text != shortcut.text]
        count = writing.desk.settings.suggestions
        return Offer((shortcut, *others)[:count], has_shortcut=True)
    return Offer(tuple(words))


def phrase_search(writing: State, word: Suggestion) -> Callable[[Callable[[], bool]], str] | None:
    """A search for the phrase after `word`. It has a copy of the text, so any thread can run it.

    None where a phrase could not be shown, which is anywhere but at a line's end.
    """
    buffer = writing.buffer
    if not (writing.desk.settings.phrases and _LINE_END.match(buffer.text, buffer.cursor)):
        return None
    if not (seen := _surroundings(writing, word.start)):
        return None
    with_word = seen._replace(before=seen.before + word.text)
    return lambda interrupted: writing.predictors.continuation(with_word, interrupted)


def likely_texts(writing: State, offer: Offer) -> Iterator[str]:
    """For the large model: the text before this word, and those likely before the next."""
    if not (seen := _surroundings(writing, writing.buffer.cursor)):
        return
    starts = [word.start - seen.offset for word in offer.suggestions]
    yield from (seen.before[:start] for start in dict.fromkeys(starts))
    if seen.before[-1:].strip():
        yield seen.before + " "
    for start, word in zip(starts, offer.suggestions, strict=True):
        yield f"{seen.before[:start]}{word.text} "
    if not seen.before[-1:].isalnum() and not seen.before.endswith(" "):
        yield seen.before + "\n"


def _surroundings(writing: State, position: int) -> Surroundings | None:
    seen = writing.kind.surroundings(writing.buffer.text, writing.buffer.cursor)
    if not seen or position == writing.buffer.cursor:
        return seen
    return seen._replace(before=seen.before[: position - seen.offset])


def _words(writing: State, seen: Surroundings) -> list[Suggestion]:
    """After an accepted word or punctuation, those of the next word, with a space in front."""
    if not writing.spacing.is_after_word:
        found = _ranked(writing, seen)
        if found or not _PUNCTUATED.fullmatch(seen.before[-2:]):
            return found
    found = _ranked(writing, seen._replace(before=seen.before + " "), added=" ")
    return [word._replace(text=" " + word.text, start=seen.cursor) for word in found]


def _ranked(writing: State, seen: Surroundings, added: str = "") -> list[Suggestion]:
    """The predictor's words, and among them a message's own.

    `added` ends what is seen, but is not in the text yet.
    """
    count, profile = writing.desk.settings.suggestions, writing.desk.profile
    found = writing.predictors.suggest(seen, count)
    if not writing.kind.IS_MESSAGE or continues_word(seen.after):
        return found
    whole, position = writing.buffer.text, seen.cursor - len(added)
    if added:
        whole = whole[:position] + added + whole[position:]
    own = writing.kind.suggestions(whole, seen.cursor, language(writing.predictors.language))
    own = sorted(own, key=lambda word: -word.probability)[: 2 * count]
    own = [word for word in own if not (profile and profile.is_forgotten(word.text))]
    if not own:
        return found
    ranked: dict[str, Suggestion] = {}  # by what the text would end in, in whichever case
    first = min(word.start for word in own + found)
    for word in sorted(own + found, key=lambda word: -word.probability):
        ranked.setdefault((whole[first : word.start] + word.text).lower(), word)
    return [word._replace(probability=min(word.probability, 1)) for word in ranked.values()][:count]


def _shortcut(writing: State, seen: Surroundings) -> Suggestion | None:
    shortcuts = writing.desk.settings.shortcuts
    if not shortcuts or writing.spacing.is_after_word or continues_word(seen.after):
        return None
    if not (found := expansion(seen.before, shortcuts)):
        return None
    start = found.start + seen.offset
    took_a_space = writing.buffer.origins[start] == Origin.ATTACHED  # as the ; of ";sig" does
    return found._replace(text=" " * took_a_space + found.text, start=start)
