"""From whole texts to lessons. No text reaches the store by another way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from .lesson import Lesson
from .lexicon import Lexicon
from .prose.own import own_prose
from .prose.passages import by_language
from .texts import Text

_CHARACTERS = 3_000_000  # in one transaction; others can use the store between two
_MOST_TOKENS = 200_000  # distinct ones that are remembered from one to the next


class Course:
    def __init__(self, language_of: Callable[[str], str]) -> None:
        self._language_of = language_of
        self._lexicon = cache(Lexicon)

    def lessons(self, texts: Iterable[Text]) -> Iterator[dict[str, Lesson]]:
        """For each transaction, a lesson in each language. A text is never split."""
        gathered: defaultdict[str, list[tuple[Text, str]]] = defaultdict(list)
        size = 0
        for text in texts:
            prose = own_prose(text, self._is_known)
            for code, passages in by_language(prose, self._language_of).items():
                gathered[code].append((text._replace(content=""), passages))
                size += len(passages) + len(text.file or text.mail)
            if size >= _CHARACTERS:
                yield self._read(gathered)
                gathered, size = defaultdict(list), 0
        if gathered:
            yield self._read(gathered)

    def _read(self, gathered: dict[str, list[tuple[Text, str]]]) -> dict[str, Lesson]:
        if any(len(self._lexicon(code).encoder.tokens) > _MOST_TOKENS for code in gathered):
            self._lexicon.cache_clear()
        return {code: Lesson(self._lexicon(code), texts) for code, texts in gathered.items()}

    def _is_known(self, sentence: str) -> Callable[[str], bool]:
        lexicon = self._lexicon(self._language_of(sentence))
        return lambda word: bool(lexicon.model_forms(word.lower()))
