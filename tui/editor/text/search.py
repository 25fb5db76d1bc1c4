"""Finding a phrase. Case matters only once the phrase has a capital."""

import regex

type Span = tuple[int, int]


def find(text: str, phrase: str, position: int, backwards: bool = False) -> Span | None:
    """The nearest match from `position`, going round the text's end."""
    pattern = _pattern(phrase, regex.REVERSE if backwards else 0)
    near = pattern.search(text, 0, position) if backwards else pattern.search(text, position)
    match = near or pattern.search(text)
    return match.span() if match else None


def find_all(text: str, phrase: str, position: int) -> list[Span]:
    """Every match, those from `position` on first."""
    spans = [match.span() for match in _pattern(phrase).finditer(text)]
    return sorted(spans, key=lambda span: span[0] < position)


def _pattern(phrase: str, flags: int = 0) -> regex.Pattern[str]:
    case = regex.IGNORECASE if phrase == phrase.lower() else 0
    return regex.compile(regex.escape(phrase), flags | case)
