"""Build a model from files and folders of text: plain, gz, bz2 or xz.

examples:
  foretype train ~/notes --lang en --output notes.msgpack
  foretype train suomi/ --lang fi --held-out 5%
  foretype train blogs.txt news.txt --lang en --sample 10% --weight blogs=2 --size 5MB

Without --output the model goes to your data folder, where --lang and Ctrl-L find it.
"""

import os
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING

from foretype.engine.errors import ForetypeError
from foretype.engine.model.catalogue import user_model

from ..tuning import collect_seldom
from .options import add_encoding, add_words

if TYPE_CHECKING:
    from foretype.engine.training.recipe import Recipe


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder of text")
    add("--lang", dest="language", metavar="LANG", help="the text's language, such as en or fi")
    add("--output", "-o", type=Path, metavar="FILE", help="where to write the model")
    add("--force", action="store_true", help="replace a model in your data folder, or any file")
    add("--recipe", type=Path, metavar="FILE", help="settings in TOML; options override them")
    add("--arpa", type=Path, metavar="FILE", help="also write the n-grams in ARPA format")
    add("--memory", type=size, default="4G", metavar="SIZE", help="spill to disk beyond (4G)")
    add_words(parser)
    add_encoding(parser)

    add = parser.add_argument_group("the text").add_argument
    add("--weight", type=weight, action="append", metavar="NAME=N", help="of a file or folder (1)")
    add("--sample", type=sample, metavar="N", help="of each file's lines: 10%%, 0.1 or 50000")
    add("--held-out", type=share, metavar="SHARE", help="documents to measure on, such as 5%%")
    add("--seed", type=int, metavar="N", help="of the sample and the split (0)")

    add = parser.add_argument_group("the model").add_argument
    add("--order", type=int, metavar="N", help="the longest n-gram, 2 to 5 (4)")
    add("--smoothing", choices=("kneser-ney", "absolute", "stupid"), help="(kneser-ney)")
    add("--size", type=size, help="the most that the file may take (20MB)")
    add("--vocabulary", type=int, metavar="N", help="the most words (a fifth of the size)")
    add("--least-count", type=int, metavar="N", help="of a word (1 to 3, by the text's size)")
    add("--least-counts", type=counts, metavar="N,N,N", help="of each order from 2 up")

    add = parser.add_argument_group("the context network (needs PyTorch)").add_argument
    add("--context", dest="with_context", action="store_const", const=True, help="train one too")
    add("--no-context", dest="with_context", action="store_const", const=False, help="train none")
    add("--checkpoint", type=Path, metavar="FILE", help="save there, and resume from there")
    add("--minutes", type=float, default=90, metavar="N", help="with it, stop after these (90)")


def size(text: str) -> int:
    from foretype.engine.training.recipe import byte_count

    return byte_count(text)


def share(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def sample(text: str) -> float | int:
    return int(text) if text.isdigit() else share(text)


def counts(text: str) -> list[int]:
    return [int(count) for count in text.split(",")]


def weight(text: str) -> tuple[str, float]:
    name, _, value = text.rpartition("=")
    if not name:
        raise ArgumentTypeError(f"{text!r} should be a name and a number, such as mail=3")
    return name, float(value)


def run(arguments: Namespace) -> None:
    from foretype.engine.model.model import open_model
    from foretype.engine.training.arpa import write_arpa
    from foretype.engine.training.courses import Checkpoint
    from foretype.engine.training.train import train
    from foretype.engine.unix import is_owner_only
    from foretype.engine.writing.privacy import is_private
    from foretype.engine.writing.settings import load_settings

    from ..progress import shown_progress
    from ..reports.training import show_trained

    collect_seldom()
    recipe, settings = _recipe(arguments), load_settings()
    output = arguments.output or user_model(recipe.language)
    _check_targets(arguments, recipe, output)
    if not arguments.output:
        output.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    checkpoint = arguments.checkpoint and Checkpoint(arguments.checkpoint, arguments.minutes)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are cleared away
    with shown_progress() as progress:
        trained = train(
            arguments.paths,
            recipe,
            output,
            memory=arguments.memory,
            checkpoint=checkpoint,
            progress=progress,
            is_private=lambda path: is_owner_only(path) or is_private(path, settings),
        )
        if arguments.arpa:
            write_arpa(open_model(output), arguments.arpa, progress)
    show_trained(output, installed=not arguments.output)
    if recipe.held_out:
        _evaluate(output, trained.held_out, arguments.words)


def _recipe(arguments: Namespace) -> Recipe:
    from foretype.engine.training.recipe import NetworkRecipe, Recipe, read_recipe

    if not arguments.recipe and not arguments.language:
        raise ForetypeError("say which language the text is in, for example with --lang en")
    recipe = read_recipe(arguments.recipe) if arguments.recipe else Recipe(arguments.language)
    given = {field.name: getattr(arguments, field.name, None) for field in fields(Recipe)}
    changes = {name: value for name, value in given.items() if value is not None}
    changes["weights"] = recipe.weights | dict(arguments.weight or ())
    if arguments.with_context is not None:
        changes["context"] = (recipe.context or NetworkRecipe()) if arguments.with_context else None
    return replace(recipe, **changes)


def _check_targets(arguments: Namespace, recipe: Recipe, output: Path) -> None:
    """Naming a model with --output asks for it to be replaced. Nothing else is, unasked."""
    from foretype.engine.model.file import is_model

    arpa: Path | None = arguments.arpa
    if arpa and recipe.smoothing == "stupid":
        raise ForetypeError("ARPA files hold probabilities, and stupid back-off gives none")
    if arpa and (os.path.realpath(arpa) == os.path.realpath(output) or not arpa.parent.is_dir()):
        raise ForetypeError(f"{arpa}: the ARPA file needs its own name, in a folder that exists")
    if arpa and os.path.lexists(arpa) and not arpa.is_file():
        raise ForetypeError(f"{arpa}: neither a regular file nor a link to one")
    taken = [] if arguments.output and is_model(output) else [output]
    for path in filter(Path.is_file, [*taken, *filter(None, [arpa])]):
        if path.stat().st_size and not arguments.force:
            raise ForetypeError(f"{path} exists; add --force to replace it")


def _evaluate(model: Path, documents: list[str], words: int | None) -> None:
    from foretype.engine.analysis.evaluation import evaluate

    from ..progress import shown_progress
    from ..reports.evaluation import show

    with shown_progress() as progress:
        if sum(len(document.split()) for document in documents) < 2:
            progress.note("the text is too short for anything to have been held out")
            return
        evaluation = evaluate(model, documents, progress, words, processes=True)
    show([evaluation])
