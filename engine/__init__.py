"""Text in, suggestions out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .errors import ForetypeError
    from .personal.profile import Profile
    from .prediction.predictor import Predictor
    from .prediction.suggestion import Suggestion

__all__ = ["ForetypeError", "Predictor", "Profile", "Suggestion"]

# Imported on first use: the editor draws its first screen before NumPy is loaded.
_HOMES = {
    "ForetypeError": ".errors",
    "Predictor": ".prediction.predictor",
    "Profile": ".personal.profile",
    "Suggestion": ".prediction.suggestion",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
