"""Checks an editor's options as the settings are checked."""

from foretype.engine.writing.settings import _expectation


def problem_with(key: str, value: object) -> str | None:
    is_right, expected = _expectation(key)
    return None if is_right(value) else f"expected {expected}, not {value!r}"
