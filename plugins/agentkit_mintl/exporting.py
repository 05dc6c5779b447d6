"""Write a trained model out as the graphs and tables that decoding runs on."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from transformers import DynamicCache, EncoderDecoderCache

from agentkit.inference.tracing import quantise, trace
from agentkit.learning.adapters import merge_adapters
from agentkit.learning.model_folder import Model
from agentkit_mintl.network import Network


def network_of(model: Model) -> Network:
    is_shared = model.settings.get("decoders") == "shared"
    network = Network(model.base_model, model.config["symbols"], model.config["rank"], is_shared)
    weights = safetensors.torch.load(model.weights)
    if stray := network.load_state_dict(weights, strict=False).unexpected_keys:
        raise ValueError(f"{model.base_model} has no place for the weight {stray[0]}")
    merge_adapters(network)
    return network.eval()


@torch.no_grad()
def export(model: Model, folder: Path) -> None:
    network = network_of(model)
    tokenizer, *numbers = network.vocabulary.pieces
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "pieces.json").write_text(json.dumps(numbers))
    np.save(folder / "inputs.npy", network.inputs.table().numpy())
    np.save(folder / "outputs.npy", (network.outputs.table() * network.output_scale).numpy())
    quantise(network)
    embedded = network.inputs(torch.arange(7)[None])

    def encode(embedded: Tensor) -> Any:
        everything = embedded[:, None, None, :, 0] * 0
        return network.encoder(inputs_embeds=embedded, attention_mask=everything)[0]

    trace(network.encoder, encode, [embedded], folder / "encoder.onnx")
    for name, decoder in network.decoders.items():
        _export_decoder(decoder, embedded, folder / name)


def _export_decoder(decoder: nn.Module, embedded: Tensor, stem: Path) -> None:
    """Keys and values go in and out as one array, so that Python can drop a wrong guess's."""

    def run(embedded: Tensor, mask: Tensor, memory: Tensor, cache: EncoderDecoderCache) -> Any:
        return decoder(
            inputs_embeds=embedded,
            attention_mask=mask,
            encoder_hidden_states=memory,
            encoder_attention_mask=mask[..., :1] * 0,
            cache=cache,
            use_cache=True,
        )[0]

    def attend(memory: Tensor) -> Tensor:
        cache = EncoderDecoderCache(DynamicCache(), DynamicCache())
        run(memory[:, :1], torch.zeros(1, 1, 1, 1), memory, cache)
        return _stacked(cache.cross_attention_cache)

    def step(embedded: Tensor, mask: Tensor, past: Tensor, attended: Tensor) -> tuple[Tensor, ...]:
        cache = EncoderDecoderCache(_cache(past, count), _cache(attended, count))
        return run(embedded, mask, embedded, cache), _stacked(cache.self_attention_cache)

    attended = attend(embedded)
    count = len(attended)
    trace(decoder, attend, [embedded], stem.with_suffix(".memory.onnx"))
    inputs = [embedded[:, :3], torch.zeros(1, 1, 3, 5), attended[:, :, :2], attended]
    trace(decoder, step, inputs, stem.with_suffix(".onnx"))


def _stacked(cache: Any) -> Tensor:
    return torch.cat([part for layer in cache.layers for part in (layer.keys, layer.values)])


def _cache(stacked: Tensor, count: int) -> DynamicCache:
    parts = torch.split(stacked, [1] * count)
    cache: Any = DynamicCache(zip(parts[::2], parts[1::2], strict=True))
    for layer, keys, values in zip(cache.layers, parts[::2], parts[1::2], strict=True):
        layer.keys, layer.values = keys, values  # In place of the copies that it has made.
    return cache  # type: ignore[no-any-return]
