"""An HTML mail as the plain text that its program would have sent, with ">" before quotes."""

import re
from html.parser import HTMLParser

_PARAGRAPHS = frozenset("p blockquote pre ul ol table h1 h2 h3 h4 h5 h6 hr".split())
_LINES = frozenset("div li tr dt dd".split())
# The parser gives all inside these as text, tags too.
_RAW = frozenset("title style script textarea iframe noembed noframes xmp".split())
_UNREAD = _RAW | {"code", "tt", "svg", "xml"}  # not "head", which need never be closed
# By these classes and ids, mail programs mark what they added, and where a quoted mail begins.
_ADDED = re.compile(r"quote|signature|moz-cite|moz-forward|preheader", re.IGNORECASE)
_ENCLOSURE = re.compile(r"divRplyFwdMsg|appendonsend|OLK_SRC_BODY|reference-message|zwchr")
_VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())
_SPACES = re.compile(r"\s+")


def plain_text(html: str) -> str:
    reader = _TextOfHtml()
    reader.feed(html)
    reader.close()
    return re.sub(r" *\n *", "\n", "".join(reader.pieces))


class _TextOfHtml(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._breaks = 0  # line breaks since the last text
        self._passing = ""  # the tag whose content is being left out; none, if all the rest is
        self._depth = 0  # how many of that tag are open
        self._is_preformatted = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._depth:
            self._depth += tag == self._passing
            return
        marks = " ".join(value or "" for name, value in attrs if name in ("class", "id", "name"))
        self._break_at(tag, opens=True)
        if _ENCLOSURE.search(marks):
            self._passing, self._depth = "", 1
        elif tag in _UNREAD:
            self._passing, self._depth = tag, 1
        elif tag == "blockquote" or (_ADDED.search(marks) and tag not in _VOID):
            self._passing, self._depth = tag, 1
            self.pieces.append("\n>\n")

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._passing
        else:
            self._break_at(tag, opens=False)

    def handle_data(self, data: str) -> None:
        if not self._depth and (data.strip() or not self._breaks):
            self.pieces.append(data if self._is_preformatted else _SPACES.sub(" ", data))
            self._breaks = 0

    def _break_at(self, tag: str, opens: bool) -> None:
        wanted = 2 if tag in _PARAGRAPHS else tag in _LINES
        if tag == "br" and opens:
            wanted = self._breaks + 1
        elif tag == "pre":
            self._is_preformatted = opens
        elif tag in ("td", "th", "img"):
            self.pieces.append(" ")
        if wanted > self._breaks:
            self.pieces.append("\n" * (wanted - self._breaks))
            self._breaks = wanted
