"""The parts of a corpus that get a report each, and their size."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..corpus.blocks import Block
from ..corpus.sources import CorpusFile

MOST_GROUPS = 50
_LINE = re.compile(r"\n[^\S\n]*+[^\n]")  # one that is not blank


@dataclass
class Group:
    name: str
    sources: list[CorpusFile]
    lines: int = 0


def group_sources(sources: Sequence[CorpusFile], paths: Sequence[Path]) -> list[Group]:
    """A group a file. If that makes too many: one a folder, a given path, or a single one."""
    given = set(paths)
    namers: list[Callable[[Path], object]] = [
        lambda file: file,
        lambda file: file.parent,
        lambda file: next(path for path in (file, *file.parents) if path in given),
    ]
    for namer in namers:
        groups: dict[str, Group] = {}
        for source in sources:
            name = str(namer(source.path))
            groups.setdefault(name, Group(name, [])).sources.append(source)
        if len(groups) <= MOST_GROUPS:
            return list(groups.values())
    return [Group(f"{len(sources):,} files", list(sources))]


def counting_lines(blocks: Iterable[Block], groups: Sequence[Group]) -> Iterator[Block]:
    """Passes on the blocks of the groups' sources, and counts their lines on the way."""
    owners = [group for group in groups for _ in group.sources]
    for block in blocks:
        owners[block.source].lines += len(_LINE.findall(block.text))
        yield block
