"""All that decides what a model will be. A recipe file sets the same fields, in TOML."""

import math
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from pathlib import Path

from ..corpus.sources import CorpusFile
from ..errors import ForetypeError
from ..model.catalogue import is_language_name
from ..text.encoding import is_encoding

SMOOTHINGS = ("kneser-ney", "absolute", "stupid")
SMALLEST_SIZE = 20_000


@dataclass(frozen=True)
class NetworkRecipe:
    units: int = 16_000  # words with an embedding of their own, and classes for the rest
    width: int = 192  # of an embedding
    hidden: int = 576
    # Tokens to learn from, in each course. By default one course: three passes, up to 60 million;
    # or none, if there is a network to start from.
    courses: Sequence[int] = ()
    start: Path | None = None  # a model whose network is no larger
    batch: int = 128  # passages side by side

    def __post_init__(self) -> None:
        sizes = [self.width, self.hidden, self.batch, *self.courses]
        _require(all(_whole(size, 1) for size in sizes), "the context network's sizes", "1 or more")
        _require(self.units in range(100, 2**16), "the context network's units", "100 to 65535")


@dataclass(frozen=True)
class Recipe:
    language: str
    origin: str = ""  # shown by `foretype models`
    order: int = 4
    smoothing: str = "kneser-ney"
    size: int = 20_000_000  # bytes, at most
    vocabulary: int | None = None  # words, at most; by default a fifth of the size
    least_count: int | None = None  # of a word; by default it grows with the corpus
    least_sources: int = 1  # in which a word must occur
    least_counts: Sequence[int] | None = None  # of 2-grams, 3-grams and so on
    weights: dict[str, float] = field(default_factory=dict)  # by file name or pattern
    informal: Sequence[str] = ()  # patterns too, of sources with many typos
    extra: dict[Path, int] = field(default_factory=dict)  # more files, and how often each counts
    sample: float | int | None = None  # a share or a number of each source's lines
    held_out: float = 0
    seed: int = 0
    context: NetworkRecipe | None = None
    encoding: str | None = None  # of the text; by default judged from it
    dictionaries: Sequence[str] = ()  # Hunspell's, which tell words from misspellings
    long_tail: bool = False  # whether wordfreq adds the words that the dictionaries know
    everyday: Path | None = None  # a file of words that people need more than the corpus shows
    peculiar: float | None = None  # a word so many times as common in one source is damped there
    placeholder: str = ""  # stands for any name

    def __post_init__(self) -> None:
        named = is_language_name(self.language) and self.language != "auto"
        _require(named, f"the language {self.language!r}", "a short name such as fi or pt-BR")
        _require(self.order in range(2, 6), "the order", "2 to 5")
        _require(self.smoothing in SMOOTHINGS, "the smoothing", " or ".join(SMOOTHINGS))
        _require(SMALLEST_SIZE <= self.size < 2**32, "the size", "20 kB to 4 GB")
        for name in ("vocabulary", "least_count", "least_sources"):
            value = getattr(self, name)
            _require(value is None or _whole(value, 1), name.replace("_", " "), "1 or more")
        if (counts := self.least_counts) is not None:
            fits = len(counts) == self.order - 1 and all(_whole(count, 1) for count in counts)
            _require(fits, "the least counts", f"one number for each order from 2 to {self.order}")
        for pattern, weight in self.weights.items():
            _require(0.001 <= weight <= 1000, f"the weight of {pattern}", "0.001 to 1000")
        sample_fits = self.sample is None or _whole(self.sample, 1) or 0 < self.sample <= 1
        _require(sample_fits, "the sample", "a share up to 1.0, or a number of lines")
        checked = bool(self.dictionaries) and not isinstance(self.dictionaries, str)
        needed = self.long_tail or bool(self.dictionaries)
        _require(checked or not needed, "the dictionaries", 'a list such as ["en_US"]')
        _require(self.peculiar is None or self.peculiar >= 1, "peculiar", "1 or more")
        _require(0 <= self.held_out < 1, "the held-out share", "at least 0 and below 1")
        _require(is_encoding(self.encoding or "utf-8"), "the encoding", "a name such as koi8-r")
        _require(_whole(self.seed, 0), "the seed", "0 or more")

    def weigh(self, sources: Sequence[CorpusFile]) -> list[CorpusFile]:
        """Give each source the weight of the first pattern that fits its name, path or folder.

        Those of one pattern are a family, and become neighbours, as `Stream` needs them.
        """
        families: dict[str, list[CorpusFile]] = {}
        unused = dict(self.weights)
        for source in sources:
            path = source.path
            names = [path.name, path.name.partition(".")[0], str(path), *path.parts[:-1]]
            names += map(str, path.parents)
            fits = [p for p in self.weights if any(fnmatch(n, p.rstrip("/")) for n in names)]
            for pattern in fits:
                unused.pop(pattern, None)
            weight = self.weights[fits[0]] if fits else 1
            informal = any(fnmatch(name, pattern) for name in names for pattern in self.informal)
            family = fits[0] if fits else str(path)
            weighed = replace(source, weight=weight, family=family, informal=informal)
            families.setdefault(family, []).append(weighed)
        if unused:
            raise ForetypeError(f"the weight for {next(iter(unused))!r} fits no file of the corpus")
        return [source for family in families.values() for source in family] + [
            CorpusFile(path, path.stat().st_size, repeat=repeat, family=str(path))
            for path, repeat in self.extra.items()
        ]


def read_recipe(path: Path) -> Recipe:
    try:
        fields = tomllib.loads(path.read_text("utf-8-sig"))
        if isinstance(fields.get("size"), str):
            fields["size"] = byte_count(fields["size"])
        if "context" in fields:
            if "start" in fields["context"]:
                fields["context"]["start"] = path.parent / fields["context"]["start"]
            fields["context"] = NetworkRecipe(**fields["context"])
        if "everyday" in fields:
            fields["everyday"] = path.parent / fields["everyday"]
        fields["extra"] = {path.parent / name: n for name, n in fields.get("extra", {}).items()}
        return Recipe(**fields)
    except (ValueError, TypeError, AttributeError, ForetypeError) as error:
        raise ForetypeError(f"{path}: not a valid recipe: {error}") from None


def byte_count(text: str) -> int:
    """`20MB`, `4G` or `500k` in bytes, by powers of 1000."""
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([kmg]?)b?", text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 20MB or 4G")
    return round(float(match[1]) * math.pow(1000, " kmg".index(match[2] or " ")))


def _whole(value: object, least: int) -> bool:
    return isinstance(value, int) and value >= least


def _require(holds: bool, subject: str, expected: str) -> None:
    if not holds:
        raise ForetypeError(f"{subject} must be {expected}")
