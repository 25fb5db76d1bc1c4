"""The settings of the whole process that the program changes, each for a measured gain.

The engine changes none, since it runs in other people's programs too.
"""

import gc
import os
import sys
from importlib import import_module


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


def import_asyncio() -> None:
    """Without ssl, which it can do without. That saves 4 ms."""
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        try:
            import_module("asyncio")
        finally:
            del sys.modules["ssl"]


def settle() -> None:
    """Call this once all is loaded, so that neither a key nor the exit searches it for garbage."""
    gc.freeze()
    gc.enable()
