"""From whole texts to lessons. No text reaches the store by another way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ..batching import batches
from ..model.catalogue import model_name
from .lesson import Lesson
from .prose.own import own_prose
from .prose.passages import by_language
from .submission import LanguageChoice, Submission
from .wordbook import Wordbook

_TRANSACTION = 3_000_000  # characters of prose; others can use the store between two
_JOB = 1_000_000  # characters that the teacher is handed at a time
_MOST_TOKENS = 150_000  # in a wordbook; then a new one is begun, which bounds the memory


def lessons(
    texts: Iterable[Submission], language: LanguageChoice, parallel: bool
) -> Iterator[list[Lesson]]:
    """For each transaction, a lesson in each language. A text is never split.

    With `parallel`, another process prepares the next lessons while the caller stores these.
    """
    teacher = _Teacher(model_name(language) if isinstance(language, str) else language)
    jobs = chain(batches(texts, _size, _JOB), [None])
    if not parallel:
        return chain.from_iterable(map(teacher.read, jobs))
    from ..corpus.processes import in_processes

    ahead = 2 * _TRANSACTION // _JOB  # half of a mail may be quotes
    return chain.from_iterable(in_processes(teacher.read, jobs, processes=1, ahead=ahead))


class _Teacher:
    """Gathers the writer's own prose by language, until there is enough for a transaction."""

    def __init__(self, language: LanguageChoice) -> None:
        self._language = language
        self._wordbooks: dict[str, Wordbook] = {}
        self._prose: defaultdict[str, list[Submission]] = defaultdict(list)
        self._gathered = 0  # characters

    def read(self, texts: list[Submission] | None) -> list[list[Lesson]]:
        """The transactions that these texts complete. None says that no more texts will come."""
        if texts is None:
            return [self._lessons()] if self._prose else []
        complete = []
        for text in texts:
            parts = by_language(own_prose(text, self._known_in), self._language_of)
            for code, part in parts.items():
                self._prose[code].append(prose := text._replace(content=part))
                self._gathered += _size(prose)
            if self._gathered >= _TRANSACTION:
                complete.append(self._lessons())
        return complete

    def _lessons(self) -> list[Lesson]:
        gathered, self._prose, self._gathered = self._prose, defaultdict(list), 0
        return [Lesson(self._wordbook(code), prose) for code, prose in gathered.items()]

    def _wordbook(self, code: str) -> Wordbook:
        if code not in self._wordbooks or len(self._wordbooks[code].encoder.tokens) > _MOST_TOKENS:
            self._wordbooks[code] = Wordbook(code)
        return self._wordbooks[code]

    def _language_of(self, passage: str) -> str:
        return self._language if isinstance(self._language, str) else self._language(passage)

    def _known_in(self, sentence: str) -> Callable[[str], bool]:
        wordbook = self._wordbook(self._language_of(sentence))
        return lambda word: wordbook.model_has(word.lower())


def _size(text: Submission) -> int:
    return len(text.content) + len(text.file or text.mail)
