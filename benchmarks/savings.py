"""The keys that the model, phrases, the large model and learning each save, beside the peers.

The large model must have been added: `foretype models --add large`.
"""

import tempfile
from functools import partial
from pathlib import Path

from measuring import LANGUAGES, sample, texts, typed
from peers import PEERS, Onboard, Presage

from foretype.engine import Predictor, Profile
from foretype.engine.analysis.documents import even_sample

HEADINGS = ("Keys saved", "English", "German", "One writer's mail")
WORDS = 1500  # of each text: the peers and the large model are slow


def rows(inputs):
    writer = texts(inputs, "writer/en")
    columns = [(language, sample(inputs, language, WORDS)) for language in LANGUAGES]
    columns.append(("en", even_sample(writer["later"], 2 * WORDS)))
    for peer in (Onboard, Presage):
        cells = (
            saved(documents, partial(peer, language), True) if peer in PEERS[language] else ""
            for language, documents in columns
        )
        yield peer.__name__, *cells
    for name, phrases in (("foretype", False), ("With phrases", True)):
        yield (
            name,
            *(saved(d, partial(Predictor.load, code), phrases=phrases) for code, d in columns),
        )
    with_large = partial(Predictor.load, "en", large="large")
    english, later = (saved(d, with_large, phrases=True) for code, d in columns if code == "en")
    yield "With phrases and the large model", english, "", later
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Path(folder) / "words")
        for mail in writer["earlier"]:
            profile.learn(mail, "en")
        learnt = saved(columns[-1][1], partial(Predictor.load, "en", profile=profile), phrases=True)
        yield "With phrases and the writer's earlier mail learnt", "", "", learnt


def saved(documents, new_predictor, ignore_case=False, phrases=False):
    typist = typed(documents, new_predictor, ignore_case, phrases)
    right = typist.phrases and f", {typist.phrases[True] / typist.phrases.total():.0%} right"
    return f"{typist.keys_saved:.1%}{right or ''}"
