"""How the writer of a text spells, and a word written that way."""

from functools import cached_property

from ..model.vocabulary import LOWER, case_of
from ..text import lazy, markers
from ..text.tokens import APOSTROPHES, normalise
from .casing import as_typed
from .context import Context
from .regional import Spelling, is_telling, regional_form, usual_form

_REACH = 3000  # characters on either side of the cursor that show the writer's habits
_APOSTROPHE = lazy.regex(rf"(?r)[{APOSTROPHES}](?<=\pL.)(?=\pL)")  # searches from the end
_FIRST_LETTER = lazy.regex(r"(?r)(?:^|[.?!]\s|\n)[^\pL\n]{0,4}(\pL)")
_LATELY = 200  # characters
_SINCE_CAPITAL = lazy.regex(r"(?r)\P{Lu}*")  # matches from the end
_LOWER_START = lazy.regex(r"\b(\pL{3,})[.?!] +\p{Ll}")
_OPENS = lazy.re(r"""[^\w\s]\Z""")
_STOPS = (markers.STOP, markers.QUESTION, markers.EXCLAMATION)
# After these a capital is as natural as at a sentence's start.
_PAUSES = frozenset(map(markers.NAMES.index, (":", "(", "-", "…", "<symbol>", "<ordinal>")))
# Elsewhere, a capital that was typed speaks for a name or a noun. `case_odds` has the rest of this.
_NO_NAME, _STOP_WORD = 0.3, 0.01
_COMMON = 6e-4  # a word this frequent is like a stop word


class Style:
    """At one place. Each habit is looked for only when a word depends on it."""

    def __init__(self, context: Context, spelling: Spelling) -> None:
        self._context, self._spelling, self._language = context, spelling, context.model.language

    def write(self, word: str, typed: str) -> str:
        """`word` as it should replace the letters `typed`."""
        language, mark = self._language, next(filter(APOSTROPHES.__contains__, typed), "")
        typed = normalise(typed)
        word = self.cased(self._in_spelling(word, typed.lower()), typed)
        if "'" in word:
            word = word.replace("'", mark or self._apostrophe)
        if (found := language.gendered(word)) and not language.gendered(typed):
            word = found["head"] + (self.gender_mark or found["mark"]) + found["rest"]
        return word

    def cased(self, word: str, letters: str) -> str:
        """`word` with the capitals that the place and the normalised `letters` call for."""
        if not self._context.capitalise and word.islower() and letters == letters.lower():
            return word  # as most are
        if letters.isupper() and self._context.is_in_capitals:
            return self._language.upper(word)
        gets_capital = self._context.capitalise or not word.islower()
        if gets_capital and letters == letters.lower() and self._shuns_capitals:
            return self._language.lower(word)
        if self._context.capitalise and word.islower() and self.gives_capital(letters):
            return self._language.capitalised(word)
        return as_typed(word, letters, self._language)

    def gives_capital(self, typed: str) -> bool:
        """Whether a word starts with a capital here, although none was typed."""
        if not self._context.capitalise or (typed and not typed.islower()):
            return False
        return not typed or self._capitalises_sentences

    def case_odds(self, word: str, typed: str) -> float:
        """How well `word` explains a capital that was typed in mid-sentence."""
        if not typed.istitle() or case_of(word) != LOWER or self._welcomes_capitals:
            return 1
        is_common = self._context.model.vocabulary.frequency_of(word) > _COMMON
        return _STOP_WORD if is_common or word in self._language.stop_words else _NO_NAME

    @cached_property
    def is_regional(self) -> bool | None:
        """Whether the language's second spelling is wanted. None if nothing tells."""
        return self._spelling.is_regional(self._context)

    @cached_property
    def gender_mark(self) -> str:
        """That of the nearest word like "Leser*innen", or ""."""
        marks, endings = self._language.gender_marks, self._language.gender_endings
        for text in self._near if marks else ():
            at = max(text.rfind(mark + endings[0]) for mark in marks)
            if at > 0 and text[at - 1].isalpha():
                return text[at]
        return ""

    def _in_spelling(self, word: str, key: str) -> str:
        model = self._context.model
        regional, usual = regional_form(model, word), usual_form(model, word)
        if regional == usual or (self.is_regional is None and not is_telling(model, word)):
            return word
        wanted = regional if self.is_regional else usual
        typed_otherwise = word.lower().startswith(key) and not wanted.lower().startswith(key)
        return word if typed_otherwise else wanted

    @cached_property
    def _near(self) -> tuple[str, str]:
        return self._context.written[-_REACH:], self._context.after[:_REACH]

    @cached_property
    def _apostrophe(self) -> str:
        return next((found[0] for found in map(_APOSTROPHE.search, self._near) if found), "'")

    @cached_property
    def _capitalises_sentences(self) -> bool:
        """Judged by the last sentence, and only on its line: lists and notes do as they like."""
        before = self._near[0].rstrip(" \"'“„‚‘«»(")
        if self._context.tried or self._context.history.item(-1) not in _STOPS:
            return False
        first = _FIRST_LETTER.search(before)
        return bool(first and first[1].isupper())

    @cached_property
    def _shuns_capitals(self) -> bool:
        """Whether the writer has left out a capital that was due, and used none since."""
        since = _SINCE_CAPITAL.match(self._context.written[-_LATELY:])
        text = since[0] if since else ""
        letter_words = (f" {word.lower()} " for word in self._language.letter_words)
        return any(word in f" {text}" for word in letter_words) or any(
            found[1] not in self._language.abbreviations for found in _LOWER_START.finditer(text)
        )

    @cached_property
    def _welcomes_capitals(self) -> bool:
        """As after a colon or an opening quote, or in a title."""
        context, before = self._context, self._context.before[-80:]
        if context.starts_sentence or context.history.item(-1) in _PAUSES or _OPENS.search(before):
            return True
        words = before.rpartition("\n")[2].split()
        return not self._language.capital_nouns and all(not word.islower() for word in words[-2:])
