"""Patterns that are compiled when first used. Compiling all on import slows each start by 8 ms."""

from collections.abc import Callable
from functools import partial
from re import Pattern
from re import compile as _compile_re
from typing import cast

import regex as _regex


class _Pattern:
    def __init__(self, compile: Callable[[], object]) -> None:
        self._compile = compile  # both libraries keep a cache

    def __getattr__(self, name: str) -> object:
        """Called once for each method, which from then on is the compiled pattern's own."""
        vars(self)[name] = found = getattr(self._compile(), name)
        return found


def re(pattern: str, flags: int = 0) -> Pattern[str]:
    return cast("Pattern[str]", _Pattern(partial(_compile_re, pattern, flags)))


def regex(pattern: str, flags: int = 0) -> _regex.Pattern[str]:
    return cast("_regex.Pattern[str]", _Pattern(partial(_regex.compile, pattern, flags)))
