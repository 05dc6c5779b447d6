"""Frozen word vectors, distilled from a hub encoder one word at a time."""

import threading
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from transformers import AutoModel

from agentkit.language.vocabulary import COMMON_WORDS
from agentkit.learning.hub import load_pretrained

_REMEMBERED_WORDS = 50_000
_WORDS_AT_ONCE = 256
_PIECES_A_WORD = 12


class WordVectors:
    """Any word has a vector, so a value added after training needs nothing more."""

    def __init__(self, base_model: str) -> None:
        self._encoder, self._tokenizer = load_pretrained(AutoModel, base_model)
        self._known: dict[str, Tensor] = {}
        self._lock = threading.Lock()
        self.size: int = self._encoder.config.hidden_size
        self.centre = torch.zeros(self.size)

    def centre_on(self, words: Iterable[str]) -> None:
        """An encoder's vectors share one large direction, which would swamp their cosines."""
        self.centre = self._raw(sorted({*words, *COMMON_WORDS})).mean(0)

    def __call__(self, words: Sequence[str]) -> Tensor:
        return torch.nn.functional.normalize(self._raw(words) - self.centre, dim=1)

    def _raw(self, words: Sequence[str]) -> Tensor:
        with self._lock:
            if len(self._known) > _REMEMBERED_WORDS:
                self._known.clear()
            new = sorted(set(words) - self._known.keys(), key=lambda word: (len(word), word))
            for first in range(0, len(new), _WORDS_AT_ONCE):
                group = new[first : first + _WORDS_AT_ONCE]
                self._known.update(zip(group, self._encode(group), strict=True))
            return torch.stack([self._known[word] for word in words])

    @torch.no_grad()
    def _encode(self, words: list[str]) -> Tensor:
        pieces = self._tokenizer(
            words, padding=True, truncation=True, max_length=_PIECES_A_WORD, return_tensors="pt"
        )
        weights = pieces["attention_mask"][..., None]
        vectors: Tensor = (self._encoder(**pieces)[0] * weights).sum(1) / weights.sum(1)
        return vectors
