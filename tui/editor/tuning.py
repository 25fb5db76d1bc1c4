"""The settings of the whole process that the editor changes, each for a measured gain."""

import gc
import sys
from importlib import import_module


def hurry() -> None:
    """Call this before the slow imports."""
    gc.disable()  # importing makes no garbage, and looking for it costs 5 ms in the engine alone
    sys.setswitchinterval(0.001)  # else a key waits 5 ms at a time for the thread that loads
    if "ssl" not in sys.modules:  # asyncio does without it, which saves 4 ms
        sys.modules["ssl"] = None  # type: ignore[assignment]
        try:
            import_module("asyncio")
        finally:
            del sys.modules["ssl"]


def settle() -> None:
    """Call this once all is loaded, so that no key waits while modules are searched for garbage."""
    gc.freeze()
    gc.enable()
