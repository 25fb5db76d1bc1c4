"""Names the encoding of a file from a sample of its bytes."""

# With all that chardet knows, short Western texts are often taken for something exotic.
_KNOWN = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "iso8859-1", "iso8859-15", "cp1250", "iso8859-2", "cp1253", "cp1254"),
    *("cp1251", "koi8-r", "cp866", "iso8859-5"),
)


def encoding_of(sample: bytes) -> str | None:
    """The encoding of a file that holds `sample`, or None if it is not text."""
    import chardet  # slow to import, and typing never needs it

    name = chardet.detect(sample, include_encodings=_KNOWN)["encoding"]
    return "Windows-1252" if name == "ISO-8859-1" else name  # which has all its letters, and more


def is_encoding(name: str) -> bool:
    try:
        "text".encode(name)
    except LookupError, ValueError:
        return False
    return True
