"""Small pieces that several networks need."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
import torch
from accelerate.utils import recursively_apply, send_to_device
from torch import Tensor, nn

from agentkit.inference import arrays

T = TypeVar("T")

IGNORED = -100
"""The label that torch's losses skip."""
IMPOSSIBLE = -1e4
"""A logit that no softmax chooses, and that makes no infinities."""


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    return torch.from_numpy(arrays.padded(rows, filler))


def marked(places: Sequence[Sequence[int | tuple[int, int]]], *shape: int) -> Tensor:
    return torch.from_numpy(arrays.marked(places, *shape))


def as_tensors(nested: Any) -> Any:
    """The same lists, tuples and mappings, with tensors for their arrays."""
    return recursively_apply(torch.tensor, nested, test_type=lambda x: isinstance(x, np.ndarray))


def eager(network: nn.Module, run: Callable[..., Sequence[Tensor]]) -> arrays.Run:
    """A network behind a graph's face, for while it is being trained."""

    @torch.no_grad()
    def call(*inputs: arrays.Array) -> list[arrays.Array]:
        return [part.cpu().numpy() for part in run(*moved(as_tensors(inputs), network))]

    return call


def logsumexp_by(logits: Tensor, owners: Tensor, groups: int) -> Tensor:
    """For each row, the log of the summed exponentials of each group's columns."""
    foreign = owners != torch.arange(groups, device=logits.device)[:, None]
    spread = logits[:, None].masked_fill(foreign, IMPOSSIBLE)
    return nn.functional.pad(spread, (0, 1), value=IMPOSSIBLE).logsumexp(2)


def belief_in_labels(
    values: Tensor, keep: Tensor, right_values: Tensor, right_keep: Tensor, owners: Tensor
) -> Tensor:
    """By turn and slot, in logs. Repeating a held value and keeping it come to the same."""
    right = logsumexp_by(values.masked_fill(right_values == 0, IMPOSSIBLE), owners, keep.shape[1])
    return right.logaddexp(keep.masked_fill(right_keep == 0, IMPOSSIBLE))


def moved(batch: T, network: nn.Module) -> T:
    """The batch on the network's device."""
    device = next(network.parameters()).device
    return batch if device.type == "cpu" else send_to_device(batch, device)


def load_weights(network: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Frozen weights come from the base model, but every trained one must be there."""
    missing, stray = network.load_state_dict(weights, strict=False)
    trained = {name for name, p in network.named_parameters() if p.requires_grad}
    if wrong := [*stray, *trained.intersection(missing)]:
        raise ValueError(f"the weights and the network disagree on {wrong[0]}")


class BiRnn(nn.Module):
    """Reverses each row itself, since packed sequences are slow on a CPU and trace badly."""

    def __init__(self, kind: type[nn.LSTM | nn.GRU], input_size: int, size: int) -> None:
        super().__init__()
        self.onward, self.backward = (kind(input_size, size, batch_first=True) for _ in range(2))

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        places = torch.arange(mask.shape[1], device=mask.device)
        mirror = torch.where(mask, mask.sum(1, keepdim=True) - 1 - places, places)
        rows = torch.arange(mask.shape[0], device=mask.device)[:, None]
        backward = self.backward(inputs[rows, mirror])[0][rows, mirror]
        return torch.cat([self.onward(inputs)[0], backward], dim=2)
