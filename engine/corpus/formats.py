"""Recognises files that are made of text, but whose words are mostly not prose."""

import re
from pathlib import Path

_FORMATS = {
    "HTML": r"(?:<\?xml.*?>\s*|<!--(?s:.*?)-->\s*)?(?i:<!doctype\s+html|<(?:html|head|body)\b)",
    "XML": r"<\?xml\b",
    "RTF": r"\{\\rtf",
    "JSON lines": r"(?:\{\s*\".*\}|\[.*\".*\])[ \t\r]*\n\s*[{\[][ {\[]*\"",
    "JSON": r"[\[\s]*\{\s*\"[^\"\n]*\"\s*:|\[\s*\"[^\"\n]*\"\s*,\s*\"",
    "PDF": r"%PDF-",
    "PostScript": r"%!PS",
    "a Thunderbird index": r"// <!-- <mdb:mork",
}
_FORMAT = re.compile("|".join(f"({pattern})" for pattern in _FORMATS.values()))
_TAG = re.compile(r"</(?:p|div|span|li|td|h\d|a|b|i|em|strong)>|<br ?/?>", re.IGNORECASE)
_WITH_TAGS = {".md", ".markdown"}  # prose, of which HTML may be a part


def foreign_format(path: Path, start: str) -> str | None:
    """The name of the format of a file that begins with `start`, unless that is plain text."""
    start, suffixes = start.lstrip(), {suffix.lower() for suffix in path.suffixes}
    if found := _FORMAT.match(start):
        return list(_FORMATS)[(found.lastindex or 1) - 1]
    is_marked_up = start.startswith("<") or not suffixes.isdisjoint((".html", ".htm"))
    return (
        "HTML" if is_marked_up and suffixes.isdisjoint(_WITH_TAGS) and _TAG.search(start) else None
    )
