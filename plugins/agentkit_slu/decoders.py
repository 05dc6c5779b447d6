"""Three ways from encoder states to tags. Each can write only valid sequences."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit.learning.tensors import IMPOSSIBLE
from agentkit_slu import Settings
from agentkit_slu.attention import Attention
from agentkit_slu.labels import OUTSIDE

_TAG_SIZE = 32


class Encoded(NamedTuple):
    inputs: Tensor  # turn × word × size
    states: Tensor  # turn × word × [forward; backward]
    mask: Tensor  # turn × word


class Decoder(nn.Module):
    forbidden: Tensor

    def __init__(self, tags: int, query_size: int, settings: Settings) -> None:
        super().__init__()
        last, tag = torch.arange(tags)[:, None], torch.arange(tags)
        is_valid = (tag % 2 == 1) | (tag == OUTSIDE) | (last == tag) | (last == tag - 1)
        self.register_buffer("forbidden", IMPOSSIBLE * ~is_valid, persistent=False)
        self.aligned, size = settings.aligned, 2 * settings.hidden
        self.attention = Attention(query_size, size) if settings.attention else None
        self.evidence_size = size * (settings.aligned + settings.attention)
        self.dropout = nn.Dropout(settings.dropout)

    def evidence(self, aligned: Tensor, queries: Tensor, encoded: Encoded) -> Tensor:
        parts = [aligned] * self.aligned
        if self.attention is not None:
            parts.append(self.attention(queries, encoded.states, encoded.mask))
        return torch.cat(parts, dim=2)


class Crf(Decoder):
    """The attention BiRNN, with the last tag as a transition score so that search is exact."""

    def __init__(self, tags: int, input_size: int, settings: Settings) -> None:
        super().__init__(tags, 2 * settings.hidden, settings)
        self.output = nn.Linear(self.evidence_size, tags)
        self.transitions = nn.Parameter(torch.zeros(tags, tags))

    def scores(self, encoded: Encoded) -> tuple[Tensor, Tensor]:
        """Those of each word's tags, and those of moving from tag to tag."""
        evidence = self.evidence(encoded.states, encoded.states, encoded)
        return self.output(self.dropout(evidence)), self.transitions + self.forbidden

    def likelihood(self, encoded: Encoded, tags: Tensor) -> Tensor:
        (scores, moves), mask = self.scores(encoded), encoded.mask
        last = nn.functional.pad(tags, (1, -1), value=OUTSIDE)
        own = (scores.gather(2, tags[..., None])[..., 0] + moves[last, tags]) * mask
        return own.sum(1) - _log_total(scores, moves, mask)


def _log_total(scores: Tensor, moves: Tensor, mask: Tensor) -> Tensor:
    peaks = scores.detach().amax(2, keepdim=True)
    weights, factors = (scores - peaks).clamp(min=-40).exp().unbind(1), moves.exp()
    reaching, sums = factors[OUTSIDE], []
    for weight in weights:
        reached = reaching * weight
        sums.append(reached.sum(1, keepdim=True))
        reaching = reached / sums[-1] @ factors
    return ((torch.cat(sums, dim=1).log() + peaks[..., 0]) * mask).sum(1)


class Stepwise(Decoder):
    """The paper's two models, in which an LSTM cell is told each last tag. They decode greedily."""

    def __init__(self, tags: int, input_size: int, settings: Settings) -> None:
        self.is_birnn, size = settings.model == "birnn", settings.hidden
        super().__init__(tags, size * (1 + self.is_birnn), settings)
        self.tags = nn.Embedding(tags, _TAG_SIZE)
        self.cell = nn.LSTMCell(
            _TAG_SIZE + (input_size if self.is_birnn else self.evidence_size), size
        )
        self.output = nn.Linear(self.evidence_size if self.is_birnn else size, tags)

    def scores(self, encoded: Encoded) -> tuple[Tensor, Tensor]:
        """Each word's, given the greedy choices before it."""
        return self._run(encoded, None), self.forbidden

    def likelihood(self, encoded: Encoded, tags: Tensor) -> Tensor:
        return (self._run(encoded, tags).gather(2, tags[..., None])[..., 0] * encoded.mask).sum(1)

    def _run(self, encoded: Encoded, tags: Tensor | None) -> Tensor:
        backward = encoded.states.chunk(2, dim=2)[1].unbind(1)
        blank = torch.zeros_like(backward[0])
        state, last = (blank if self.is_birnn else backward[0], blank), blank[:, 0].long()
        step, scores = self._birnn if self.is_birnn else self._decode, []
        for n, own in enumerate((encoded.inputs if self.is_birnn else encoded.states).unbind(1)):
            state, features = step(own, backward[n], self.tags(last), state, encoded)
            logits = (self.output(self.dropout(features)) + self.forbidden[last]).log_softmax(1)
            last = logits.argmax(1) if tags is None else tags[:, n]
            scores.append(logits)
        return torch.stack(scores, dim=1)

    def _birnn(
        self,
        word: Tensor,
        backward: Tensor,
        tag: Tensor,
        state: tuple[Tensor, Tensor],
        encoded: Encoded,
    ) -> tuple[tuple[Tensor, Tensor], Tensor]:
        # Attention reads states that saw no tags, since later tags are not known yet.
        state = self.cell(torch.cat([word, tag], dim=1), state)
        both = torch.cat([state[0], backward], dim=1)[:, None]
        return state, self.evidence(both, both, encoded)[:, 0]

    def _decode(
        self,
        aligned: Tensor,
        _: Tensor,
        tag: Tensor,
        state: tuple[Tensor, Tensor],
        encoded: Encoded,
    ) -> tuple[tuple[Tensor, Tensor], Tensor]:
        evidence = self.dropout(self.evidence(aligned[:, None], state[0][:, None], encoded)[:, 0])
        state = self.cell(torch.cat([evidence, tag], dim=1), state)
        return state, state[0]
