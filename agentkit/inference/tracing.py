"""Trace a torch network into a graph."""

import threading
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from agentkit.inference.graphs import is_quantised
from agentkit.progress import report

_MIDDLE, _REACH = 128, 127
# AVX2 adds each pair of products in 16 bits, which larger weights would overflow.
_WEIGHT_REACH = 64
_LARGE = 100_000
_one_at_a_time = threading.Lock()  # The exporter keeps its state in globals.


def trace(
    network: nn.Module, run: Callable[..., Any], inputs: Sequence[Tensor], path: Path
) -> None:
    """`run` takes tensors like `inputs`, of any sizes, and uses the weights of `network`."""
    if not any(path.parent.glob("*.onnx")):
        report(f"Preparing {path.parent.stem} for this machine. This happens once.")
    names = [f"in{n}" for n in range(len(inputs))]
    sizes = {name: list(range(one.dim())) for name, one in zip(names, inputs, strict=True)}
    with _one_at_a_time, warnings.catch_warnings(action="ignore"), torch.no_grad():
        # The tracing exporter takes only seconds, and a first chat waits for it.
        torch.onnx.export(
            _Call(network, run).eval().requires_grad_(False),
            tuple(inputs),
            path,
            dynamo=False,
            input_names=names,
            dynamic_axes=sizes,
        )


def quantise(network: nn.Module) -> None:
    """Give the large linear layers 8-bit weights, if wanted. It is then fit only to trace."""
    for parent in list(network.modules()) if is_quantised() else ():
        for name, child in parent.named_children():
            if isinstance(child, nn.Linear) and child.weight.numel() > _LARGE:
                setattr(parent, name, _IntegerLinear(child))


class _Call(nn.Module):
    def __init__(self, network: nn.Module, run: Callable[..., Any]) -> None:
        super().__init__()
        self.network, self.forward = network, run


class _IntegerLinear(nn.Module):
    """Each token has its own scale. With the runtime's one scale for all, T5's outliers would
    drown the other tokens, and an answer would depend on what it was batched with."""

    integers: Tensor
    scales: Tensor

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        weight = layer.weight.detach().T
        scales = weight.abs().amax(0).clamp(min=1e-9) / _WEIGHT_REACH
        self.register_buffer("integers", (weight / scales).round().to(torch.int8).contiguous())
        self.register_buffer("scales", scales)
        self.bias, self.weight = layer.bias, None

    def forward(self, inputs: Tensor) -> Tensor:
        step = (inputs.abs().amax(-1, keepdim=True) + 1e-9) / _REACH
        product: Tensor = _Product.apply(inputs / step, self.integers, self.scales) * step  # type: ignore[no-untyped-call]
        return product if self.bias is None else product + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, integers: Tensor, scales: Tensor) -> Tensor:
        return inputs.round() @ integers.float() * scales

    @staticmethod
    def symbolic(graph: Any, inputs: Any, integers: Any, scales: Any) -> Any:
        one = graph.op("Constant", value_t=torch.tensor(1.0))
        middle = graph.op("Constant", value_t=torch.tensor(_MIDDLE, dtype=torch.uint8))
        rounded = graph.op("QuantizeLinear", inputs, one, middle)
        product = graph.op("MatMulInteger", rounded, integers, middle)
        return graph.op("Mul", graph.op("Cast", product, to_i=1), scales)
