"""Names the encoding of a file from its first bytes."""


def encoding_of(start: bytes) -> str | None:
    """The encoding of a file that begins with `start`, or None if it is not text."""
    import chardet  # slow to import, and typing never needs it

    known = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    return chardet.detect(start, include_encodings=known)["encoding"]
