"""Fits the weights of engine/prediction/mixture.py, and writes them to mixture.json.

    python benchmarks/fit_mixture.py CORPUS     # holds the folders en and de; needs PyTorch

The text is the documents that the shipped models' recipes hold out. Half of the sources play a
writer whose earlier documents were learnt.
"""

import argparse
import json
import random
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import regex
import torch

from foretype.engine import Profile
from foretype.engine.corpus.blocks import read_blocks
from foretype.engine.corpus.selection import HeldOut
from foretype.engine.corpus.sources import find_sources
from foretype.engine.model.catalogue import SHIPPED
from foretype.engine.model.model import open_model
from foretype.engine.prediction.evidence import Gatherer
from foretype.engine.prediction.mixture import PARAMETERS
from foretype.engine.progress import Progress
from foretype.engine.text.markers import FIRST_WORD, SENTENCE
from foretype.engine.training.recipe import read_recipe

HIDDEN, BATCH, PASSES = 16, 128, 6
WORD = regex.compile(r"(?<!\S)\pL")
LONGEST_DOCUMENT = 8000  # characters; a little more than the window, to meet the rare words


def held_out(corpus, language):
    """The documents of each source."""
    recipe = read_recipe(SHIPPED / f"{language}.toml")
    sources = recipe.weigh(find_sources([corpus / language], Progress()))
    split = HeldOut(sources, recipe.held_out, recipe.seed)
    for _ in split.remove_from(read_blocks(sources, Progress())):
        pass
    documents = defaultdict(list)
    for source, document in split.documents:
        if source.repeat == 1:
            documents[source].append(document[:LONGEST_DOCUMENT])
    return documents


def examples(model, documents, context, words):
    """About `words` places, shared among the sources by their weight."""
    weights = {s: s.weight**2 * len("".join(texts)) ** 0.5 for s, texts in documents.items()}
    for number, (source, texts) in enumerate(documents.items()):
        with tempfile.TemporaryDirectory() as folder:
            profile = None
            if number % 2 and len(texts) > 3:
                profile = Profile(Path(folder) / "words")
                earlier, texts = as_one_writer(texts)
                profile.learn("\n\n".join(earlier), model.language.code)
            places = [(text, word.start()) for text in texts for word in WORD.finditer(text)]
            wanted = words * weights[source] / sum(weights.values())
            gatherer = Gatherer(model, profile, context)
            for at, (text, start) in enumerate(places):
                # In runs, because the network is quick only from one word to the next.
                if at // 20 * 0.618 % 1 < wanted / len(places):
                    yield example(gatherer, text, start)


def as_one_writer(texts):
    """What was written earlier, and what is now.

    A source has many authors, so some documents are cut in two to stand for a writer who comes
    back to a subject.
    """
    earlier, now = texts[0::3], texts[1::3]
    for lines in (text.split("\n") for text in texts[2::3]):
        earlier.append("\n".join(lines[: len(lines) // 2]))
        now.append("\n".join(lines[len(lines) // 2 :]))
    return earlier, now


def example(gatherer, text, start):
    """The evidence, and what each source and each token says of the word that really came."""
    evidence = gatherer.gather(text[:start], "")
    first = bool(evidence.history[-1] <= SENTENCE)
    word = gatherer.symbols.read(text[start:].split()[0], starts_document=first)[int(first)]
    said = [np.nan if source is None else chance(source, word) for source in evidence.sources]
    voters = evidence.tokens >= FIRST_WORD
    right = evidence.tokens[voters] == word
    return evidence.situation, np.float32(said), evidence.token_features.T[voters], right


def chance(source, word):
    values = (
        source.values[word : word + 1] if source.ids is None else source.values[source.ids == word]
    )
    return values.sum() / source.total


def batches(found):
    """Examples with documents of like length, padded. Words that nothing predicts are left out."""
    found = [e for e in found if np.nansum(e[1]) > 0 or e[3].any()]
    found.sort(key=lambda e: len(e[3]))
    for start in range(0, len(found), BATCH):
        situations, said, features, right = (
            torch.nn.utils.rnn.pad_sequence([torch.tensor(a) for a in column], batch_first=True)
            for column in zip(*found[start : start + BATCH], strict=True)
        )
        yield situations, said, features, right, features.abs().sum(-1) > 0


def fit(found):
    torch.manual_seed(0)
    data = list(batches(found))
    situations, said, features, *_ = data[0]
    sources = torch.zeros(said.shape[1], situations.shape[1])
    sources[3:, 0] = -3
    parameters = {
        "sources": sources,
        "hidden": torch.randn(HIDDEN, features.shape[2]) * 0.3,
        "hidden_bias": torch.zeros(HIDDEN, 1),
        "votes": torch.randn(HIDDEN) * 0.3,
    }
    parameters["hidden_bias"][0], parameters["votes"][0] = 3, -6  # votes start out small
    optimiser = torch.optim.Adam([p.requires_grad_() for p in parameters.values()], 0.02)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, PASSES * len(data))
    for number in range(PASSES):
        random.Random(number).shuffle(data)
        total = 0
        for batch in data:
            loss = surprise(parameters, *batch)
            total += loss.item()
            (loss + 2e-4 * parameters["sources"][:, 1:].square().sum()).backward()
            for step in (optimiser.step, schedule.step, optimiser.zero_grad):
                step()
        print(f"pass {number + 1}: perplexity {np.exp(total / len(data)):.1f}", flush=True)
    return {name: p.detach().double().numpy().round(3).tolist() for name, p in parameters.items()}


def surprise(parameters, situations, said, features, right, present):
    """The negative logarithm of what `mixture.mix` gives the right word."""
    weights = (situations @ parameters["sources"].T).exp() * ~said.isnan()
    hidden = (features @ parameters["hidden"].T + parameters["hidden_bias"].T).tanh()
    votes = (hidden @ parameters["votes"]).exp() * present
    for_word = (weights * said.nan_to_num()).sum(1) + (votes * right).sum(1)
    return -(for_word / (weights.sum(1) + votes.sum(1))).log().mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--words", type=int, default=80_000, help="of each language")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    documents = {language: held_out(arguments.corpus, language) for language in ("en", "de")}
    fitted = {}
    for name, context in (("with network", True), ("without", False)):
        fitted[name] = fit(
            found
            for language, texts in documents.items()
            for found in examples(open_model(language), texts, context, arguments.words)
        )
    PARAMETERS.write_text(json.dumps(fitted).replace("], ", "],\n") + "\n")


if __name__ == "__main__":
    main()
