"""A prepared model with its tokeniser: text in, probabilities of tokens out."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ..files import replacing
from ..model.model import Model, open_model
from ..model.packing import Scores
from ..model.vocabulary import capitalised
from ..text.encoder import Ids
from .grouping import Grouping, group
from .sample import samples
from .shelf import TOKENISER, Prepared
from .transformer import Transformer

# How white space is split into tokens depends on what follows it. This stands for a word.
_LETTER = "a"


class LargeModel:
    def __init__(self, prepared: Prepared) -> None:
        self._prepared = prepared
        try:
            self._tokeniser = Tokenizer.from_file(prepared.folder / TOKENISER).compile()
            self._transformer = Transformer(prepared.folder)
        except MemoryError:
            raise
        except Exception as error:  # the errors of these libraries share no narrower class
            raise prepared.damaged() from error

    def next_token(self, language: str, text: str) -> Scores:
        text = samples()[language].opening + text
        tokens = self._encode(text + _LETTER)[:-1] if text[-1:].isspace() else self._encode(text)
        room = self._transformer.capacity - 1
        while len(tokens) > room:  # in strides, like the window of characters
            del tokens[: room // 2]
        logits = self._transformer.logits([self._prepared.label.start, *tokens])
        odds: Scores = np.exp(logits - logits.max())
        odds /= odds.sum()
        return odds

    def first_tokens(self, words: Sequence[str]) -> Ids:
        tokens = np.empty((2, 2, len(words)), np.int32)
        # Some tokenisers add a space at a text's start, so each word gets something before it.
        for spaced, lead in enumerate((f"{_LETTER}\n", f"{_LETTER} ")):
            place = len(self._encode(lead + _LETTER)) - 1
            for capital, forms in enumerate((words, map(capitalised, words))):
                encodings = (self._encode(lead + form)[: place + 1] for form in forms)
                tokens[spaced, capital] = [encoding[-1] for encoding in encodings]
        return tokens

    def groupings(self, path: Path, checksum: int) -> list[list[Grouping]]:
        model, size = open_model(path), self._transformer.tokens
        tokens = self._vocabulary_tokens(model, checksum)
        return [[group(model, row, size) for row in rows] for rows in tokens]

    def _vocabulary_tokens(self, model: Model, checksum: int) -> Ids:
        """They take some seconds to work out, and so are kept beside the large model."""
        path = self._prepared.folder / f"words-{checksum:08x}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path))
        tokens = self.first_tokens(list(model.vocabulary))
        with suppress(OSError), replacing(path) as file:
            np.save(file, tokens)
        return tokens

    def _encode(self, text: str) -> list[int]:
        return self._tokeniser.encode(
            text.encode(errors="replace").decode(),  # a lone surrogate would be refused
            add_special_tokens=False,
            encode_special_tokens=True,  # "<|endoftext|>" in a text is just text
            padding=None,
            truncation=None,
        ).ids
