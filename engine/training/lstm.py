"""Trains the context network, an LSTM with tied embeddings."""

import pickle
import time
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from ..errors import ForetypeError
from ..files import replacing
from ..progress import Progress
from .courses import PASSAGE, Checkpoint
from .inheriting import Parameters
from .muon import Muon
from .recipe import NetworkRecipe

STEPS = 32  # tokens between updates
_ALWAYS, _SAMPLED = 512, 768  # units in each sampled softmax: the commonest, and others
_ROWS = 2048  # in one softmax: fewer rows have fewer targets, so they cost less each
_ADAM_RATE, _MUON_RATE, _DECAY = 0.008, 0.004, 0.03
_INHERITED_PACE = 0.7  # at the full rate, a network would first forget much that it knows
_SAVE_EVERY = 300  # seconds
# The names by which `model.network` reads the weights, and PyTorch's.
_PARAMETERS = {
    "embedding": "embedding",
    "input": "lstm.weight_ih_l0",
    "recurrence": "lstm.weight_hh_l0",
    "gate_bias": "lstm.bias_ih_l0",
    "projection": "projection.weight",
    "bias": "bias",
}
type _Carried = tuple[Tensor, Tensor]  # from step to step: the hidden vectors and the cells


class Lstm(nn.Module):
    def __init__(self, units: int, recipe: NetworkRecipe) -> None:
        super().__init__()
        self.embedding = nn.Parameter(torch.randn(units, recipe.width) * 0.1)
        self.lstm = nn.LSTM(recipe.width, recipe.hidden)
        self.projection = nn.Linear(recipe.hidden, recipe.width, bias=False)
        self.bias = nn.Parameter(torch.zeros(units))

    def forward(self, units: Tensor, state: _Carried | None) -> tuple[Tensor, _Carried]:
        """For (steps, batch) units: vectors to compare with the embeddings, and the state."""
        hidden, after = self.lstm(functional.embedding(units, self.embedding), state)
        return self.projection(hidden), after

    def weights(self) -> Parameters:
        own = self.state_dict()
        weights = {name: own[key].numpy() for name, key in _PARAMETERS.items()}
        return weights | {"gate_bias": weights["gate_bias"] + own["lstm.bias_hh_l0"].numpy()}

    def start_from(self, weights: Parameters) -> None:
        own = {key: torch.from_numpy(weights[name]) for name, key in _PARAMETERS.items()}
        self.load_state_dict(own | {"lstm.bias_hh_l0": torch.zeros_like(own["lstm.bias_ih_l0"])})


class _Round(NamedTuple):
    """One batch of passages."""

    passages: NDArray[np.uint16]
    pace: float  # each course starts at half the learning rate of the one before
    number: int
    of: int  # rounds in its course


