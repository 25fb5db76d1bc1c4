"""Which words of a text are marked as slips. They are judged in the background, and remembered."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..errors import ForetypeError
from ..model.catalogue import installed
from ..text import lazy
from .predictors import AUTOMATIC
from .proposing import State

if TYPE_CHECKING:
    from ..spelling.speller import Speller

_CHUNK = lazy.re(r"\S+")
# Words with hyphens between and marks around them: no address, path, number or identifier.
_WORDS = lazy.regex(r"""(?x)
    [\p{Ps}\p{Pi}\p{Pf}"'*_~¿¡]*+ (?: (\pL[\pL\pM]*+ (?:['’]\pL++)?+) (?:-|—|(?!\pL)) )++
    [\p{Pe}\p{Pi}\p{Pf}"'*_~.,;:!?…]*+""")
_LONGEST_CHUNK = 100
_GROWTH = 200  # characters, after which a word is judged again, as it may have been used again
_MOST_REMEMBERED = 50_000


class Slip(NamedTuple):
    start: int
    end: int
    corrections: tuple[str, ...]


class _Verdict(NamedTuple):
    slips: list[Slip]  # with positions within the chunk
    length: int  # of the text at the time


class Slips:
    def __init__(self, writing: State) -> None:
        self._writing = writing
        self._speller: Speller | None = None
        self._languages = ("", "")  # that the speller was made for
        self._harmless: set[str] = set()  # chunks, which are the runs between white space
        self._verdicts: dict[str, _Verdict] = {}

    def known(self, start: int, end: int) -> list[Slip]:
        """The slips found so far in a range, less the word that is being typed."""
        found = []
        for chunk in self._suspects(start, end, spared=self._writing.buffer.cursor):
            if verdict := self._verdicts.get(chunk[0]):
                found += _placed(verdict.slips, chunk.start())
        return found

    def check(self, start: int, end: int) -> bool:
        """Have the worker judge the new words of a range, until the next key. False if none are."""
        length, verdicts = len(self._writing.buffer.text), self._verdicts
        due = [
            chunk
            for chunk in self._suspects(start, end, spared=self._writing.buffer.cursor)
            if chunk[0] not in verdicts or abs(verdicts[chunk[0]].length - length) > _GROWTH
        ]
        if due:
            self._writing.desk.worker.start_spare(partial(self._judge_all, due))
        return bool(due)

    def reconsider(self) -> None:
        """The writer's words or the language have changed."""
        self._harmless, self._verdicts = set(), {}

    def between(self, start: int, end: int) -> list[Slip]:
        """Each word is judged now and where it stands, even the one at the cursor."""
        self._writing.desk.worker.wait()
        suspects = self._suspects(start, end)
        return [slip for chunk in suspects for slip in _placed(self._judge(chunk), chunk.start())]

    def nearest(self, start: int, end: int) -> Slip | None:
        """The slip of a range that is nearest to the cursor. A word half typed there is none."""
        text, cursor = self._writing.buffer.text, self._writing.buffer.cursor

        def is_finished(slip: Slip) -> bool:
            word, meant = text[slip.start : slip.end], slip.corrections[0]
            return slip.end != cursor or not self._current_speller().is_unfinished(word, meant)

        def distance(start: int, end: int, *_: object) -> int:
            return max(start - cursor, cursor - end)

        self._writing.desk.worker.wait()
        for chunk in sorted(self._suspects(start, end), key=lambda chunk: distance(*chunk.span())):
            if slips := list(filter(is_finished, _placed(self._judge(chunk), chunk.start()))):
                return min(slips, key=lambda slip: distance(*slip))
        return None

    def _suspects(self, start: int, end: int, spared: int | None = None) -> Iterator[re.Match[str]]:
        """The chunks not known to be harmless, less a word that is being typed at `spared`."""
        text = self._writing.buffer.text
        if not self._writing.desk.settings.slips:
            return
        # A little more is read, so that no word is cut.
        first, last = max(0, start - _LONGEST_CHUNK), min(len(text), end + _LONGEST_CHUNK)
        for a, b in self._writing.kind.prose(text, first, last):
            for chunk in _CHUNK.finditer(text, a, b):
                if chunk[0] in self._harmless or len(chunk[0]) >= _LONGEST_CHUNK:
                    continue
                is_typed = chunk.end() == spared and chunk[0][-1] not in ",;!?"
                if chunk.end() > start and chunk.start() < end and not is_typed:
                    yield chunk

    def _judge_all(self, chunks: list[re.Match[str]], interrupted: Callable[[], bool]) -> bool:
        has_changed, done = False, set()
        for chunk in chunks:
            if interrupted():
                break
            if chunk[0] not in done:
                done.add(chunk[0])
                earlier = self._verdicts.get(chunk[0], _Verdict([], 0)).slips
                has_changed |= self._judge(chunk) != earlier
        return has_changed

    def _judge(self, chunk: re.Match[str]) -> list[Slip]:
        """Reads only the text that the chunk was found in, so any thread can run it."""
        text, slips, is_doubted = chunk.string, [], False
        words = _WORDS.fullmatch(chunk[0])
        with suppress(ForetypeError, OSError, IndexError, UnicodeDecodeError):  # a model's trouble
            speller = self._current_speller()
            for start, end in words.spans(1) if words else ():
                if not speller.is_beyond_doubt(chunk[0][start:end]):
                    is_doubted, at = True, chunk.start()
                    meant = speller.corrections(text, at + start, at + end)
                    slips += [Slip(start, end, meant)] * bool(meant)
        if len(self._harmless) + len(self._verdicts) > _MOST_REMEMBERED:
            self.reconsider()
        if is_doubted:
            self._verdicts[chunk[0]] = _Verdict(slips, len(text))
        else:
            self._harmless.add(chunk[0])
        return slips

    def _current_speller(self) -> Speller:
        from ..model.model import open_models  # these need NumPy, which the start does without
        from ..spelling.speller import Speller

        model, code = self._writing.predictors.model, self._writing.predictors.language
        if not self._speller or self._languages != (model, code):
            names = dict.fromkeys([code if model == AUTOMATIC else model, *installed()])
            models, _ = open_models(list(names))
            self._speller = Speller(models, model != AUTOMATIC, self._writing.desk.profile)
            self._languages = model, code
        return self._speller


def _placed(slips: list[Slip], offset: int) -> list[Slip]:
    return [Slip(start + offset, end + offset, meant) for start, end, meant in slips]
