"""The writer's shortcuts: names, kept in the settings, that stand for any text."""

from collections.abc import Mapping

from ..errors import ForetypeError
from ..files import is_there, replacing
from ..prediction.suggestion import Suggestion
from .settings import check_shortcut, load_settings, settings_file


def expansion(before: str, shortcuts: Mapping[str, str]) -> Suggestion | None:
    """The text for the longest name that ends `before`, unless that is only the end of a word."""
    for name in sorted(filter(before.endswith, shortcuts), key=len, reverse=True):
        start = len(before) - len(name)
        if not (before[start - 1 : start].isalnum() and name[0].isalnum()):
            return Suggestion(shortcuts[name], start, 1.0, 0)
    return None


def store_shortcut(name: str, text: str | None) -> None:
    """Add or change a shortcut, or with None remove it. The file keeps its comments and layout."""
    import tomlkit  # only this changes the settings

    if text is not None:
        check_shortcut(name, text)
    if name not in load_settings().shortcuts and text is None:
        raise ForetypeError(f"there is no shortcut {name!r}")
    path = settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    settings = tomlkit.parse(path.read_text("utf-8-sig") if is_there(path) else "")
    shortcuts = settings.setdefault("shortcuts", tomlkit.table())
    if text is None:
        del shortcuts[name]
    else:
        shortcuts[name] = text
    with replacing(path, 0o600) as file:  # shortcuts hold addresses and the like
        file.write(tomlkit.dumps(settings).encode())
