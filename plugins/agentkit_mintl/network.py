"""One encoder and two decoders, all started from a pretrained sequence-to-sequence model."""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from transformers import AutoModelForSeq2SeqLM

from agentkit.learning.adapters import add_adapters
from agentkit.learning.hub import load_pretrained
from agentkit.learning.tensors import IGNORED
from agentkit_mintl.vocabulary import Pieces, Vocabulary

_SMOOTHING = {"edit": 0.0, "reply": 0.05}


class Target(NamedTuple):
    """A decoder's lesson for some rows of a batch. `labels` are positions in `choices`."""

    decoder: str
    rows: Tensor
    inputs: Tensor
    labels: Tensor
    choices: Tensor
    priors: Tensor
    """Added to the logits of each labelled position."""


class Batch(NamedTuple):
    contexts: Tensor
    mask: Tensor
    targets: Sequence[Target]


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

    def table(self) -> Tensor:
        return self.forward(torch.arange(len(self.base) + len(self.learned)))

    def forward(self, tokens: Tensor) -> Tensor:
        size = len(self.base)
        own = nn.functional.embedding(
            (tokens - size).clamp(min=0), self.start + self.scale * self.learned
        )
        return torch.where((tokens >= size)[..., None], own, self.base[tokens.clamp(max=size - 1)])


class Network(nn.Module):
    def __init__(
        self, base_model: str, symbols: Sequence[str], rank: int | None, is_shared: bool = False
    ) -> None:
        """With a rank, only low-rank adapters and the symbols' embeddings learn."""
        super().__init__()
        # On sequences this short, plain attention is several times faster than the fused kernel.
        base, tokenizer = load_pretrained(
            AutoModelForSeq2SeqLM, base_model, attn_implementation="eager"
        )
        inputs, outputs = base.get_input_embeddings().weight, base.get_output_embeddings().weight
        self.vocabulary = Vocabulary(Pieces.of(tokenizer, len(inputs)), symbols)
        self.encoder, decoder = base.get_encoder(), base.get_decoder()
        self.encoder.embed_tokens = decoder.embed_tokens = None
        own = {} if is_shared else {"reply": copy.deepcopy(decoder)}
        self.decoders = nn.ModuleDict({"edit": decoder, **own})
        if rank:
            add_adapters(self, rank)
        self.inputs = Embeddings(inputs.detach(), self.vocabulary)
        self.outputs = Embeddings(outputs.detach(), self.vocabulary)
        is_scaled = getattr(base.config, "scale_decoder_outputs", False)
        self.output_scale: float = inputs.shape[1] ** -0.5 if is_scaled else 1.0

    def train(self, mode: bool = True) -> Self:
        """Dropout stays off: there are too few passes to overfit, and it is slow on a CPU."""
        return super().train(False)

    def forward(self, batch: Batch) -> Tensor:
        """The sum of each decoder's mean loss."""
        losses = defaultdict(list)
        for target, logits in zip(batch.targets, self.predictions(batch), strict=True):
            labels, smoothing = target.labels[target.labels != IGNORED], _SMOOTHING[target.decoder]
            losses[target.decoder].append(
                nn.functional.cross_entropy(
                    logits, labels, reduction="none", label_smoothing=smoothing
                )
            )
        return torch.stack([torch.cat(own).mean() for own in losses.values()]).sum()

    def predictions(self, batch: Batch) -> list[Tensor]:
        """For each target, the logits at the positions that have a label."""
        embedded, found = self.inputs(batch.contexts), []
        memory = self.encoder(inputs_embeds=embedded, attention_mask=batch.mask)[0]
        for target in batch.targets:
            hidden = self.decoder(target.decoder)(
                inputs_embeds=self.inputs(target.inputs),
                encoder_hidden_states=memory[target.rows],
                encoder_attention_mask=batch.mask[target.rows],
                use_cache=False,
            )[0]
            head = self.outputs(target.choices) * self.output_scale
            found.append((hidden[target.labels != IGNORED] @ head.T).float() + target.priors)
        return found

    def decoder(self, name: str) -> nn.Module:
        return self.decoders[name if name in self.decoders else "edit"]
