"""What `foretype train` says when it is done."""

from pathlib import Path

from rich.filesize import decimal

from foretype.engine.model.model import open_model

from ..printable import printable


def show_trained(path: Path, installed: bool) -> None:
    model = open_model(path)
    name, (words, *longer) = printable(str(path)), model.header["counts"]
    ngrams = ", ".join(f"{count:,} {n}-grams" for n, count in enumerate(longer, 2))
    print(f"Wrote {name} ({decimal(path.stat().st_size)}) from {model.header['words']:,} words.")
    print(f"It holds {words:,} 1-grams, {ngrams}{' and a context network' * bool(model.network)}.")
    choice = f"--lang {model.language.code}" if installed else f"--model {name}"
    print(f"Write with it: foretype {choice}")
