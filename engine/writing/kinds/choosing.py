"""Which kind a text is."""

import re
from pathlib import PurePath

from .asciidoc import Asciidoc
from .commit import Commit
from .data import Data
from .latex import Latex
from .mail import Mail
from .markdown import Markdown
from .org import Org
from .plain import Plain
from .programs import DashComments, HashComments, SlashComments
from .rst import Rst
from .typst import Typst

# The first that fits is taken.
KINDS = (
    *(Commit, Mail, Markdown, Latex, Typst, Rst, Asciidoc, Org),
    *(HashComments, SlashComments, DashComments, Data),
)


def kind_of(path: PurePath | None, language_id: str = "", text: str = "") -> type[Plain]:
    """`language_id` is what another editor takes the text for. It outranks a file's suffix."""
    name, suffix = (path.name, path.suffix[1:].lower()) if path else ("", "")
    language_id = language_id.lower()
    named = [kind for kind in KINDS if name and re.fullmatch(kind.NAMES, name, re.VERBOSE)]
    fitting = [
        *(kind for kind in named if kind.IS_MESSAGE),
        *(kind for kind in KINDS if language_id in kind.LANGUAGE_IDS.split()),
        *named,
        *(kind for kind in (*KINDS, Plain) if suffix in kind.SUFFIXES.split()),
    ]
    is_foreign = language_id and language_id not in Plain.LANGUAGE_IDS.split()
    return fitting[0] if fitting else Data if is_foreign or text.startswith("#!") else Plain
