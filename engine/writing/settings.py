"""The user's optional settings file. Cheap to import."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ForetypeError
from ..files import is_there, user_folder
from ..model.catalogue import installed, model_name
from ..text.language import language

VERSION = 1
NARROWEST = 20
MOST_SUGGESTIONS = 5


class Settings(NamedTuple):
    language: str | None = None  # None: the locale's
    pin_language: bool = False
    spelling: Sequence[str] = ()  # such as "en-GB"
    context_model: bool = True
    large_model: bool | str = True  # True: the last one added, if any
    automatic_space: bool = True
    aids: bool = False
    wrap: bool = True
    suggestions: int = 3
    suggestion_line: bool = False
    slips: bool = True
    phrases: bool = True
    width: int = 0  # 0: the terminal's
    always_private: tuple[str, ...] = ()
    never_private: tuple[str, ...] = ()
    shortcuts: Mapping[str, str] = {}
    keys: Mapping[str, Any] = {}  # checked by the keymap, which knows the actions
    colours: Mapping[str, Any] = {}  # checked by the theme


class WrongSetting(ForetypeError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{settings_file()}: {key}: {problem}")


def settings_file() -> Path:
    return user_folder("config") / "settings.toml"


def load_settings() -> Settings:
    path = settings_file()
    if not is_there(path):
        return Settings()
    import tomllib  # most people have no file

    try:
        table = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise ForetypeError(f"{path}: not valid TOML in UTF-8: {error}") from None
    if (version := table.pop("version", VERSION)) != VERSION:
        raise WrongSetting("version", f"this foretype reads version {VERSION}, not {version!r}")
    if isinstance(table.get("spelling"), str):
        table["spelling"] = [table["spelling"]]
    for key, value in table.items():
        check_name(key, Settings._fields)
        if problem := problem_with(key, value):
            raise WrongSetting(key, problem)
    for name, text in table.get("shortcuts", {}).items():
        try:
            check_shortcut(name, text)
        except ForetypeError as error:
            raise WrongSetting(f"shortcuts.{name}", str(error)) from None
    return Settings(**table)


def problem_with(key: str, value: object) -> str | None:
    is_right, expected = _expectation(key)
    return None if is_right(value) else f"expected {expected}, not {value!r}"


def check_shortcut(name: str, text: object) -> None:
    if not name.isprintable() or name.split() != [name]:
        raise ForetypeError(f"a shortcut's name is typed without spaces, unlike {name!r}")
    if not isinstance(text, str) or not text.strip():
        raise ForetypeError(f"a shortcut stands for some text, not for {text!r}")
    if text.encode(errors="ignore").decode() != text:
        raise ForetypeError("a shortcut's text must be UTF-8")


def check_name(key: str, known: tuple[str, ...], table: str = "") -> None:
    if key not in known:
        from difflib import get_close_matches

        close = get_close_matches(key, known, n=1)
        hint = f"did you mean {close[0]}?" if close else f"there are {', '.join(known)}"
        raise WrongSetting(f"{table}.{key}" if table else key, f"no such setting; {hint}")


def _expectation(key: str) -> tuple[Callable[[Any], bool], str]:
    match key:
        case "language":
            return _is_language, f"one of {', '.join(installed())}, or with a region like en-GB"
        case "spelling":
            return _are_spellings, 'a list such as ["en-GB", "de-CH"]'
        case "large_model":
            return lambda value: isinstance(value, bool | str), "true, false or a model's name"
        case "suggestions":
            return _is_count, f"a number from 1 to {MOST_SUGGESTIONS}"
        case "width":
            return _is_width, f"a number of columns from {NARROWEST}, or 0"
        case "always_private" | "never_private":
            return _are_paths, 'a list of paths that begin with "/", "~" or "*"'
        case "shortcuts" | "keys" | "colours":
            return lambda value: isinstance(value, dict), f"a table, under [{key}]"
    return lambda value: isinstance(value, bool), "true or false"


def _is_language(value: object) -> bool:
    return isinstance(value, str) and model_name(value) in installed()


def _are_spellings(value: object) -> bool:
    return isinstance(value, list) and all(
        _is_language(name) and language(name).is_regional_in([name]) is not None for name in value
    )


def _is_count(value: object) -> bool:
    return type(value) is int and 1 <= value <= MOST_SUGGESTIONS


def _is_width(value: object) -> bool:
    return type(value) is int and (value == 0 or value >= NARROWEST)


def _are_paths(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(path, str)
        and (Path(path).is_absolute() or path.startswith(("~", "*")))
        and "\0" not in path
        for path in value
    )
