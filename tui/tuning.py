"""The settings of the whole process that the program changes, each for a measured gain.

The engine changes none, since it runs in other people's programs too.
"""

import gc
import os
import sys
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from foretype.engine.text.width import columns

# Ready-made prompts, the keys of Emacs and vi, and HTML.
_UNUSED = (
    "prompt_toolkit.shortcuts",
    "prompt_toolkit.key_binding.defaults",
    "prompt_toolkit.key_binding.bindings.page_navigation",
    "prompt_toolkit.formatted_text.html",
)


def calm_threads() -> None:
    """Call this before NumPy or PyTorch is imported."""
    # The arrays are small: further BLAS threads only slow the start and spin while idle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # PyTorch's threads spin by default, which makes training many times slower on a busy machine.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")


def hurry() -> None:
    """Call this before the slow imports."""
    gc.disable()  # importing makes no garbage, and looking for it costs 5 ms in the engine alone
    sys.setswitchinterval(0.001)  # else a key waits 5 ms at a time for the worker's thread


def collect_seldom() -> None:
    """For work that makes millions of small objects. `learn` takes a tenth less time."""
    gc.set_threshold(50_000)


def import_toolkit() -> None:
    """Import prompt_toolkit less the parts that the editor never calls, which saves 25 ms."""
    stand_ins: dict[str, object] = {name: _Inert(name) for name in _UNUSED}
    stand_ins["ssl"] = None  # which asyncio can do without
    stand_ins["wcwidth"] = _Widths("wcwidth")
    missing = {name: module for name, module in stand_ins.items() if name not in sys.modules}
    sys.modules.update(missing)  # type: ignore[arg-type]
    try:
        import_module("prompt_toolkit")
    finally:
        for name, module in missing.items():  # whoever imports one later gets the real one
            if sys.modules[name] is module:
                del sys.modules[name]


class _Inert(ModuleType):
    """A module whose every name is a function that does nothing."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *_: None


class _Widths(ModuleType):
    """wcwidth, put off until a character is not ASCII, or until any other of its names is used."""

    wcwidth = staticmethod(columns)

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def stop_hurrying() -> None:
    """Call this once all is loaded, so that neither a key nor the exit searches it for garbage."""
    gc.freeze()
    gc.enable()


def exit_at_once() -> NoReturn:
    """End with success, once all files are closed. Taking the modules apart would cost 6 ms."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)
