"""From whole texts to lessons. No text reaches the store by another way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from .lesson import Lesson
from .lexicon import Lexicons
from .prose.own import own_prose
from .prose.passages import by_language
from .texts import Judge, Text

_TRANSACTION = 3_000_000  # characters; others can use the store between two
_JOB = 300_000  # characters that a process is handed at a time
Item = TypeVar("Item")


def lessons(texts: Iterable[Text], language: Judge, parallel: bool) -> Iterator[dict[str, Lesson]]:
    """For each transaction, a lesson in each language. A text is never split."""
    lexicons, jobs = Lexicons(), _batches(texts, _size, _JOB)
    sifted: Iterator[list[dict[str, Text]]]
    if parallel:
        from ..corpus.processes import in_processes

        sifted = in_processes(_Sieve(language, Lexicons()), jobs)
    else:
        sifted = map(_Sieve(language, lexicons), jobs)
    by_text = chain.from_iterable(sifted)
    for batch in _batches(by_text, lambda parts: sum(map(_size, parts.values())), _TRANSACTION):
        gathered = defaultdict(list)
        for code, text in chain.from_iterable(parts.items() for parts in batch):
            gathered[code].append(text)
        yield {code: Lesson(lexicons.of(code), prose) for code, prose in gathered.items()}


class _Sieve:
    def __init__(self, language: Judge, lexicons: Lexicons) -> None:
        self._language, self._lexicons = language, lexicons

    def __call__(self, texts: list[Text]) -> list[dict[str, Text]]:
        """Of each text, the writer's own prose in each language."""
        sifted = []
        for text in texts:
            parts = by_language(own_prose(text, self._known_in), self._language_of)
            if parts:
                sifted.append({code: text._replace(content=part) for code, part in parts.items()})
        return sifted

    def _language_of(self, passage: str) -> str:
        return self._language if isinstance(self._language, str) else self._language(passage)

    def _known_in(self, sentence: str) -> Callable[[str], bool]:
        lexicon = self._lexicons.of(self._language_of(sentence))
        return lambda word: bool(lexicon.model_forms(word.lower()))


def _size(text: Text) -> int:
    return len(text.content) + len(text.file or text.mail)


def _batches(
    items: Iterable[Item], size_of: Callable[[Item], int], size: int
) -> Iterator[list[Item]]:
    """Runs of items whose sizes add up to about `size`."""
    batch, filled = [], 0
    for item in items:
        batch.append(item)
        if (filled := filled + size_of(item)) >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch
