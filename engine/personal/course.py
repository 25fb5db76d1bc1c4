"""From whole texts to lessons. No text reaches the store by another way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from ..model.catalogue import model_name
from .lesson import Lesson
from .prose.own import own_prose
from .prose.passages import by_language
from .submission import LanguageChoice, Submission
from .wordbook import Wordbooks

_TRANSACTION = 3_000_000  # characters; others can use the store between two
_JOB = 300_000  # characters that a process is handed at a time
Item = TypeVar("Item")


def lessons(
    texts: Iterable[Submission], language: LanguageChoice, parallel: bool
) -> Iterator[dict[str, Lesson]]:
    """For each transaction, a lesson in each language. A text is never split."""
    language = model_name(language) if isinstance(language, str) else language
    wordbooks, jobs = Wordbooks(), _batches(texts, _size, _JOB)
    sifted: Iterator[list[dict[str, Submission]]]
    if parallel:
        from ..corpus.processes import in_processes

        sifted = in_processes(_Sieve(language, Wordbooks()), jobs, ahead=2 * _TRANSACTION // _JOB)
    else:
        sifted = map(_Sieve(language, wordbooks), jobs)
    by_text = chain.from_iterable(sifted)
    for batch in _batches(by_text, lambda parts: sum(map(_size, parts.values())), _TRANSACTION):
        gathered = defaultdict(list)
        for code, text in chain.from_iterable(parts.items() for parts in batch):
            gathered[code].append(text)
        yield {code: Lesson(wordbooks.of(code), prose) for code, prose in gathered.items()}


class _Sieve:
    def __init__(self, language: LanguageChoice, wordbooks: Wordbooks) -> None:
        self._language, self._wordbooks = language, wordbooks

    def __call__(self, texts: list[Submission]) -> list[dict[str, Submission]]:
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
        wordbook = self._wordbooks.of(self._language_of(sentence))
        return lambda word: bool(wordbook.model_forms(word.lower()))


def _size(text: Submission) -> int:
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
