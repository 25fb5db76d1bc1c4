"""Training beside KenLM, and on ten times the text."""

import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from measuring import FORETYPE, run, texts, time_and_memory

from foretype.engine.analysis.perplexity import measure_fit
from foretype.engine.corpus.blocks import read_blocks
from foretype.engine.corpus.sources import find_sources
from foretype.engine.model.model import open_model
from foretype.engine.progress import Progress
from foretype.engine.text import markers
from foretype.engine.text.encoder import Encoder, tokenise
from foretype.engine.text.language import language

LARGE = 750_000_000  # words


def blocks(inputs):
    return read_blocks(find_sources([inputs.corpus / "en"], Progress()), Progress())


def train(text, folder):
    return time_and_memory(FORETYPE, "train", text, "--lang", "en", "--output", f"{folder}/model")


def shown(time, memory):
    return f"{time:.1f} s, {memory / 1e9:.1f} GB"


def rows(inputs):
    with tempfile.TemporaryDirectory() as folder:
        ours = train(inputs.corpus / "en", folder)
        figure, beside = shown(*ours), ""
        if inputs.lmplz:
            theirs = lmplz(inputs, Path(folder))
            figure, beside = f"{figure}; {theirs[0] / ours[0]:.2f} times as fast", shown(*theirs)
        yield "Training on the English corpus, beside lmplz", figure, beside, "2.5 times, 4 GB"
        exploring = time_and_memory(FORETYPE, "explore", inputs.corpus / "en")
        yield "Exploring it, beside training", shown(*exploring), shown(*ours), "no longer"
        if inputs.lmplz:
            yield arpa_perplexity(inputs, folder)


def lmplz(inputs, folder):
    """KenLM gets the text already tokenised, a sentence a line."""
    encoder, spellings = Encoder(language("en")), np.array([], object)
    with (folder / "tokens").open("w") as file:
        for block in blocks(inputs):
            numbers = encoder.encode(block.text, block.wrap)
            spellings = np.append(spellings, np.array(encoder.tokens[len(spellings) :], object))
            spellings[: markers.SENTENCE + 1], spellings[markers.UNKNOWN] = "\n", "<long>"
            lines = map(str.strip, " ".join(spellings[numbers].tolist()).split("\n"))
            file.write("\n".join(filter(None, lines)) + "\n")
    files = ["--text", folder / "tokens", "--arpa", folder / "kenlm.arpa", "-T", f"{folder}/"]
    return time_and_memory(inputs.lmplz, *"-o 4 --prune 0 1 3 3 -S 4G".split(), *files)


def arpa_perplexity(inputs, folder):
    """KenLM's Python module does not build on 3.14, so its program `query` reads the file."""
    source, model, arpa = inputs.corpus / "en" / "hc_blogs.txt.xz", Path(folder, "m"), f"{folder}/a"
    run(FORETYPE, "train", source, "--lang", "en", "--size", "5MB", "-o", model, "--arpa", arpa)
    documents, opened = texts(inputs, "en")["web"], open_model(model)
    ours = measure_fit(opened, documents, Progress(), "").perplexity
    sentences, sentence = [], []
    for token in tokenise("\n\n".join(documents) + "\n\n", opened.language):
        if token in markers.NAMES and token not in markers.BOUNDARIES:
            sentence.append(token)
        elif token not in markers.NAMES:
            sentence.append(opened.vocabulary[opened.vocabulary.identify(token)[not sentence]])
        elif sentence:
            sentences.append(" ".join(sentence) + "\n")
            sentence = []
    query = inputs.lmplz.with_name("query"), "-v", "summary", arpa
    summary = subprocess.run(query, input="".join(sentences), capture_output=True, text=True).stdout
    theirs = float(re.search(r"including OOVs:\s+(\S+)", summary)[1])
    return "Perplexity, beside KenLM reading the ARPA file", f"{ours:.2f}", f"{theirs:.2f}", "1%"


def large_rows(inputs):
    with tempfile.TemporaryDirectory() as folder:
        write_large_text(inputs, Path(folder) / "large.txt")
        large, usual = train(f"{folder}/large.txt", folder), train(inputs.corpus / "en", folder)
    figure = f"{shown(*large)}; {large[0] / usual[0]:.1f} times"
    yield "Training on 750 million words, beside 74", figure, shown(*usual), "13 times, 4 GB"


def write_large_text(inputs, path):
    """Real phrases of five words on average, joined at random, and some new words.

    Each joint makes new n-grams, so their number keeps growing, as does the vocabulary.
    """
    numbers = {"\n": 0}
    corpus = np.concatenate([
        np.array([numbers.setdefault(w, len(numbers)) for w in words if w], np.int32)
        for words in (block.text.replace("\n", " \n ").split(" ") for block in blocks(inputs))
    ])  # fmt: skip
    spellings, random, written = np.array(list(numbers), object), np.random.default_rng(0), 0
    letters = str.maketrans("0123456789", "aeinorstul")
    with path.open("w") as file:
        while written < LARGE:
            lengths = random.geometric(0.2, 200_000)
            shifts = random.integers(len(corpus), size=len(lengths)).repeat(lengths)
            chosen = corpus.take(shifts + np.arange(len(shifts)), mode="wrap")
            words, new = spellings[chosen], random.integers(len(chosen), size=len(chosen) // 150)
            words[new] = [f"z{rank}".translate(letters) for rank in random.zipf(1.08, len(new))]
            file.write(" ".join(words.tolist()))
            written += np.count_nonzero(chosen)
