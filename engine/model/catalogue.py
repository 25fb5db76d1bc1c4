"""Which models are installed, and where. Cheap to import."""

import os
from pathlib import Path

from foretype import models

from ..errors import ForetypeError
from ..files import user_folder
from ..text.language import parts_of

SHIPPED = Path(models.__file__).parent
SUFFIX = ".msgpack"


def user_model(language: str) -> Path:
    """Where the user's own model of a language belongs."""
    return user_folder("data") / "models" / f"{language}{SUFFIX}"


def model_files() -> list[Path]:
    """The shipped models, then the user's."""
    folders = (SHIPPED, user_model("any").parent)
    return [path for folder in folders for path in sorted(folder.glob(f"*{SUFFIX}"))]


def installed() -> dict[str, Path]:
    """The model of each language. The user's own takes the place of a shipped one."""
    return {path.stem: path for path in model_files()}


def locate(model: str | os.PathLike[str]) -> Path:
    """The file meant by a language or a path."""
    if isinstance(model, str) and is_language_name(model):
        languages = installed()
        if (name := model_name(model)) in languages:
            return languages[name]
        if not Path(model).exists():
            raise ForetypeError(
                f"no model for the language {model!r}: there are {', '.join(languages)}"
            )
    return Path(model)


def is_language_name(name: str) -> bool:
    """Whether `name` looks like `en` or `pt-BR`, and so is safe as a file's name."""
    return name.isascii() and name.replace("-", "").replace("_", "").isalnum()


def model_name(language: str) -> str:
    """That is "en" for "en-GB", unless that region has a model of its own."""
    code, region = parts_of(language)
    is_region = len(region) == 2 and language not in installed() and code in installed()
    return code if is_region else language


def locale_name() -> str:
    """Such as "en_GB"."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return locale.partition(".")[0].partition("@")[0]


def locale_language() -> str:
    """The user's language by the locale if it has a model, else English."""
    language = parts_of(locale_name())[0]
    return language if language in installed() else "en"
