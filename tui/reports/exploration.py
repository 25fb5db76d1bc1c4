"""The report of `foretype explore`."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rich.filesize import decimal

from foretype.engine.analysis.coverage import Coverage
from foretype.engine.analysis.exploration import Exploration
from foretype.engine.analysis.summary import Entry, Summary
from foretype.engine.text.language import language

from . import terminal, web
from .figures import Axis, Bar, Bars, Figure, Plot, Table, brief, ngram_name, percent


def show(exploration: Exploration, each: bool) -> None:
    terminal.draw([*_overview(exploration), *_details(exploration.total)])
    if each:
        for name, figures in _by_source(exploration).items():
            terminal.draw(figures, name)


def page(exploration: Exploration) -> str:
    figures = [*_overview(exploration), *_details(exploration.total)]
    return web.page("Corpus report", figures, _by_source(exploration))


def _by_source(exploration: Exploration) -> dict[str, list[Figure]]:
    if len(exploration.sources) == 1:
        return {}
    sources = zip(_names(exploration.sources), exploration.sources, strict=True)
    return {name: list(_details(source)) for name, source in sources}


def _names(sources: Sequence[Summary]) -> list[str]:
    """Without the folders that all share."""
    paths = [Path(source.name).absolute() for source in sources]
    shared = os.path.commonpath([path.parent for path in paths])
    return [str(path.relative_to(shared)) for path in paths]


def _overview(exploration: Exploration) -> Iterator[Table]:
    sources, total = exploration.sources, exploration.total
    named = list(zip(_names(sources), sources, strict=True))
    named += [(total.name, total)] * (len(sources) > 1)

    def table(
        title: str, head: list[str], cells: Callable[[Summary], list[str]], note: str
    ) -> Table:
        rows = [[name, *cells(summary)] for name, summary in named]
        return Table(title, ["Source", *head], rows, note, has_total=len(sources) > 1)

    yield table(
        "Size",
        ["On disk", "Lines", "Sentences", "Words", "W/s"],
        lambda s: [
            decimal(s.size),
            *(f"{count:,}" for count in (s.lines, s.sentences, s.words)),
            f"{s.words_per_sentence:.1f}",
        ],
        "W/s is words per sentence. Blank lines are not counted.",
    )
    yield table(
        "Distinct words and n-grams",
        [ngram_name(order.order).capitalize() for order in total.ngrams],
        lambda s: [f"{order.distinct:,}" for order in s.ngrams],
        "Letter case is ignored. No n-gram spans punctuation, a number or an address.",
    )
    yield table(
        "Coverage and languages",
        ["For 50%", "For 90%", *(language(code).name for code in total.languages)],
        lambda s: [
            f"{s.coverage.words_for_half:,}",
            f"{s.coverage.words_for_nine_tenths:,}",
            *map(percent, s.languages.values()),
        ],
        "The distinct words that cover so much of the text, and each language's lines.",
    )


def _details(summary: Summary) -> Iterator[Figure]:
    for order in summary.ngrams:
        title = f"Commonest {ngram_name(order.order)}"
        yield _bars(title, order.commonest)
        yield _bars(f"{title} without stop words", order.without_stop_words)
    if summary.words:
        yield from _distribution(summary.coverage)
    if summary.dictionary:
        yield _bars(f"Commonest words that {summary.dictionary} lacks", summary.not_in_dictionary)


def _bars(title: str, entries: Sequence[Entry]) -> Bars:
    return Bars(title, [Bar(" ".join(e.words), e.count, _probability(e)) for e in entries])


def _probability(entry: Entry) -> str:
    *context, word = entry.words
    if not context:
        return percent(entry.probability)
    given = " ".join(context) if len(context) == 1 else "…"  # the label has it, and room is short
    return f"P({word} | {given}) = {entry.probability:.3f}"


def _distribution(coverage: Coverage) -> Iterator[Figure]:
    curve = coverage.curve
    by_rank, ranks = _logarithmic("words, the commonest first", curve[-1].rank)
    by_count, counts = _logarithmic("count", curve[0].count)
    shares = Axis("share of the text", {share: f"{share:.0%}" for share in (0, 0.5, 1)})
    yield Plot(
        "Coverage of the text by the commonest words",
        [(by_rank(point.rank), point.coverage) for point in curve],
        ranks,
        shares,
        f"{coverage.words_for_half:,} cover 50%, and {coverage.words_for_nine_tenths:,} cover 90%.",
    )
    yield Plot(
        "Zipf plot: each word's count by its rank",
        [(by_rank(point.rank), by_count(point.count)) for point in curve],
        ranks,
        counts,
    )
    yield Table(
        "What each least count would keep",
        ["Least count", "Distinct words", "Of the vocabulary", "Of the text"],
        [
            [str(c.least_count), f"{c.words:,}", *map(percent, (c.vocabulary_share, c.token_share))]
            for c in coverage.cuts
        ],
        prose=(),
    )


def _logarithmic(name: str, largest: int) -> tuple[Callable[[int], float], Axis]:
    """Where a value lies on an axis from 1 to `largest`, and that axis."""

    def position(value: int) -> float:
        return math.log(value, max(largest, 2))

    powers = [10**exponent for exponent in range(len(str(largest)))]
    return position, Axis(name, {position(power): brief(power) for power in powers})
