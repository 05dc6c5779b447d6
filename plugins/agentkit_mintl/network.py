"""One encoder and two decoders, all started from a pretrained sequence-to-sequence model."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import torch
from torch import Tensor, nn
from transformers import AutoModelForSeq2SeqLM

from agentkit.learning.adapters import add_adapters
from agentkit.learning.hub import load_pretrained
from agentkit.learning.tensors import IGNORED
from agentkit_mintl.vocabulary import Vocabulary


class Padded(NamedTuple):
    tokens: Tensor
    mask: Tensor


class Target(NamedTuple):
    """One decoder's lesson. `labels` are positions in `choices`."""

    inputs: Tensor
    labels: Tensor
    choices: Tensor


Batch: TypeAlias = tuple[Padded, Mapping[str, Target]]


def pad(sequences: Sequence[Sequence[int]], left: bool = False, filler: int = 0) -> Padded:
    width = max(map(len, sequences))
    gaps = [[filler] * (width - len(sequence)) for sequence in sequences]
    rows = [[*gap, *s] if left else [*s, *gap] for s, gap in zip(sequences, gaps, strict=True)]
    mask = torch.arange(width) < torch.tensor([len(sequence) for sequence in sequences])[:, None]
    return Padded(torch.tensor(rows), mask.flip(1) if left else mask)


class Embeddings(nn.Module):
    """Frozen rows for the base model's tokens, and learned ones for our symbols."""

    base: Tensor
    start: Tensor

    def __init__(self, base: Tensor, vocabulary: Vocabulary) -> None:
        super().__init__()
        names = (
            symbol.partition(" ")[2].strip("@").replace("_", " ") for symbol in vocabulary.symbols
        )
        start = torch.stack([base[list(vocabulary.encode(name) or [0])].mean(0) for name in names])
        self.register_buffer("base", base, persistent=False)
        self.register_buffer("start", start, persistent=False)
        # T5's embeddings are large, so learning in their units lets one rate suit every weight.
        self.scale = float(base[:2000].std()) * 4
        self.learned = nn.Parameter(torch.randn_like(start) * 0.1)

    def forward(self, tokens: Tensor) -> Tensor:
        size = len(self.base)
        own = nn.functional.embedding(
            (tokens - size).clamp(min=0), self.start + self.scale * self.learned
        )
        return torch.where((tokens >= size)[..., None], own, self.base[tokens.clamp(max=size - 1)])


class Network(nn.Module):
    def __init__(self, base_model: str, symbols: Sequence[str], rank: int | None) -> None:
        """With a rank, only low-rank adapters and the symbols' embeddings learn."""
        super().__init__()
        # On sequences this short, plain attention is several times faster than the fused kernel.
        options = {"dropout_rate": 0.0, "attn_implementation": "eager"}
        base, tokenizer = load_pretrained(AutoModelForSeq2SeqLM, base_model, **options)
        inputs, outputs = base.get_input_embeddings().weight, base.get_output_embeddings().weight
        self.vocabulary = Vocabulary(tokenizer, len(inputs), symbols)
        self.encoder, decoder = base.get_encoder(), base.get_decoder()
        self.encoder.embed_tokens = decoder.embed_tokens = None
        self.decoders = nn.ModuleDict({"edit": decoder, "reply": copy.deepcopy(decoder)})
        if rank:
            add_adapters(self, rank)
        self.inputs = Embeddings(inputs.detach(), self.vocabulary)
        self.outputs = Embeddings(outputs.detach(), self.vocabulary)
        is_scaled = getattr(base.config, "scale_decoder_outputs", False)
        self.output_scale: float = inputs.shape[1] ** -0.5 if is_scaled else 1.0

    def forward(self, batch: Batch) -> Tensor:
        losses = [
            nn.functional.cross_entropy(logits, labels[labels != IGNORED], label_smoothing=0.05)
            for logits, labels in self.predictions(batch).values()
        ]
        return torch.stack(losses).sum()

    def predictions(self, batch: Batch) -> dict[str, tuple[Tensor, Tensor]]:
        """For each decoder, the logits at the positions that have a label, and all the labels."""
        context, targets = batch
        memory, found = self.encode(context), {}
        for name, target in targets.items():
            hidden = self.decode(name, target.inputs, memory, context.mask).last_hidden_state
            logits = hidden[target.labels != IGNORED] @ self.head(target.choices).T
            found[name] = logits.float(), target.labels
        return found

    def encode(self, context: Padded) -> Tensor:
        embedded = self.inputs(context.tokens)
        memory: Tensor = self.encoder(inputs_embeds=embedded, attention_mask=context.mask)[0]
        return memory

    def decode(
        self, name: str, tokens: Tensor, memory: Tensor, mask: Tensor, **options: Any
    ) -> Any:
        return self.decoders[name](
            inputs_embeds=self.inputs(tokens),
            encoder_hidden_states=memory,
            encoder_attention_mask=mask,
            **{"use_cache": False, **options},
        )

    def head(self, choices: Tensor) -> Tensor:
        """The output layer, cut down to the tokens that can occur."""
        rows: Tensor = self.outputs(choices)
        return rows * self.output_scale
