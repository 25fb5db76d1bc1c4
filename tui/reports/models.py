"""The report of `foretype models`."""

from rich.filesize import decimal

from foretype.engine.large.shelf import Prepared
from foretype.engine.model.catalogue import SHIPPED, installed, model_files
from foretype.engine.model.model import Model
from foretype.engine.text.language import language

from .figures import Table, brief


def describe(model: Model, verified: bool) -> Table:
    try:
        return Table(_title(model), ["", ""], _rows(model, verified), prose=(0, 1))
    except KeyError, TypeError, ValueError:  # opening a model does not look at these fields
        raise model.file.damaged() from None


def describe_large(prepared: Prepared, verified: bool) -> Table:
    folder, label = prepared
    size = sum(path.stat().st_size for path in folder.iterdir())
    weights = (
        f"{language(code).name}: " + (f"used with weight {weight:g}" if weight else "left out")
        for code, weight in label.weights.items()
    )
    rows = [
        ("Folder", str(folder)),
        ("Size", decimal(size) + ", checksums correct" * verified),
        ("Languages", "; ".join(weights)),
        ("Origin", label.origin + f"; licence: {label.licence}" * bool(label.licence)),
    ]
    note = "" if any(label.weights.values()) else "It improves the suggestions in no language."
    return Table(f"{label.name}, large", ["", ""], rows, note, prose=(0, 1))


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
