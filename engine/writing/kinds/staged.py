"""The names in what is being committed, from the editor file's comments and its diff."""

import re
from collections import Counter
from itertools import dropwhile, takewhile

from ...text import lazy

# A file in a comment, after the mark. Git translates its labels, so there the layout counts.
_FILE = lazy.re(
    r"""\t (?:[^:]+:\s+)? (?:.+[ ]->[ ])? "?(?P<git>[^"]+)"?
      | [ ]+ [AMDRC] [ ] (?P<jj>\S+)
      | [ ] (?:added|changed|removed) [ ] (?P<hg>.+)""",
    re.VERBOSE,
)
_DIFF_FILE = lazy.re(r"^\+\+\+ \w/([^\t\r\n]+)", re.MULTILINE)
_CHANGED = lazy.re(r"^(?:[-+](?![-+]{2} )|@@.*?@@)(.{,300})", re.MULTILINE)
_IDENTIFIER = lazy.re(r"\b(?=\w*?(?:[a-z][A-Z]|[^\W_]_[^\W_]|[A-Z]{2}[a-z]{2}))[^\W\d]\w{3,63}\b")
_MOST_FILES = _MOST_IDENTIFIERS = 300
_MOST_HINTS = 20_000  # characters
_FILE_WEIGHT = 6  # a file's name counts as so many uses of an identifier


class Staged:
    """`files` and `names` are weighted lists to complete from, and `words` the hints."""

    def __init__(self, comments: list[str], diff: str) -> None:
        # Only the first list is of staged files; git goes on with those that stay behind.
        entries = dropwhile(lambda entry: not entry, map(_FILE.fullmatch, comments))
        staged = [entry[entry.lastindex or 0] for entry in takewhile(bool, entries) if entry]
        paths = list(dict.fromkeys(staged + _DIFF_FILE.findall(diff)))[:_MOST_FILES]
        changed = "\n".join(_CHANGED.findall(diff))
        uses = Counter(_IDENTIFIER.findall(changed)).most_common(_MOST_IDENTIFIERS)

        self.files = {path.rpartition("/")[2]: float(_FILE_WEIGHT) for path in paths}
        self.names = {name: min(count, _FILE_WEIGHT - 1.0) for name, count in uses}
        stems = (name.partition(".")[0] for name in self.files)
        self.names |= dict.fromkeys([*paths, *filter(None, stems)], _FILE_WEIGHT / 2) | self.files
        self.words = "\n".join([*comments, changed])[:_MOST_HINTS]
