"""Which of the installed languages a corpus, and each of its lines, is written in."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..corpus.sources import CorpusFile, opened
from ..model.catalogue import installed
from ..model.model import open_model
from ..prediction.predictor import Predictor
from ..text import markers
from ..text.encoder import Ids
from .lexicon import Lexicon

NEITHER = "neither"
_GLIMPSES, _GLIMPSE = 20, 3000  # files, and characters of each

# A line's words have a mean log frequency of about -7 in its language's model, and one of about
# -15 in the model of a related language.
_UNKNOWN, _FOREIGN = -18.0, -12.5


def main_language(sources: Sequence[CorpusFile]) -> str:
    """The likeliest installed language, by the starts of the largest files."""
    judge, votes = Predictor.load("auto"), Counter[str]()
    for source in sorted(sources, key=lambda source: -source.size)[:_GLIMPSES]:
        with opened(source) as (file, _):
            votes[judge.language_of(file.read(_GLIMPSE))] += source.size
    return votes.most_common(1)[0][0]


class LineJudge:
    """Unlike a predictor, it may answer that a line is in no known language."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._languages = [NEITHER, *installed()]
        # A word with a capital may be a name, and so never speaks against a language.
        least = np.where(lexicon.capitalised(), np.float32(0), -np.inf)
        self._evidence = [
            np.maximum(_evidence(language, lexicon), least) for language in self._languages[1:]
        ]

    def count(self, ids: Ids) -> Counter[str]:
        """The lines of a block in each language. Lines without words count for none."""
        if not len(ids):
            return Counter()
        starts = np.append(0, np.flatnonzero(ids <= markers.LINE))
        has_words = np.maximum.reduceat(ids, starts) >= markers.FIRST_WORD
        sums = [np.add.reduceat(evidence.take(ids), starts) for evidence in self._evidence]
        scores = np.array([np.zeros(len(starts)), *sums])[:, has_words]
        # A line of names alone, such as a signature, goes with the last line that says more.
        telling = np.where(scores.any(axis=0), np.arange(scores.shape[1]), 0)
        best = scores.argmax(axis=0)[np.maximum.accumulate(telling)]
        lines = np.bincount(best, minlength=len(self._languages)).tolist()
        return Counter(dict(zip(self._languages, lines, strict=True)))


def _evidence(language: str, lexicon: Lexicon) -> NDArray[np.float32]:
    """How much each word speaks for the language, against its being none."""
    vocabulary = open_model(language).vocabulary
    shares = np.bincount(lexicon.ids_of(vocabulary), vocabulary.frequencies, len(lexicon))
    evidence = np.log(np.maximum(shares, np.exp(_UNKNOWN))) - _FOREIGN
    evidence[: markers.FIRST_WORD] = 0
    return np.asarray(evidence, np.float32)
