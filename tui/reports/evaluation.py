"""The report of `foretype evaluate`: models side by side."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rich.filesize import decimal

from foretype.engine.analysis.evaluation import Evaluation

from .figures import Table, brief, percent
from .terminal import draw


def show(evaluations: Sequence[Evaluation]) -> None:
    measures: dict[str, Callable[[Evaluation], str]] = {
        "Size": lambda e: decimal(e.size),
        "Stored n-grams": lambda e: brief(sum(e.ngrams)),
        "Smoothing": lambda e: e.smoothing,
        "Perplexity": lambda e: "none" if e.perplexity is None else f"{e.perplexity:,.1f}",
        "Unknown words": lambda e: percent(e.unknown_rate),
        "Next word first": lambda e: percent(e.top1),
        "Next word in top 3": lambda e: percent(e.top3),
        "Keys saved": lambda e: percent(e.keys_saved),
        "Presses per 100 characters": lambda e: f"{100 * e.presses:.1f}",
    }
    if any(e.phrases_right is not None for e in evaluations):
        measures["Phrases right"] = lambda e: percent(e.phrases_right or 0)
    rows = [[name, *map(measure, evaluations)] for name, measure in measures.items()]
    for order in range(max(len(e.ngrams) for e in evaluations), -1, -1):
        shares = (percent(e.orders[order]) if order in e.orders else "-" for e in evaluations)
        rows.append([f"Answered by {f'{order}-grams' if order else 'new words'}", *shares])
    rows.append(["Latency, median", *(_time(e.median_latency) for e in evaluations)])
    rows.append(["Latency, p99", *(_time(e.p99_latency) for e in evaluations)])
    names = [Path(e.model).name.removesuffix(".msgpack") for e in evaluations]
    if len(set(names)) < len({e.model for e in evaluations}):
        names = [e.model for e in evaluations]
    larges = (f" + {Path(e.large).name}" if e.large else "" for e in evaluations)
    names = [name + large for name, large in zip(names, larges, strict=True)]
    first = evaluations[0]
    title = f"{first.typed_words:,} words typed{', an even sample of the text' * first.sampled}"
    draw([Table(title, ["", *names], rows, _note(evaluations))])


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.3f} ms"


def _note(evaluations: Sequence[Evaluation]) -> str:
    note = (
        f"Perplexity is that of the n-grams alone, over {evaluations[0].scored_tokens:,} tokens "
        "with each sentence's end. An unknown word counts as <unk>, so compare it only at "
        "similar rates of unknown words."
    )
    if any(e.perplexity is None for e in evaluations):
        note += " Scores that are not probabilities have no perplexity."
    return note
