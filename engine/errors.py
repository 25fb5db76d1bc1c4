"""The one error that foretype raises on purpose."""


class ForetypeError(Exception):
    """Bad input. The message is one line that names the cause, fit to show as it is."""
