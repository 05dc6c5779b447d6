"""A pretrained encoder with adapters, and one choice among all that a message may say of a slot."""

from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit.learning.adapters import add_adapters
from agentkit.learning.hub import load_encoder
from agentkit.learning.tensors import IMPOSSIBLE
from agentkit_slu.schema.questions import ANSWERS, SIGNS, Batch

INTENTS = ("inform", "request", "affirm", "deny", "alternatives", "thanks", "bye")

_RANK = 16


class Scores(NamedTuple):
    choices: Tensor  # question × (answer, then piece): an answer, an option or a span's start
    ends: Tensor  # question × piece
    requests: Tensor  # question
    intents: Tensor  # question × intent
    values: Tensor  # question × piece: a value of any slot starts here


class Network(nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.encoder, self.tokenizer = load_encoder(base_model)
        add_adapters(self.encoder, _RANK)
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0  # Adapters see too few passes to overfit, and it is slow on a CPU.
        size = self.encoder.config.hidden_size
        self.signs = nn.Parameter(torch.zeros(len(SIGNS), size))
        self.mix = nn.Sequential(nn.Linear(size + len(SIGNS), size // 2), nn.GELU())
        self.pieces = nn.Linear(size // 2, 4)
        self.whole = nn.Linear(size // 2, len(ANSWERS) + 1 + len(INTENTS))

    def forward(self, lesson: tuple[Batch, Scores]) -> Tensor:
        batch, wanted = lesson
        scores = self.scores(batch)
        losses = [
            nn.functional.cross_entropy(scores[n], wanted[n], reduction="sum") * weight
            for n, weight in ((0, 1.0), (1, 0.5), (3, 0.3))
        ]
        misses = partial(nn.functional.binary_cross_entropy_with_logits, reduction="sum")
        losses.append(misses(scores.requests, wanted.requests.float()))
        losses.append(misses(scores.values, wanted.values, batch.starts.float()) * 0.3)
        return torch.stack(losses).sum() / len(batch.mask)

    def scores(self, batch: Batch) -> Scores:
        inputs = self.encoder.get_input_embeddings()(batch.pieces) + batch.signs @ self.signs * 0.3
        has_segments = getattr(self.encoder.config, "type_vocab_size", 0) > 1
        segments = {"token_type_ids": batch.segments} if has_segments else {}
        states = self.encoder(inputs_embeds=inputs, attention_mask=batch.mask, **segments)[0]
        states = self.mix(torch.cat([states, batch.signs], dim=2))
        options, starts, ends, values = self.pieces(states).float().unbind(2)
        whole = self.whole(states[:, 0]).float()
        answers, requests, intents = whole.split([len(ANSWERS), 1, len(INTENTS)], dim=1)
        places = torch.where(batch.options, options, starts.masked_fill(~batch.starts, IMPOSSIBLE))
        choices = torch.cat([answers.masked_fill(~batch.answers, IMPOSSIBLE), places], dim=1)
        ends = ends.masked_fill(~batch.ends, IMPOSSIBLE)
        return Scores(choices, ends, requests[:, 0], intents, values)
