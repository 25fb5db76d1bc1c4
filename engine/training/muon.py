"""The Muon optimiser (Jordan et al. 2024): momentum whose singular values are evened out.

PyTorch's own always works in bfloat16, which makes all of training more than twice as slow on a
processor without it.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.95
_ADAM_SIZE = 0.2  # the root mean square of a typical AdamW step, which these steps match


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], decay: float, precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": 0.0})
        self._decay, self._precision = decay, precision

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _evened(matrix.grad.lerp(momentum, _MOMENTUM).to(self._precision))
            matrix.mul_(1 - group["lr"] * self._decay)
            matrix.sub_(direction, alpha=group["lr"] * _ADAM_SIZE * max(matrix.shape) ** 0.5)


def _evened(matrix: Tensor) -> Tensor:
    """With all singular values near 1, by five Newton-Schulz steps."""
    if len(matrix) > len(matrix.T):
        return _evened(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        polynomial = gram.addmm(gram, gram, beta=-4.775, alpha=2.0315)
        matrix = matrix.addmm(polynomial, matrix, beta=3.4445)
    return matrix
