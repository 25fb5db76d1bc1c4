"""What a corpus holds, by source and in total."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from ..corpus.blocks import read_blocks
from ..corpus.sources import find_sources
from ..corpus.word_lists import read_word_list
from ..errors import ForetypeError
from ..progress import Progress
from ..text.encoder import Ids
from ..text.language import language as facts_of
from ..text.markers import FIRST_WORD
from ..text.tokens import normalise
from ..training.spool import Spool
from ..training.stream import Stream
from .groups import Group, counting_lines, group_sources
from .languages import LineJudge, main_language
from .lexicon import Lexicon
from .summary import Dictionary, Summariser, Summary
from .tally import Tally

_MEMORY = 1_000_000_000  # for the tokens; the rest spill to disk
_SILENT = Progress()


@dataclass(frozen=True)
class Exploration:
    total: Summary
    sources: list[Summary]


def explore(
    paths: Sequence[str | os.PathLike[str]],
    top: int = 10,
    language: str | None = None,
    dictionary: str | os.PathLike[str] | None = None,
    progress: Progress = _SILENT,
    encoding: str | None = None,
) -> Exploration:
    """Without a `language`, each source gets the stop words and dictionary of its own."""
    places = [*map(Path, paths)]
    groups = group_sources(find_sources(places, progress, encoding), places)
    sources = [source for group in groups for source in group.sources]
    known = _read_dictionary(Path(dictionary), progress) if dictionary else None
    rules = facts_of(language or main_language(sources))
    with Spool(_MEMORY) as spool:
        stream = Stream(
            sources, counting_lines(read_blocks(sources, progress), groups), rules, spool
        )
        if len(stream.tokens) == FIRST_WORD:
            raise ForetypeError(f"{', '.join(map(str, paths))}: the text holds no words")
        lexicon = Lexicon(stream)
        return _summarise(
            stream, lexicon, groups, Summariser(lexicon, language, known, top), progress
        )


def _read_dictionary(path: Path, progress: Progress) -> Dictionary:
    """Here a line may also hold several words."""
    entries = read_word_list(path, None, progress)
    return Dictionary(path.name, [normalise(word) for entry in entries for word in entry.split()])


def _summarise(
    stream: Stream,
    lexicon: Lexicon,
    groups: list[Group],
    summariser: Summariser,
    progress: Progress,
) -> Exploration:
    owners = {source: group.name for group in groups for source in group.sources}

    def by_group() -> Iterator[Iterator[Ids]]:
        for _, blocks in groupby(stream.translated(lexicon.table), lambda block: owners[block[0]]):
            yield (ids for _, ids in blocks)

    def reporter(stage: str, done: int, parts: int) -> Callable[[float], None]:
        return lambda share: progress.update(stage, done + share, parts)

    judge, total, summaries = LineJudge(lexicon), Tally(len(lexicon)), list[Summary]()
    # A group's words must be counted before its n-grams can be, so its blocks come twice.
    for group, blocks, blocks_again in zip(groups, by_group(), by_group(), strict=True):
        tally = Tally(len(lexicon))
        tally.read(blocks, judge)
        total.add(tally)
        report = reporter("Counting each source", len(summaries), len(groups))
        summaries.append(summariser.summarise(group, tally, blocks_again, report))
    if len(groups) == 1:
        return Exploration(replace(summaries[0], name="Total"), summaries)
    whole = Group("Total", list(owners), sum(group.lines for group in groups))
    blocks = (ids for _, ids in stream.translated(lexicon.table))
    report = reporter("Counting the whole", 0, 1)
    return Exploration(summariser.summarise(whole, total, blocks, report), summaries)
