"""The intent head for a bot's own intents and FAQs, over a frozen sentence encoder.

From a few examples each, this beats fine-tuning, and trains in seconds.
"""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from agentkit import Understanding
from agentkit.inference.arrays import in_batches
from agentkit.learning.hardware import best_device, fast_precision
from agentkit.learning.reuse import reused
from agentkit.learning.tensors import moved
from agentkit.records import OUT_OF_SCOPE
from agentkit_todbert.encoder import Encoder, stacked

SHARPNESS = 20.0

_BULK = 16
_SOFTENING, _CLARITY = 0.6, 0.15


class SentenceVectors:
    def __init__(self, base_model: str) -> None:
        self.encoder = reused(("frozen", base_model), lambda: Encoder(base_model))
        self.encoder.eval().requires_grad_(False).to(best_device())
        self._base_model = base_model

    def __call__(self, texts: Sequence[str]) -> Tensor:
        known: dict[str, Tensor] = reused(("vectors", self._base_model), dict)
        new = [
            (text, self.encoder.write("", text))
            for text in dict.fromkeys(texts)
            if text not in known
        ]

        def encode(batch: Sequence[tuple[str, object]]) -> Tensor:
            inputs = moved(stacked([written for _, written in batch]), self.encoder)  # type: ignore[misc]
            return self.encoder.vectors(*inputs).cpu()

        with torch.no_grad(), fast_precision(len(new) > _BULK):
            found = in_batches(encode, new, lambda pair: len(pair[1].pieces))
        known.update(zip((text for text, _ in new), found, strict=True))
        return torch.stack([known[text] for text in texts])


class TopicHead(nn.Module):
    """Whitened cosines tell intents apart. Plain ones tell better whether any of them fits."""

    centre: Tensor
    whitening: Tensor
    prototypes: Tensor
    thresholds: Tensor

    def __init__(self, labels: Sequence[str], size: int) -> None:
        super().__init__()
        self.labels = labels
        self.weights = nn.Parameter(torch.zeros(len(labels), size))
        self.register_buffer("centre", torch.zeros(size))
        self.register_buffer("whitening", torch.eye(size))
        self.register_buffer("prototypes", torch.zeros(len(labels), size))
        self.register_buffer("thresholds", torch.zeros(len(labels)))

    def forward(self, lesson: tuple[Tensor, Tensor]) -> Tensor:
        return nn.functional.cross_entropy(self.logits(lesson[0]) * _SOFTENING, lesson[1])

    def whitened(self, vectors: Tensor) -> Tensor:
        return nn.functional.normalize((vectors - self.centre) @ self.whitening, dim=1)

    def logits(self, whitened: Tensor) -> Tensor:
        return SHARPNESS * whitened @ nn.functional.normalize(self.weights, dim=1).T

    def familiarity(self, vectors: Tensor) -> Tensor:
        """The cosine to the nearest intent, less a little if several intents come close."""
        inside = [n for n, label in enumerate(self.labels) if label not in OUT_OF_SCOPE]
        doubt = 1 - self.logits(self.whitened(vectors)).softmax(1).amax(1)
        return (vectors @ self.prototypes[inside].T).amax(1) - _CLARITY * doubt

    @torch.no_grad()
    def understand(self, vectors: Tensor) -> Iterator[Understanding]:
        outside = next((label for label in self.labels if label in OUT_OF_SCOPE), "off_topic")
        shares, order = self.logits(self.whitened(vectors)).softmax(1).sort(1, descending=True)
        margins = self.familiarity(vectors) - self.thresholds[order[:, 0]]
        fits = (margins * 2 * SHARPNESS).sigmoid().tolist()
        for own, numbers, fit in zip(shares.tolist(), order.tolist(), fits, strict=True):
            ranking = tuple(zip((self.labels[n] for n in numbers), own, strict=True))
            if fit < 0.5:
                yield Understanding(outside, confidence=1 - fit, ranking=ranking)
            else:
                yield Understanding(ranking[0][0], confidence=own[0] * fit, ranking=ranking)
