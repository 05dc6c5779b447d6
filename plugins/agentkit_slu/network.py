"""The joint network: a BiLSTM, a tag decoder, and heads for the message as a whole."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit.learning.spans import SENSES
from agentkit.learning.tensors import IGNORED, IMPOSSIBLE, BiRnn
from agentkit_slu import Settings
from agentkit_slu.attention import Attention
from agentkit_slu.decoders import Crf, Encoded, Stepwise
from agentkit_slu.embeddings import OwnEmbeddings, PretrainedEmbeddings
from agentkit_slu.labels import Labels

_SIGN_SIZE = 32
_SMOOTHING = 0.02


class Targets(NamedTuple):
    """What a corpus does not label is IGNORED."""

    intents: Tensor
    domains: Tensor
    requests: Tensor
    tags: Tensor
    senses: Tensor


class Guesses(NamedTuple):
    intents: Tensor  # turn × intent × opinion: logits, as are domains, requests and senses
    domains: Tensor
    requests: Tensor
    senses: Tensor
    encoded: Encoded


class Network(nn.Module):
    def __init__(self, labels: Labels, settings: Settings) -> None:
        super().__init__()
        self.labels, size = labels, settings.hidden
        self.embeddings = (
            OwnEmbeddings(labels, size)
            if settings.embeddings == "own"
            else PretrainedEmbeddings(settings.base_model)
        )
        self.signs = nn.Embedding(len(labels.signs), _SIGN_SIZE)
        nn.init.normal_(self.signs.weight, std=0.3)
        inputs = self.embeddings.size + 2 * _SIGN_SIZE
        self.encoder = BiRnn(nn.LSTM, inputs, size)
        self.decoder = (Crf if settings.model == "crf" else Stepwise)(labels.tags, inputs, settings)
        self.attention = Attention(2 * size, 2 * size) if settings.attention else None
        self._heads = [len(labels.intents), len(labels.domains), len(labels.requests)]
        self.message = nn.Linear(4 * size, sum(self._heads))
        # A second opinion from trigrams alone errs in other places than the LSTM does.
        self.trigrams = nn.Linear(3 * self.embeddings.size, size)
        self.second_opinion = nn.Linear(size + self.embeddings.size, len(labels.intents))
        self.senses = nn.Linear(2 * size, len(SENSES))
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, lesson: tuple[Sequence[Tensor], Targets]) -> Tensor:
        batch, targets = lesson
        guesses = self._guess(*batch)
        with torch.autocast(targets.tags.device.type, enabled=False):
            likelihood = self.decoder.likelihood(guesses.encoded, targets.tags.clamp(min=0))
        losses = [-(likelihood * (targets.tags[:, 0] != IGNORED)).sum()]
        for logits, wanted, smoothing in (
            (guesses.intents, targets.intents[:, None].expand(-1, 2), _SMOOTHING),
            (guesses.domains, targets.domains, 0.0),
            (guesses.senses.mT, targets.senses, 0.0),
        ):
            if logits.shape[1] > 1:
                options = {"reduction": "sum", "label_smoothing": smoothing}
                losses.append(nn.functional.cross_entropy(logits, wanted, **options))  # type: ignore[arg-type]
        is_labelled = (targets.requests != IGNORED).float()
        losses.append(
            nn.functional.binary_cross_entropy_with_logits(
                guesses.requests, targets.requests * is_labelled, is_labelled, reduction="sum"
            )
        )
        return torch.stack(losses).sum() / len(targets.tags)

    def chances(self, *batch: Tensor) -> tuple[Tensor, ...]:
        """The intents, domain, requests and senses, and then the decoder's scores."""
        intents, domains, requests, senses, encoded = self._guess(*batch)
        whole = intents.mean(2).softmax(1), domains.argmax(1), requests.sigmoid()
        return *whole, senses.argmax(2), *self.decoder.scores(encoded)

    def _guess(self, mask: Tensor, signs: Tensor, context: Tensor, *spelling: Tensor) -> Guesses:
        # Matrices this small run faster in full precision than they convert.
        with torch.autocast(mask.device.type, enabled=False):
            words, signs = self.embeddings(*spelling), signs @ self.signs.weight
            context = (context @ self.signs.weight)[:, None].expand_as(signs)
            inputs = self.dropout(torch.cat([words, signs, context], dim=2))
            encoded = Encoded(inputs, self.encoder(inputs, mask), mask)
            first, domains, requests = self.message(self.dropout(self._summary(encoded))).split(
                self._heads, dim=1
            )
            intents = torch.stack([first, self._second_opinion(words, mask)], dim=2)
            return Guesses(intents, domains, requests, self.senses(encoded.states), encoded)

    def _summary(self, encoded: Encoded) -> Tensor:
        _, states, mask = encoded
        peak = states.masked_fill(~mask[..., None], IMPOSSIBLE).amax(1, keepdim=True)
        mean = _mean(states, mask) if self.attention is None else self.attention(peak, states, mask)
        return torch.cat([mean, peak], dim=2)[:, 0]

    def _second_opinion(self, words: Tensor, mask: Tensor) -> Tensor:
        framed = nn.functional.pad(words * mask[..., None], (0, 0, 1, 1))
        trigrams = torch.cat([framed[:, :-2], framed[:, 1:-1], framed[:, 2:]], dim=2)
        peak = (self.trigrams(trigrams).relu() * mask[..., None]).amax(1)
        logits: Tensor = self.second_opinion(
            self.dropout(torch.cat([peak, _mean(words, mask)[:, 0]], dim=1))
        )
        return logits


def _mean(states: Tensor, mask: Tensor) -> Tensor:
    return (mask / mask.sum(1, keepdim=True))[:, None] @ states
