"""Which kind of text a file holds."""

from pathlib import Path

from .commit import Commit
from .mail import Mail
from .plain import Plain

KINDS = (Commit, Mail)


def kind_of(path: Path | None) -> type[Plain]:
    return next((kind for kind in KINDS if path and kind.FILES.fullmatch(path.name)), Plain)
