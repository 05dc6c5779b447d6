"""Frozen word vectors: distilled from a hub encoder one word at a time, or read from a file."""

import threading
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from transformers import AutoModel

from agentkit.language.vocabulary import COMMON_WORDS
from agentkit.learning.hub import load_pretrained

_REMEMBERED_WORDS = 50_000
_WORDS_AT_ONCE = 256
_PIECES_A_WORD = 12


class WordVectors(ABC):
    """Any word has a vector, so a value added after training needs nothing more."""

    def __init__(self, size: int) -> None:
        self.size, self.centre = size, torch.zeros(size)

    def centre_on(self, words: Iterable[str]) -> None:
        """Vectors share one large direction, which would swamp their cosines."""
        self.centre = self._raw(sorted({*words, *COMMON_WORDS})).mean(0)

    def __call__(self, words: Sequence[str]) -> Tensor:
        return torch.nn.functional.normalize(self._raw(words) - self.centre, dim=1)

    @abstractmethod
    def _raw(self, words: Sequence[str]) -> Tensor: ...


class ListedVectors(WordVectors):
    def __init__(self, words: Sequence[str], table: Tensor) -> None:
        super().__init__(table.shape[1])
        self.rows, self.table = {word: n for n, word in enumerate(words)}, table
        self._spread = float(table[:1000].float().std())

    def _raw(self, words: Sequence[str]) -> Tensor:
        return torch.stack([self._vector(word) for word in words])

    def _vector(self, word: str) -> Tensor:
        """An unlisted word is like itself and nothing else, as in the paper."""
        if word in self.rows:
            return self.table[self.rows[word]].float()
        chance = torch.Generator().manual_seed(zlib.crc32(word.encode()))
        return torch.randn(self.size, generator=chance) * self._spread


class DistilledVectors(WordVectors):
    def __init__(self, base_model: str) -> None:
        self._encoder, self._tokenizer = load_pretrained(AutoModel, base_model)
        self._known: dict[str, Tensor] = {}
        self._lock = threading.Lock()
        super().__init__(self._encoder.config.hidden_size)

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
