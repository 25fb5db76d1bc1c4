"""How well a model predicts a text."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ..corpus.parallel import cores
from ..corpus.processes import in_processes
from ..errors import ForetypeError
from ..model.model import open_model
from ..prediction.predictor import Predictor
from ..progress import Progress
from ..writing.desk import Desk
from ..writing.settings import Settings
from ..writing.writing import Writing
from . import TYPED_WORDS
from .documents import even_sample, pieces
from .perplexity import measure_fit
from .typist import WORD, Typist

_SCORED_PER_TYPED = 50  # scoring a word is so much quicker than typing it
_WORTH_PROCESSES = 10_000  # characters; starting one takes as long as typing these
_SILENT = Progress()
_WORDS_ONLY = Settings(phrases=False)


@dataclass(frozen=True)
class Evaluation:
    """Shares run from 0 to 1."""

    model: str
    large: str | None  # the large model that helped it
    language: str
    smoothing: str
    size: int  # bytes
    ngrams: list[int]  # stored, of each order
    perplexity: float | None  # None if the model's scores are not probabilities
    unknown_rate: float
    scored_tokens: int
    typed_words: int
    sampled: bool  # whether only a part of the text was typed
    top1: float
    top3: float
    keys_saved: float
    presses: float  # for each character, Shift included
    phrases_right: float | None  # of those offered after a right word; None if there were none
    orders: dict[int, float]  # whence a word's first suggestion came; 0 is beyond the model
    median_latency: float  # seconds
    p99_latency: float


def evaluate(
    model: str | Path,
    documents: Iterable[str],
    progress: Progress = _SILENT,
    words: int | None = TYPED_WORDS,
    settings: Settings = _WORDS_ONLY,
    large: str | None = None,
    processes: bool = False,
) -> Evaluation:
    """Types about `words` words, or all with None. Each document meets a new predictor.

    With `processes`, a long text is typed on several cores.
    """
    opened = open_model(model)
    if not opened.file.is_intact():
        raise opened.file.damaged()
    name = Path(model).name
    texts = list(filter(WORD.search, pieces(documents)))
    if not texts:
        raise ForetypeError("there are no words to measure the model on")
    scored = even_sample(texts, words and words * _SCORED_PER_TYPED)
    fit = measure_fit(opened, scored, progress, f"Scoring {name}")
    typist, typed = Typist(), even_sample(texts, words)
    length = sum(map(len, typed))
    # A large model has a process already, and its memory would be needed again for each.
    apart = processes and length > _WORTH_PROCESSES and cores() > 1 and not large
    type_one = partial(_typed, model, settings, large)
    for tally in (in_processes if apart else map)(type_one, typed):
        typist.add(tally)
        progress.update(f"Typing with {large or name}", typist.characters, length)
    median, p99 = np.percentile(typist.latencies, [50, 99]).tolist()
    answers = max(typist.orders.total(), 1)
    return Evaluation(
        model=str(model),
        large=large,
        language=opened.language.code,
        smoothing=opened.header["smoothing"],
        size=opened.file.path.stat().st_size,
        ngrams=opened.header["counts"],
        perplexity=fit.perplexity,
        unknown_rate=fit.unknown_rate,
        scored_tokens=fit.tokens,
        typed_words=typist.words,
        sampled=len(typed) < len(texts),
        top1=typist.top(1),
        top3=typist.top(3),
        keys_saved=typist.keys_saved,
        presses=typist.presses,
        phrases_right=typist.phrases[True] / typist.phrases.total() if typist.phrases else None,
        orders={n: typist.orders[n] / answers for n in range(opened.ngrams.order + 1)},
        median_latency=median,
        p99_latency=p99,
    )


def _typed(model: str | Path, settings: Settings, large: str | None, document: str) -> Typist:
    typist = Typist()
    typist.type(document, Writing(Desk(settings), model=Predictor.load(model, large=large)))
    return typist
