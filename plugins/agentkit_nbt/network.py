"""The NBT network. No weight belongs to a slot or a value, so it runs on any ontology."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit.learning.tensors import belief_in_labels, logsumexp_by
from agentkit_nbt import Settings
from agentkit_nbt.features import Batch, Ontology
from agentkit_nbt.matcher import Matcher

_WIDTHS = (1, 2, 3)


class Scores(NamedTuple):
    values: Tensor  # turn × candidate: log belief that the slot now takes this value
    keep: Tensor  # turn × slot: log belief that the slot stays as it was
    requests: Tensor  # turn × slot: logit


class Labels(NamedTuple):
    values: Tensor
    keep: Tensor
    requests: Tensor


class Encoder(nn.Module):
    """One vector for the message, from its n-grams: summed (DNN) or max-pooled (CNN)."""

    def __init__(self, dimensions: int, settings: Settings) -> None:
        super().__init__()
        self.is_cnn = settings.encoder == "cnn"
        self.filters = nn.ModuleList(nn.Linear(dimensions * n, settings.filters) for n in _WIDTHS)

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        padded = nn.functional.pad(words, (0, 0, 0, max(_WIDTHS) - 1))
        shifted = [padded[:, n : n + words.shape[1]] for n in range(max(_WIDTHS))]
        parts = []
        for width, layer in zip(_WIDTHS, self.filters, strict=True):
            grams = torch.cat(shifted[:width], dim=2)
            if self.is_cnn:
                parts.append((layer(grams).relu() * mask[..., None]).amax(1))
            else:
                parts.append(layer(grams.sum(1)).sigmoid())
        return torch.stack(parts).sum(0)


class Decision(nn.Module):
    """Semantic decoding and the two context gates, then one logit for each candidate."""

    def __init__(self, dimensions: int, settings: Settings) -> None:
        super().__init__()
        self.candidate = nn.Linear(dimensions, settings.filters)
        self.layers = nn.ModuleList(nn.Linear(settings.filters, settings.hidden) for _ in range(3))
        self.dropout = nn.Dropout(settings.dropout)
        self.output = nn.Linear(settings.hidden, 1)

    def forward(
        self, message: Tensor, candidates: Tensor, request: Tensor, confirm: Tensor
    ) -> Tensor:
        gates = (self.candidate(candidates).sigmoid(), request[..., None], confirm[..., None])
        parts = [
            layer(message[:, None] * gate).sigmoid()
            for layer, gate in zip(self.layers, gates, strict=True)
        ]
        logits: Tensor = self.output(self.dropout(parts[0] + parts[1] + parts[2]))
        return logits[..., 0]


class Network(nn.Module):
    def __init__(self, dimensions: int, settings: Settings) -> None:
        super().__init__()
        self.scale = dimensions**0.5 / 2
        self.dropout = nn.Dropout(settings.dropout)
        self.encoder = Encoder(dimensions, settings)
        self.informs, self.requests = Decision(dimensions, settings), Decision(dimensions, settings)
        self.matcher = Matcher(dimensions, settings) if settings.matcher else None
        # The learned update: how far a value gains from being held, or from another being held.
        self.update = nn.Parameter(torch.zeros(2))
        self.keep = nn.Parameter(torch.tensor(4.0))

    def forward(self, groups: Sequence[tuple[Batch[Tensor], Labels]]) -> Tensor:
        losses = []
        for batch, labels in groups:
            scores = self.scores(batch)
            right = belief_in_labels(
                scores.values, scores.keep, labels.values, labels.keep, batch.ontology.owners
            )
            misses = nn.functional.binary_cross_entropy_with_logits(
                scores.requests, labels.requests, reduction="none"
            )
            losses.append(misses.sum(1) - right.sum(1))
        return torch.cat(losses).mean()

    def scores(self, batch: Batch[Tensor]) -> Scores:
        # Matrices this small run faster in full precision than they convert.
        with torch.autocast(batch.words.device.type, enabled=False):
            return self._scores(batch)

    def _scores(self, batch: Batch[Tensor]) -> Scores:
        slots, values, owners = batch.ontology[:3]
        words = self.dropout(batch.words) * self.scale
        message = self.dropout(self.encoder(words, batch.mask))
        request = batch.asked @ (slots @ slots.T)
        alike = (slots @ slots.T)[owners][:, owners] * (values @ values.T)
        candidates = (slots[owners] + values) * self.scale
        current = self.informs(message, candidates, request[:, owners], batch.offered @ alike)
        requests = self.requests(message, slots * self.scale, request, torch.zeros_like(request))
        if self.matcher is not None:
            matched, asked_for = self.matcher(words, batch)
            current, requests = current + matched, requests + asked_for
        is_set = batch.held @ (owners[:, None] == owners).float()
        current = current + self.update[0] * batch.held + self.update[1] * (is_set - batch.held)
        changes = by_slot(current + batch.advice, batch.ontology)
        total = torch.stack([changes, self.keep.expand_as(changes)]).logsumexp(0)
        return Scores(current + batch.advice - total[:, owners], self.keep - total, requests)


def by_slot(logits: Tensor, ontology: Ontology[Tensor]) -> Tensor:
    return logsumexp_by(logits, ontology.owners, ontology.slots.shape[0])
