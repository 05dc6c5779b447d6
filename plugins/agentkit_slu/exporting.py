"""Rebuild a trained tagger's network in torch, and write it out as a graph."""

import json
from pathlib import Path

import safetensors.torch

from agentkit.inference.tracing import trace
from agentkit.learning.tensors import as_tensors, load_weights
from agentkit_slu import Settings
from agentkit_slu.batches import InPieces, batch_of
from agentkit_slu.labels import Labels
from agentkit_slu.network import Network
from agentkit_slu.reading import Word


def network_of(labels: Labels, settings: Settings, weights: bytes) -> Network:
    network = Network(labels, settings)
    load_weights(network, safetensors.torch.load(weights))
    return network.eval()


def export(labels: Labels, settings: Settings, weights: bytes, folder: Path) -> None:
    network = network_of(labels, settings, weights)
    spell = network.embeddings.spell
    if isinstance(spell, InPieces):
        spell.tokenizer.save(str(folder / "tokenizer.json"))
        (folder / "pieces.json").write_text(json.dumps([spell.room, spell.unknown]))
    messages = [[Word(text, text, ()) for text in own.split()] for own in ("a bc def g", "hi")]
    example = as_tensors(batch_of(messages, [(), ()], labels, spell))
    trace(network, network.chances, example, folder / "network.onnx")
