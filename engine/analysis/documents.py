"""The documents that a model is measured on, and an even sample of them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from ..corpus.blocks import read_blocks
from ..corpus.sources import CorpusFile
from ..progress import Progress
from ..text.tokens import APOSTROPHES

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_TYPED = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("\xa0\u202f\u2009", " "))
# Every key hands the predictor a copy of the text so far, so a long document is typed in pieces.
_PIECE = re.compile(r"\S.{0,19999}(?!\S)|\S{1,20000}", re.DOTALL)


def read_documents(sources: Sequence[CorpusFile], progress: Progress) -> Iterator[str]:
    """Blank lines part documents. Without any, a line is one, unless the text is wrapped."""
    for block in read_blocks(sources, progress):
        documents = _BLANK_LINE.split(block.text.strip())
        yield from documents if len(documents) > 1 or block.wrap else documents[0].split("\n")


def pieces(documents: Iterable[str]) -> Iterator[str]:
    """The documents as they would be typed: composed letters, plain apostrophes and spaces."""
    for document in documents:
        if not document.isascii():
            document = unicodedata.normalize("NFC", document).translate(_TYPED)
        yield from _PIECE.findall("\n".join(map(str.rstrip, document.split("\n"))).strip())


def even_sample(documents: Sequence[str], words: int | None) -> Sequence[str]:
    """Whole documents from all over the text, with about so many words; None takes all."""
    sizes = [len(document.split()) for document in documents]
    total = sum(sizes)
    if words is None or total <= words:
        return documents
    # Counting documents, not words, keeps long ones from being favoured.
    count = max(1, round(len(documents) * words / total))
    return [documents[(2 * n + 1) * len(documents) // (2 * count)] for n in range(count)]