class Trainer:
    """One pass over each course of passages, during which the learning rate falls to zero.

    A run that resumes ends with the weights of an unbroken one, even if a course was added.
    """

    def __init__(
        self,
        courses: list[NDArray[np.uint16]],
        units: int,
        recipe: NetworkRecipe,
        seed: int,
        start: Parameters | None,
    ) -> None:
        torch.manual_seed(seed)
        torch.set_flush_denormal(True)
        self._seed, self._done, passages = seed, 0, courses[0]
        self._identity = [  # what a checkpoint must share with this run
            units,
            recipe.width,
            recipe.hidden,
            *(zlib.crc32(c.data) for c in courses),
        ]
        batch = max(1, min(recipe.batch, len(passages) // 32))
        pace = _INHERITED_PACE if start else 1
        self._rounds = [
            _Round(course[at * batch :][:batch], pace * 0.5**number, at, len(course) // batch)
            for number, course in enumerate(courses)
            for at in range(len(course) // batch)
        ]
        # bfloat16 is three times as fast where the processor has it, and far slower elsewhere.
        self._half = torch.cpu._is_avx512_bf16_supported()

        # Each unit's share of the text, and its chance of being drawn for a sampled softmax.
        counts = torch.ones(units)
        for part in np.array_split(passages, 1 + passages.size // 10**6):
            counts += torch.from_numpy(np.bincount(part.ravel(), minlength=units))
        self._shares = counts / counts.sum()
        spread = counts**0.6
        self._chances = (spread * _SAMPLED / spread[_ALWAYS:].sum().clamp(min=1)).clamp(max=1)
        self._chances[:_ALWAYS] = 1

        self.network = network = Lstm(units, recipe)
        network.bias.data = self._shares.log()
        if start:
            network.start_from(start)
        matrices = [p for name, p in network.named_parameters() if "weight" in name]
        biases = [p for name, p in network.named_parameters() if "bias" in name]
        others: list[dict[str, Any]] = [{"params": [network.embedding]}]
        others.append({"params": biases, "weight_decay": 0})
        self._optimisers: dict[torch.optim.Optimizer, float] = {
            torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True): _ADAM_RATE,
            Muon(matrices, _DECAY, torch.bfloat16 if self._half else torch.float32): _MUON_RATE,
        }

    def train(self, checkpoint: Checkpoint | None, progress: Progress) -> Parameters:
        if checkpoint and checkpoint.path.exists():
            self._resume(checkpoint.path)
        began = saved = time.monotonic()
        total = len(self._rounds)
        while self._done < total:
            self._learn_from(self._rounds[self._done])
            self._done += 1
            progress.update("Learning context", self._done, total)
            if checkpoint:
                now, finished = time.monotonic(), self._done == total
                out_of_time = now - began >= 60 * checkpoint.minutes
                if finished or out_of_time or now - saved >= _SAVE_EVERY:
                    self._save(checkpoint.path)
                    saved = now
                if out_of_time and not finished:
                    raise ForetypeError(
                        f"the time is up with {self._done / total:.0%} of the context "
                        f"model learnt; the same command resumes from {checkpoint.path}"
                    )
        return self.network.weights()

    def _learn_from(self, batch: _Round) -> None:
        torch.manual_seed(self._seed + self._done)
        text, state = torch.from_numpy(batch.passages.T.astype(np.int64)), None
        for start in range(0, PASSAGE, STEPS):
            part = text[start : start + STEPS + 1]
            with torch.autocast("cpu", torch.bfloat16, enabled=self._half):
                vectors, (hidden, cell) = self.network(part[:-1], state)
                rows = (torch.split(each.flatten(0, 1), _ROWS) for each in (vectors, part[1:]))
                loss = torch.stack(list(map(self._sampled_loss, *rows, strict=True))).mean()
            state = hidden.detach(), cell.detach()
            elapsed = (batch.number + start / PASSAGE) / batch.of
            self._update(loss, batch.pace * min(0.1 + elapsed * 100, 1 - elapsed))

    def _sampled_loss(self, vectors: Tensor, targets: Tensor) -> Tensor:
        """Softmax over the batch's targets and a draw of other units, each weighed by its odds."""
        draws = torch.rand(len(self._chances)) / self._chances
        draws[targets] = 0
        # PyTorch compiles and keeps a kernel for each shape, so sizes are rounded up.
        size = min(len(draws), -(-int((draws < 1).sum()) // 128) * 128)
        units = draws.topk(size, largest=False).indices.sort().values
        # A unit gets in by the draw or by being some row's target.
        chances = 1 - (1 - self._chances) * torch.exp(-self._shares * len(targets))
        bias = self.network.bias[units] - chances[units].log()
        logits = functional.linear(
            vectors, functional.embedding(units, self.network.embedding), bias
        )
        return functional.cross_entropy(logits, torch.searchsorted(units, targets))

    def _update(self, loss: Tensor, pace: float) -> None:
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        for optimiser, rate in self._optimisers.items():
            for group in optimiser.param_groups:
                group["lr"] = rate * pace
            optimiser.step()
            optimiser.zero_grad()

    def _parts(self) -> list[Any]:
        return [self.network, *self._optimisers]

    def _save(self, path: Path) -> None:
        states = [part.state_dict() for part in self._parts()]
        with replacing(path, 0o600) as file:
            torch.save({"identity": self._identity, "done": self._done, "states": states}, file)

    def _resume(self, path: Path) -> None:
        try:
            saved = torch.load(path, weights_only=True)
            fits = saved["identity"] == self._identity[: len(saved["identity"])]
        except RuntimeError, EOFError, LookupError, pickle.UnpicklingError:
            fits = False
        if not fits:
            raise ForetypeError(f"{path}: not a checkpoint of this text and recipe; delete it")
        self._done = saved["done"]
        for part, state in zip(self._parts(), saved["states"], strict=True):
            part.load_state_dict(state)
