"""Which key does what: the actions' default keys, changed by the user's settings."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from foretype.engine.writing.settings import WrongSetting, check_name

from .key_names import NAMES, key_label

_ALIASES = {"esc": "escape", "space": " ", "alt-space": "alt- "}


class Action[Target](NamedTuple):
    name: str  # in the settings
    title: str
    keys: str
    run: Callable[[Target], object]
    moves: bool = False  # and so selects, with Shift


class Keymap[Target]:
    def __init__(self, actions: Iterable[Action[Target]], chosen: Mapping[str, Any]) -> None:
        self.actions = {action.name: action for action in actions}
        self._bound = {
            key: action
            for action in self.actions.values()
            if action.name not in chosen
            for key in action.keys.split()
        }
        for name, keys in chosen.items():
            check_name(name, tuple(self.actions), "keys")
            for key in keys if isinstance(keys, list) else [keys]:
                self._bind(_checked(key, name), name, chosen)

    def action(self, key: str) -> Action[Target] | None:
        return self._bound.get(key)

    def labels(self, action: str) -> list[str]:
        """The keys of an action, as people write them."""
        return [key_label(key) for key, bound in self._bound.items() if bound.name == action]

    def label(self, action: str) -> str:
        return next(iter(self.labels(action)), "")

    def _bind(self, key: str, name: str, chosen: Mapping[str, Any]) -> None:
        other = self._bound.pop(key, None)
        if other and other.name in chosen and other.name != name:
            raise WrongSetting(f"keys.{name}", f"{key} is already the key for {other.name}")
        self._bound[key] = self.actions[name]


def _checked(key: object, action: str) -> str:
    if isinstance(key, str):
        name = key if len(key) == 1 else _ALIASES.get(key.lower(), key.lower().replace("+", "-"))
        plain = name.removeprefix("alt-")
        named = plain in NAMES.values() and not re.search(r"-\d$", plain)  # few send Ctrl-digits
        if named or (len(plain) == 1 and plain.isprintable()):
            return name
    raise WrongSetting(
        f"keys.{action}", f'{key!r} is not a key that terminals send, as "f5" or "ctrl-s" are'
    )
