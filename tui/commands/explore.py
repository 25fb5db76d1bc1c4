"""Report what a corpus holds: its size, commonest words and n-grams, coverage
and languages, for each source and in total.

PATH is a text file (plain, gz, bz2 or xz) or a folder of them.

examples:
  foretype explore en_US.blogs.txt en_US.news.txt
  foretype explore docs/ --html report.html
  foretype explore docs/ --dictionary /usr/share/dict/words --top 30
"""

import argparse
import os
from pathlib import Path

from foretype.engine.errors import ForetypeError
from foretype.engine.files import replacing
from foretype.engine.model.catalogue import is_language_name

from ..printable import printable
from .options import add_encoding, positive


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="the text")
    parser.add_argument("--lang", help="the text's language (default: judged from it)")
    parser.add_argument(
        "--dictionary", type=Path, metavar="FILE", help="a word list (default: the model's words)"
    )
    parser.add_argument(
        "--top", type=positive, default=10, metavar="N", help="entries in each chart (default: 10)"
    )
    add_encoding(parser)
    parser.add_argument("--each", action="store_true", help="draw each source's charts too")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write the report as one web page instead"
    )


def run(arguments: argparse.Namespace) -> None:
    from foretype.engine.analysis.exploration import explore

    from ..progress import shown_progress
    from ..reports import exploration
    from ..reports.data import print_json

    language, html = arguments.lang, arguments.html
    if language is not None and not is_language_name(language):
        raise ForetypeError(f"--lang must be a short name such as en or fi: got {language!r}")
    if html:
        _check_page(html)
    with shown_progress() as progress:
        language = None if language == "auto" else language
        found = explore(
            arguments.paths,
            arguments.top,
            language,
            arguments.dictionary,
            progress,
            arguments.encoding,
        )
    if html:
        with replacing(html) as file:
            file.write(exploration.page(found).encode())
    if arguments.json:
        print_json(found)
    elif html:
        print(printable(f"Wrote {html}"))
    else:
        exploration.show(found, arguments.each)


def _check_page(path: Path) -> None:
    """Before the long work. And `--html *.txt` must not cost the first of those files."""
    if not os.access(path.parent, os.W_OK):
        raise ForetypeError(f"{path}: its folder is missing or cannot be written to")
    if path.exists() and not (path.is_file() and path.suffix.lower() in (".html", ".htm")):
        raise ForetypeError(f"{path}: exists and is no .html file, so it is not replaced")
