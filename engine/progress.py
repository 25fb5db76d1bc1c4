"""How long work tells its caller where it stands. The engine itself never prints."""


class Progress:
    """Ignores everything; subclass it to listen."""

    def update(self, stage: str, done: float, total: float) -> None:
        """`done` of the `total` units of a stage are finished."""

    def note(self, message: str) -> None:
        """Something that the user should know, but that does not stop the work."""
