"""Fetches a model from the Hugging Face hub. Nothing else in foretype uses the network."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

import huggingface_hub as hub
from huggingface_hub import errors
from huggingface_hub.utils.tqdm import tqdm

from ..errors import ForetypeError
from ..progress import Progress
from .architecture import CONFIG
from .causes import first_line
from .shelf import TOKENISER
from .weights import WEIGHTS

# People set a huge one to mean "for ever", but the client fails to connect with more than 24 days.
hub.constants.HF_HUB_ETAG_TIMEOUT = min(hub.constants.HF_HUB_ETAG_TIMEOUT, 86_400)


class File(NamedTuple):
    size: int
    digest: str  # SHA-256 for a large file, and Git's SHA-1 for a small one


class Release(NamedTuple):
    """One revision of a model, and those of its files that foretype needs. None is code."""

    name: str
    revision: str
    licence: str
    files: dict[str, File]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files.values())


def look_up(name: str) -> Release:
    with _in_one_line(name):
        info = hub.model_info(name, timeout=30)
        names = (sibling.rfilename for sibling in info.siblings or ())
        needed = (n for n in names if n in (CONFIG, TOKENISER) or _holds_weights(n))
        files = {}
        for file in needed:
            head = hub.get_hf_file_metadata(hub.hf_hub_url(info.id, file, revision=info.sha))
            files[file] = File(head.size or 0, head.etag or "")
    licence = info.card_data and (info.card_data.license_name or info.card_data.license)
    return Release(info.id, info.sha or "main", str(licence or "not stated"), files)


def _holds_weights(file: str) -> bool:
    return fnmatchcase(file, WEIGHTS) and Path(file).name == file


def fetch(release: Release, file: str, folder: Path, progress: Progress) -> None:
    expected, bars = release.files[file], []

    class Relay(tqdm):
        """The client reports to one or two progress bars, which here draw nothing themselves."""

        def __init__(self, **_: Any) -> None:
            super().__init__(total=expected.size, file=StringIO())  # type: ignore[no-untyped-call]
            bars.append(self)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            progress.update(f"Downloading {file}", max(bar.n for bar in bars), expected.size)

    with _in_one_line(release.name):
        hub.hf_hub_download(
            release.name, file, revision=release.revision, local_dir=folder, tqdm_class=Relay
        )
    if not _matches(folder / file, expected):
        raise ForetypeError(f"{release.name}: {file} arrived damaged; try again")


def _matches(path: Path, expected: File) -> bool:
    """The client itself compares only the size."""
    hashes = {64: hashlib.sha256(), 40: hashlib.sha1(b"blob %d\0" % expected.size)}
    if (start := hashes.get(len(expected.digest))) is None:  # a mirror may give no digest
        return True
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: start).hexdigest() == expected.digest


@contextmanager
def _in_one_line(name: str) -> Iterator[None]:
    try:
        yield
    except errors.GatedRepoError:
        problem = "accept its terms on the Hugging Face hub, then run `hf auth login`"
    except errors.RepositoryNotFoundError, errors.HFValidationError:
        problem = "there is no such folder, and no such model on the Hugging Face hub"
    except Exception as error:  # the client's releases differ in whose errors they pass on
        problem = f"the download from the Hugging Face hub failed: {first_line(error)}"
    else:
        return
    raise ForetypeError(f"{name}: {problem}")
