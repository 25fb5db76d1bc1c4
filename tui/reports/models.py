"""The report of `foretype models`."""

from rich.filesize import decimal

from foretype.engine.model.catalogue import SHIPPED, installed, model_files
from foretype.engine.model.model import Model

from .figures import Table, brief


def describe(model: Model, verified: bool) -> Table:
    try:
        return Table(_title(model), ["", ""], _rows(model, verified), prose=(0, 1))
    except (KeyError, TypeError, ValueError):  # opening a model does not look at these fields
        raise model.file.damaged() from None


def _title(model: Model) -> str:
    path, language = model.file.path, model.language
    name = language.code if language.name == language.code else f"{language.code} ({language.name})"
    if path not in model_files():
        return name
    if path.parent != SHIPPED:
        return f"{name}, yours"
    return f"{name}, shipped{'' if installed()[path.stem] == path else ', replaced by yours'}"


def _rows(model: Model, verified: bool) -> list[tuple[str, str]]:
    header, path = model.header, model.file.path
    counts = (f"{count:,} {n}-grams" for n, count in enumerate(header["counts"], 1))
    network = " and a context network" if model.network else ""
    return [
        ("File", str(path)),
        ("Size", decimal(path.stat().st_size) + ", checksum correct" * verified),
        ("N-grams", ", ".join(counts)),
        ("Kind", f"{header['smoothing']} smoothing{network}, from {brief(header['words'])} words"),
        ("Origin", header["origin"]),
    ]
