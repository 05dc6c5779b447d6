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
IMPOSSIBLE = -1e4
"""A logit that no softmax chooses, and that makes no infinities."""

_AT_ONCE = 64


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    table = np.full((len(rows), max(map(len, rows))), filler, dtype=np.int64)
    for n, row in enumerate(rows):
        table[n, : len(row)] = row
    return torch.from_numpy(table)


def marked(places: Sequence[Sequence[int | tuple[int, int]]], *shape: int) -> Tensor:
    """Ones at each turn's places, and zeros elsewhere."""
    ones = torch.zeros(len(places), *shape)
    spots = [
        (n, *p) if isinstance(p, tuple) else (n, p) for n, own in enumerate(places) for p in own
    ]
    if spots:
        ones[tuple(torch.tensor(spots).T)] = 1
    return ones


def logsumexp_by(logits: Tensor, owners: Tensor, groups: int) -> Tensor:
    """For each row, the log of the summed exponentials of each group's columns."""
    foreign = owners != torch.arange(groups, device=logits.device)[:, None]
    spread = logits[:, None].masked_fill(foreign, IMPOSSIBLE)
    return nn.functional.pad(spread, (0, 1), value=IMPOSSIBLE).logsumexp(2)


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
