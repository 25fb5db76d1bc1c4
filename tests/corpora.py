"""Small texts and the models made from them."""

import random
from itertools import accumulate, product

from foretype.engine.model.model import open_model
from foretype.engine.training.recipe import Recipe
from foretype.engine.training.train import train

SYLLABLES = ["ka", "lo", "mi", "nu", "ra", "se", "tä", "vo"]
WORDS = ["".join(parts) for n in (2, 3) for parts in product(SYLLABLES, repeat=n)]


def sentences(count, seed=0, words=150):
    """Lists of made-up words that follow Zipf's law, and depend on the word before."""
    chance = random.Random(seed)
    ranks = list(accumulate(1 / rank for rank in range(1, words + 1)))
    for _ in range(count):
        steps = chance.choices(range(words), cum_weights=ranks, k=chance.randint(1, 9))
        yield [WORDS[at] for at in accumulate(steps, lambda a, b: (a % 3 + b) % words)]


def as_text(lines):
    return "".join(" ".join(words) + ".\n" for words in lines)


def trained(folder, *texts, name="model", language="xx", memory=10**9, **recipe):
    paths = [folder / f"{name}-{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    train(paths, Recipe(language, **recipe), folder / f"{name}.msgpack", memory=memory)
    return open_model(folder / f"{name}.msgpack")


def all_scores(model, matches):
    """Of every word after a context, the plain way: each longer context overwrites the last."""
    scores = model.ngrams.unigrams.copy()
    for match in matches:
        scores *= match.backoff
        words, values = match.stored()
        scores[words] = values
    return scores
