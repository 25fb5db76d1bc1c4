"""Measure models on a text that they were not trained on: perplexity, accuracy,
keys saved, latency and size.

PATH is a text file (plain, gz, bz2 or xz) or a folder of them. A simulated
typist types each document, and takes a suggestion whenever one is right.

examples:
  foretype evaluate letters.txt
  foretype evaluate letters.txt --lang en --model mine.msgpack
  foretype evaluate test/ --model old.msgpack --model new.msgpack --json
  foretype evaluate letters.txt --words 2000 --large large
"""

import argparse
from pathlib import Path

from .options import add_encoding, add_words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="the text")
    parser.add_argument(
        "--lang",
        dest="models",
        action="append",
        metavar="LANG",
        help="measure this language's model (default: that of the text)",
    )
    parser.add_argument(
        "--model",
        dest="models",
        action="append",
        type=Path,
        metavar="FILE",
        help="measure this model file; repeat either option to compare",
    )
    add_words(parser)
    parser.add_argument(
        "--large",
        action="append",
        default=[],
        metavar="NAME",
        help="compare with and without this large model, or folder; can be repeated",
    )
    parser.add_argument("--phrases", action="store_true", help="take right phrases too")
    parser.add_argument(
        "--fewer-keys", action="store_true", help="with five suggestions, phrases and the aids"
    )
    add_encoding(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(arguments: argparse.Namespace) -> None:
    from foretype.engine import Predictor
    from foretype.engine.analysis.documents import read_documents
    from foretype.engine.analysis.evaluation import evaluate
    from foretype.engine.analysis.languages import main_language
    from foretype.engine.corpus.sources import find_sources
    from foretype.engine.model.model import open_model
    from foretype.engine.writing.settings import MOST_SUGGESTIONS, Settings

    from ..progress import shown_progress
    from ..reports.data import print_json
    from ..reports.evaluation import show

    settings = Settings(phrases=arguments.phrases)
    if arguments.fewer_keys:
        settings = Settings(suggestions=MOST_SUGGESTIONS, phrases=True, aids=True)
    with shown_progress() as progress:
        sources = find_sources(arguments.paths, progress, arguments.encoding)
        models = [
            main_language(sources) if m == "auto" else m for m in arguments.models or ["auto"]
        ]
        for model in models:  # a bad one is refused before the long work
            open_model(model)
        for large in arguments.large:
            Predictor.load(models[0], large=large)
        documents = list(read_documents(sources, progress))
        evaluations = [
            evaluate(model, documents, progress, arguments.words, settings, large, processes=True)
            for model in models
            for large in (None, *arguments.large)
        ]
    (print_json if arguments.json else show)(evaluations)
