"""How long suggestions take, beside the peers."""

import lzma
import os
import random
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from measuring import FORETYPE, LANGUAGES, percentile, run, sample, seconds, texts, typed
from peers import PEERS

from foretype.engine import Predictor, Profile
from foretype.engine.model.catalogue import locate
from foretype.engine.model.model import Model

WORDS = 1000  # of each text: the peers are slow


def rows(inputs):
    for language in LANGUAGES:
        yield from beside_peers(inputs, language)
    yield from large_document(inputs)
    opening = max(seconds(Model, locate(language)) for language in LANGUAGES)
    yield "Opening a model", ms(opening), "", "30 ms"
    commands = [FORETYPE, "suggest", "Thanks for the "], [sys.executable, "-c", "import numpy"]
    with tempfile.TemporaryDirectory() as folder:  # without the large model that was added
        env = os.environ | {"XDG_DATA_HOME": folder}
        times = [[seconds(run, *command, env=env) for command in commands] for _ in range(30)]
    ours, numpy = map(statistics.median, zip(*times, strict=True))
    figure = f"{ms(ours)}, {ours / numpy:.2f} times"
    yield "`foretype suggest`, whole process", figure, f"importing NumPy {ms(numpy)}", "1.6 times"


def beside_peers(inputs, language):
    documents = sample(inputs, language, WORDS)
    ours = typed(documents, partial(Predictor.load, language))
    peers = {p.__name__: typed(documents, partial(p, language), True) for p in PEERS[language]}
    for label, percent, target in (("median", 50, 20), ("p99", 99, 3)):
        own = percentile(ours.latencies, percent)
        theirs = {name: percentile(typist.latencies, percent) for name, typist in peers.items()}
        yield (
            f"`suggest`, {language}, {label}",
            f"{ms(own)}, {min(theirs.values()) / own:.1f} times as fast",
            ", ".join(f"{name} {ms(time)}" for name, time in theirs.items()),
            f"{target} times",
        )


def large_document(inputs):
    """As the editor asks: in either language, with a million learnt words."""
    with lzma.open(inputs.corpus / "en" / "reddit_selfposts.txt.xz", "rt") as file:
        learnt, document = file.read(5_500_000), file.read(1_000_000) + "\n\n"
    more = "\n\n".join(texts(inputs, "en")["email"])[:3000]
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Path(folder) / "words")
        profile.learn(learnt, "en")
        for name, start in (("10 kB", document[-10_000:]), ("1 MB", document)):
            predictor = Predictor.load(profile=profile)
            predictor.suggest(start)
            times = [seconds(predictor.suggest, start + more[:end]) for end in range(len(more))]
            figure = f"{ms(percentile(times, 50))}, p99 {ms(percentile(times, 99))}"
            yield f"A key in {name}, a million words learnt", figure, "", "p99 2 ms"
        cursors = [
            document.find(" ", at) + 1 for at in random.Random(0).sample(range(990_000), 200)
        ]
        jumps = [
            seconds(predictor.suggest, document[:at], after="\n" + document[at:]) for at in cursors
        ]
        figure = f"{ms(percentile(jumps, 50))}, p99 {ms(percentile(jumps, 99))}"
        yield "A jump of the cursor there", figure, "", "5 ms"


def ms(time):
    return f"{1000 * time:.3g} ms"
