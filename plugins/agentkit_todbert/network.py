"""The dialogue network: an encoder with adapters, and its four heads."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit.learning.adapters import add_adapters
from agentkit.learning.tensors import IMPOSSIBLE, belief_in_labels, logsumexp_by
from agentkit_todbert.encoder import Encoder, mean
from agentkit_todbert.features import MARKS_A_SLOT, OTHER_MARKS, Batch
from agentkit_todbert.inventory import Inventory

SHARPNESS = 20.0

_VALUE_SIZE, _PLAN_SIZE = 96, 192


class Scores(NamedTuple):
    intents: Tensor  # turn × intent: logits
    values: Tensor  # turn × value: log belief that the slot now takes it
    keep: Tensor  # turn × slot: log belief that it stays as it was
    requests: Tensor  # turn × slot: logits
    acts: Tensor  # turn × act: logits
    replies: Tensor  # turn × dimension: to be compared with each reply's vector


class Targets(NamedTuple):
    """Each part has a row for each turn, and `known` says for which heads that row counts."""

    known: Tensor  # turn × head
    intents: Tensor
    values: Tensor
    keep: Tensor
    requests: Tensor
    acts: Tensor
    replies: Tensor  # each turn's place among the batch's distinct replies
    reply_inputs: tuple[Tensor, ...]


class StateHead(nn.Module):
    """The cosine between a slot's own projection and each value, plus a gate on its spelling."""

    def __init__(self, size: int, slots: int) -> None:
        super().__init__()
        self.signs = nn.Linear(size, 3 * slots)
        self.projections = nn.Parameter(
            torch.randn(_VALUE_SIZE, size).repeat(slots, 1, 1) / size**0.5
        )
        self.values = nn.Parameter(self.projections[:1].detach().sum(0).clone())
        self.others = nn.Parameter(torch.zeros(slots, 2, size))
        self.biases = nn.Parameter(torch.tensor([1.0, -1.0, 0.0]))

    def forward(self, states: Tensor, words: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        owners, is_dontcare = batch.values.owners, batch.values.is_dontcare
        attention, gates, requests = self.signs(states).float().mT.chunk(3, dim=1)
        padding = ~batch.mask[:, None]
        heard = attention.masked_fill(padding, IMPOSSIBLE).softmax(2) @ states
        projected = nn.functional.normalize(
            torch.einsum("tsd,svd->tsv", heard, self.projections), dim=2
        )
        cosines = (
            projected[:, owners] * nn.functional.normalize(words @ self.values.T, dim=1)
        ).sum(2)
        keep, dontcare = torch.einsum("tsd,skd->kts", heard + states[:, :1], self.others).float()
        spelt = ((gates[:, owners] * 2 + 6) * batch.spelt).sum(2) / batch.spelt.sum(2).clamp(min=1)
        logits = torch.where(
            is_dontcare, dontcare[:, owners] + self.biases[1], cosines * 10 + spelt - 4
        )
        logits, keep = logits + batch.held * self.biases[2], keep + self.biases[0]
        total = logsumexp_by(logits, owners, keep.shape[1]).logaddexp(keep)
        return (
            logits - total[:, owners],
            keep - total,
            requests.masked_fill(padding, IMPOSSIBLE).amax(2) * 2 - 4,
        )


class Network(nn.Module):
    def __init__(self, base_model: str, rank: int, inventory: Inventory) -> None:
        super().__init__()
        self.encoder, self.inventory = Encoder(base_model), inventory
        add_adapters(self.encoder.bert, rank)
        size, slots = self.encoder.size, len(inventory.slots)
        self.marks = nn.Parameter(torch.zeros(OTHER_MARKS + MARKS_A_SLOT * slots, size))
        self.intents = nn.Parameter(torch.zeros(len(inventory.intents), size))
        self.state = StateHead(size, slots) if slots else None
        self.plan = nn.Sequential(nn.Linear(size + len(inventory.symbols), _PLAN_SIZE), nn.GELU())
        self.next = nn.Linear(_PLAN_SIZE, len(inventory.acts) + size)

    def forward(self, lesson: tuple[Batch, Targets]) -> Tensor:
        batch, wanted = lesson
        return self.losses(self.scores(batch), wanted, batch).sum(1).mean()

    def losses(self, scores: Scores, wanted: Targets, batch: Batch) -> Tensor:
        """By turn and head."""
        misses, none = nn.functional.binary_cross_entropy_with_logits, scores.replies[:, 0] * 0
        intents = state = replies = none
        if self.inventory.intents:
            intents = nn.functional.cross_entropy(scores.intents, wanted.intents, reduction="none")
        if self.state is not None:
            right = belief_in_labels(
                scores.values, scores.keep, wanted.values, wanted.keep, batch.values.owners
            )
            state = (misses(scores.requests, wanted.requests, reduction="none") - right).sum(1)
        if wanted.reply_inputs:
            logits = SHARPNESS * scores.replies @ self.encoder.vectors(*wanted.reply_inputs).T
            replies = nn.functional.cross_entropy(logits.float(), wanted.replies, reduction="none")
        acts = misses(scores.acts, wanted.acts, reduction="none").sum(1)
        return torch.stack([intents * 0.5, state, acts * 0.5, replies * 0.5], dim=1) * wanted.known

    def encode(self, batch: Batch) -> Tensor:
        states: Tensor = self.encoder(batch.pieces, batch.mask, batch.marks @ self.marks * 0.3)
        return states

    def scores(self, batch: Batch, states: Tensor | None = None) -> Scores:
        states = self.encode(batch) if states is None else states
        whole, said = mean(states, batch.mask), mean(states, batch.marks[..., 0])
        values = keep = requests = whole[:, :0]
        if self.state is not None:
            words = self.encoder.bert.get_input_embeddings().weight[batch.values.pieces]
            values, keep, requests = self.state(states, mean(words, batch.values.pieces > 0), batch)
        planned = self.next(self.plan(torch.cat([whole, batch.symbols * 2], dim=1))).float()
        acts, shift = planned.split([len(self.inventory.acts), whole.shape[1]], dim=1)
        replies = nn.functional.normalize(whole + shift, dim=1)
        return Scores(
            ((said + whole) @ self.intents.T).float(), values, keep, requests, acts * 2 - 2, replies
        )
