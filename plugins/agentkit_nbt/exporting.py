"""Rebuild a trained model's networks in torch, and write them out as graphs."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from agentkit.inference.arrays import Array
from agentkit.inference.tracing import quantise, trace
from agentkit.learning.tensors import as_tensors
from agentkit_nbt import Settings
from agentkit_nbt.features import Batch, Ontology
from agentkit_nbt.network import Network


def chances(network: Network, *parts: Tensor) -> tuple[Tensor, ...]:
    """Takes a batch's parts in a row, as a graph must."""
    count = len(Ontology._fields)
    values, keep, requests = network.scores(Batch(Ontology(*parts[:count]), *parts[count:]))
    return values.exp(), keep.exp(), requests.sigmoid()


def export_network(
    weights: Mapping[str, Array], size: int, settings: Settings, folder: Path
) -> None:
    network = Network(size, settings)
    network.load_state_dict(as_tensors(weights))
    turns, words, slots, values = 2, 5, 3, 4
    owners = torch.arange(values) % slots
    ontology = (
        torch.ones(slots, size),
        torch.ones(values, size),
        owners,
        owners + 0,
        torch.ones(slots),
    )
    mask = torch.arange(words) < torch.tensor([[words - 1], [words]])
    shapes = ((values, words), (slots, words), (slots,), (values,), (values,), (values,))
    rest = (torch.ones(turns, words, size), mask, *(torch.ones(turns, *own) for own in shapes))
    trace(network, partial(chances, network), [*ontology, *rest], folder / "network.onnx")


def export_encoder(base_model: str, folder: Path) -> None:
    from agentkit.learning.hub import load_encoder

    encoder, tokenizer = load_encoder(base_model)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    quantise(encoder)

    def mean(pieces: Tensor, mask: Tensor) -> Any:
        states = encoder(input_ids=pieces, attention_mask=(mask[:, None, None] - 1) * 1e9)[0]
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    trace(encoder, mean, [torch.full((2, 3), 2), torch.ones(2, 3)], folder / "encoder.onnx")
