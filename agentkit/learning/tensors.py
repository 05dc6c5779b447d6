"""Small pieces that several networks need."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np
import torch
from accelerate.utils import send_to_device
from torch import Tensor, nn

T = TypeVar("T")
R = TypeVar("R")

IGNORED = -100
"""The label that torch's losses skip."""

_AT_ONCE = 64


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    table = np.full((len(rows), max(map(len, rows))), filler, dtype=np.int64)
    for n, row in enumerate(rows):
        table[n, : len(row)] = row
    return torch.from_numpy(table)


def moved(batch: T, network: nn.Module) -> T:
    """The batch on the network's device."""
    device = next(network.parameters()).device
    return batch if device.type == "cpu" else send_to_device(batch, device)


def in_batches(
    run: Callable[[Sequence[T]], Iterable[R]], items: Sequence[T], size: Callable[[T], int]
) -> list[R]:
    """Run items of a like size together, so that one long message pads no others."""
    order = sorted(range(len(items)), key=lambda n: size(items[n]))
    results: dict[int, R] = {}
    for first in range(0, len(order), _AT_ONCE):
        group = order[first : first + _AT_ONCE]
        results.update(zip(group, run([items[n] for n in group]), strict=True))
    return [results[n] for n in range(len(items))]


def load_weights(network: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Frozen weights come from the base model, but every trained one must be there."""
    missing, stray = network.load_state_dict(weights, strict=False)
    trained = {name for name, p in network.named_parameters() if p.requires_grad}
    if wrong := [*stray, *trained.intersection(missing)]:
        raise ValueError(f"the weights and the network disagree on {wrong[0]}")


class BiLstm(nn.Module):
    """Reverses each row itself, since packed sequences miss the CPU's fast kernels."""

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        self.onward, self.backward = (nn.LSTM(input_size, size, batch_first=True) for _ in range(2))

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        places = torch.arange(mask.shape[1], device=mask.device)
        mirror = torch.where(mask, mask.sum(1, keepdim=True) - 1 - places, places)
        rows = torch.arange(len(mask), device=mask.device)[:, None]
        backward = self.backward(inputs[rows, mirror])[0][rows, mirror]
        return torch.cat([self.onward(inputs)[0], backward], dim=2)
