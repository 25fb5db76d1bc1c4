"""How many words are marked as slips: in real texts, and where a slip was seeded.

    python benchmarks/slips.py TEXTS    prints newly fitted weights for engine/spelling/speller.py

Needs hunspell with its English and German dictionaries, to say what a non-word is.
"""

import random
import string
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import regex
from measuring import LANGUAGES, texts

from foretype.engine.model.model import open_model
from foretype.engine.spelling.speller import Signs, Speller
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.settings import Settings
from foretype.engine.writing.writing import Writing

HEADINGS = ("Text", "Words marked, real typos included", "Seeded slips marked", "First is right")
DICTIONARIES = {"en": "en_US", "de": "de_DE"}
EDITED = ("news", "commits")  # texts with few typos of their own
SEEDS = 500
WORD = regex.compile(r"(?<!\S)\pL\p{Ll}{2,}(?=[.,;:!?]?(?:\s|$))")


def rejected(words, language):
    command = ["hunspell", "-i", "utf-8", "-d", DICTIONARIES[language], "-l"]
    done = subprocess.run(
        command, input="\n".join(words), capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def with_slip(word, chance):
    """A letter is left out, swapped with the next, added or replaced: each as often, anywhere."""
    at, letter = chance.randrange(len(word)), chance.choice(string.ascii_lowercase)
    left, right = word[:at], word[at:]
    swapped = right[1:2] + right[0] + right[2:]
    return left + chance.choice([right[1:], swapped, letter + right, letter + right[1:]])


def seeded(documents, language):
    """Documents with a non-word in the place of a dictionary's word, its span, and that word."""
    chance = random.Random(1)
    places = chance.sample([word for text in documents for word in WORD.finditer(text)], SEEDS)
    slips = [with_slip(word[0], chance) for word in places]
    unknown = rejected([*slips, *(word[0] for word in places)], language)
    for word, slip in zip(places, slips, strict=True):
        if slip in unknown and word[0] not in unknown:
            text = word.string[: word.start()] + slip + word.string[word.end() :]
            yield text, word.start(), word.start() + len(slip), word[0]


def marks(text, language, start=0, end=sys.maxsize):
    writing = Writing(Desk(Settings(language=language)), text)
    return writing.slips.between(start, min(end, len(text)))


def rows(inputs):
    for language in LANGUAGES:
        for name, documents in texts(inputs, language).items():
            marked = sum(len(marks(text, language)) for text in documents)
            words = sum(len(text.split()) for text in documents)
            found = [
                (marks(text, language, start, end), word)
                for text, start, end, word in seeded(documents, language)
            ]
            right = [slips[0].corrections[0] == word for slips, word in found if slips]
            shares = (
                f"{marked / words:.2%}",
                f"{len(right) / len(found):.0%}",
                f"{np.mean(right):.0%}",
            )
            yield f"{language} {name}", *shares


def examples(inputs):
    """Signs, and whether they are a slip's. Informal texts give only sure words and names."""
    for language in LANGUAGES:
        speller = Speller([open_model(code) for code in (language, *LANGUAGES)], True, None)
        for name, documents in texts(inputs, language).items():
            words = [word for text in documents for word in WORD.finditer(text)]
            doubtful = set() if name in EDITED else rejected([word[0] for word in words], language)
            places = [
                (word.string, *word.span(), False)
                for word in words
                if word[0] not in doubtful or word[0].istitle()
            ]
            places += [(*place, True) for *place, _ in seeded(documents, language)]
            for text, start, end, is_slip in places:
                is_doubted = not speller.is_beyond_doubt(text[start:end])
                if judged := is_doubted and speller.weigh(text, start, end):
                    yield judged[0], is_slip


def fit(inputs, ridge=0.3):
    """Logistic regression, by Newton's method."""
    signs, labels = zip(*examples(inputs), strict=True)
    features = np.column_stack([np.array(signs, float), np.ones(len(signs))])
    weights = np.zeros(features.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chances * (1 - chances)) @ features + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (labels - chances) - ridge * weights)
    return dict(zip([*Signs._fields, "bias"], weights.round(2).tolist(), strict=True))


if __name__ == "__main__":
    print(fit(SimpleNamespace(texts=Path(sys.argv[1]))))
