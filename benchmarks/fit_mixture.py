"""Fits the judges of engine/prediction/mixture.py, and writes them to mixture.json.

    python benchmarks/fit_mixture.py CORPUS     # holds the folders en and de

The text is the documents that the shipped models' recipes hold out. Gathering the examples takes
some minutes and fitting them seconds, so --cache keeps them until a model or a source changes.
"""

import argparse
import pickle
import zlib
from pathlib import Path

from measuring import LANGUAGES

from foretype.engine.model.catalogue import SHIPPED
from foretype.engine.model.model import open_model
from foretype.engine.prediction.mixture import PARAMETERS
from foretype.engine.training import examples as gathering
from foretype.engine.training.mixture import as_json, fit, perplexity
from foretype.engine.training.recipe import read_recipe


def cached(folder, name, inputs, make):
    """What `make` gives, kept for as long as the files `inputs` stay the same."""
    if folder is None:
        return make()
    path = folder / f"{name}-{zlib.crc32(b''.join(map(Path.read_bytes, inputs))):08x}.pickle"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def examples(language, network, words, corpus, cache):
    recipe, model = SHIPPED / f"{language}.toml", open_model(language)
    code = [Path(gathering.__file__), *sorted((PARAMETERS.parent / "sources").glob("*.py"))]

    def gather():
        texts = cached(
            cache,
            f"{language}-held-out",
            [recipe],
            lambda: gathering.held_out(corpus / language, read_recipe(recipe)),
        )
        return list(gathering.examples(model, texts, network, words))

    return cached(cache, f"{language}-{network}-{words}", [model.file.path, recipe, *code], gather)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--words", type=int, default=80_000, help="of each language")
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="where examples are kept")
    options, fitted = parser.parse_args(), {}
    for kind, network in (("with network", True), ("without", False)):
        words = options.words if network else options.words // 2
        found = [
            example
            for language in LANGUAGES
            for example in examples(language, network, words, options.corpus, options.cache)
        ]
        fitted[kind] = fit(found)
        print(f"{kind}: {len(found)} words, perplexity {perplexity(fitted[kind], found):.1f}")
    PARAMETERS.write_text(as_json(fitted))


if __name__ == "__main__":
    main()
