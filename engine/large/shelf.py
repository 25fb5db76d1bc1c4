"""Which large models were added, and where they are. Cheap to import.

A prepared model is a folder of the files named here. docs/large-model.md describes them.
"""

import json
import os
import zlib
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ..errors import ForetypeError
from ..files import replacing, user_folder

RECOMMENDED = "HuggingFaceTB/SmolLM2-135M"
FORMAT, VERSION = "foretype-large", 1
LABEL, TOKENISER, GRAPH, NUMBERS = "foretype.json", "tokenizer.json", "graph.onnx", "numbers.bin"
_LIBRARIES = "filelock huggingface_hub ml_dtypes onnx onnxruntime safetensors tokenizers"


class Label(NamedTuple):
    """What is known of a prepared model."""

    name: str
    origin: str  # a revision on the hub, or a folder
    licence: str = ""
    start: int = 0  # the token that comes before a text
    weights: Mapping[str, float] = {}  # how far it is trusted in each language, from 0 to 1
    checksums: Mapping[str, int] = {}  # by file


class Prepared(NamedTuple):
    folder: Path
    label: Label

    def is_intact(self) -> bool:
        return checksums(self.folder) == self.label.checksums

    def damaged(self) -> ForetypeError:
        return _damaged(self.label.name)


def require_extra() -> None:
    if not all(map(find_spec, _LIBRARIES.split())):
        raise ForetypeError(
            "a large model needs the extra `large`: in foretype's folder, run "
            "pip install '.[large]'"
        )


def shelf() -> Path:
    """The folder of the user's large models."""
    return user_folder("data") / "large"


def full_name(name: str) -> str:
    return RECOMMENDED if name == "large" else name


def place_of(name: str) -> Path:
    """Where a model of this name belongs. The hub ignores letter case, and forbids "--"."""
    return shelf() / name.lower().replace("/", "--")


def added_folders() -> list[Path]:
    """In the order in which they were added."""
    folders = (path for path in shelf().glob("[!.]*") if path.is_dir())
    return sorted(folders, key=prepared_at)


def prepared_at(folder: Path) -> int:
    return (folder / LABEL).stat().st_mtime_ns if (folder / LABEL).exists() else 0


def find_added(name: str) -> Path | None:
    """By its name, with or without the publisher's, or by the folder that it was added from."""
    key, origin = place_of(full_name(name)).name, os.path.realpath(name)
    folders = added_folders()[::-1]
    matches = [folder for folder in folders if folder.name == key]
    matches += [folder for folder in folders if folder.name.endswith(f"--{key}")]
    matches += [folder for folder in folders if _origin(folder) == origin]
    return matches[0] if matches else None


def _origin(folder: Path) -> str | None:
    try:
        return read_prepared(folder).label.origin
    except ForetypeError:  # a damaged model must not hide the others
        return None


def chosen(choice: bool | str) -> Path | None:
    """The folder that the setting names. True is the last one added, if any, and False none."""
    if isinstance(choice, bool):
        return next(reversed(added_folders()), None) if choice else None
    if (folder := find_added(choice)) is None:
        raise not_added(choice)
    return folder


def not_added(name: str) -> ForetypeError:
    return ForetypeError(f"no large model {name} was added; `foretype models` lists them")


def remove(name: str) -> None:
    if (folder := find_added(name)) is None:
        raise not_added(name)
    discard(folder)


def discard(folder: Path) -> None:
    """It is hidden before it is deleted, so that an interruption leaves no half model behind."""
    import shutil  # slow to import

    shutil.rmtree(folder.rename(folder.with_name(f".{os.urandom(6).hex()}")))


def read_prepared(folder: Path) -> Prepared:
    try:
        fields = json.loads((folder / LABEL).read_bytes())
        if fields.pop("format") == FORMAT and (version := fields.pop("version")) > VERSION:
            raise ForetypeError(
                f"{folder}: of format version {version}, newer than the {VERSION} that this "
                "foretype reads; upgrade foretype"
            )
        return Prepared(folder, Label(**fields))
    except FileNotFoundError, ValueError, LookupError, TypeError, AttributeError:
        raise _damaged(folder.name) from None


def write_label(folder: Path, label: Label) -> None:
    with replacing(folder / LABEL) as file:
        fields = {"format": FORMAT, "version": VERSION, **label._asdict()}
        file.write(json.dumps(fields, indent=1).encode())


def checksums(folder: Path) -> dict[str, int]:
    paths = (folder / name for name in (TOKENISER, GRAPH, NUMBERS))
    return {path.name: _checksum(path) for path in paths if path.exists()}


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _damaged(name: str) -> ForetypeError:
    return ForetypeError(f"the large model {name} is damaged; remove it, or add it again")
