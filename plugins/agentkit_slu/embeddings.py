"""A vector for each word: from embeddings learned here, or from a pretrained encoder."""

import threading
from collections.abc import Sequence
from functools import lru_cache

import torch
from torch import Tensor, nn

from agentkit.learning.hardware import fast_precision
from agentkit.learning.hub import load_encoder
from agentkit.learning.tensors import padded
from agentkit_slu.labels import Labels
from agentkit_slu.reading import Word

_LETTERS, _LETTER_SIZE, _SPELLING_SIZE = 16, 24, 96
_PIECES_A_WORD = 4


class OwnEmbeddings(nn.Module):
    """A table of words, beside a CNN over bytes for the words that the table lacks."""

    def __init__(self, labels: Labels, size: int) -> None:
        super().__init__()
        self._numbers, self.size = labels.word_numbers, size + _SPELLING_SIZE
        self.words = nn.Embedding(len(labels.words) + 1, size)
        nn.init.normal_(self.words.weight, std=0.1)
        self.letters = nn.Embedding(258, _LETTER_SIZE, padding_idx=0)
        self.spelling = nn.Linear(3 * _LETTER_SIZE, _SPELLING_SIZE)

    def inputs(self, messages: Sequence[Sequence[Word]]) -> list[Tensor]:
        distinct = {typed: n for n, typed in enumerate({w.typed: 0 for m in messages for w in m})}
        return [
            padded([[self._numbers.get(word.text, 0) for word in m] for m in messages]),
            padded([[distinct[word.typed] for word in m] for m in messages]),
            padded(
                [[257, *(b + 1 for b in t.lower().encode()[:_LETTERS]), 257, 0] for t in distinct]
            ),
        ]

    def forward(self, words: Tensor, spellings: Tensor, letters: Tensor) -> Tensor:
        trigrams = self.letters(letters).unfold(1, 3, 1).flatten(2)
        spelt = (self.spelling(trigrams).relu() * (letters[:, 1:-1, None] > 0)).amax(1)
        return torch.cat([self.words(words) * 3, spelt[spellings]], dim=2)


class PretrainedEmbeddings(nn.Module):
    """The encoder's state at each word's first piece."""

    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.encoder, self._tokenizer = load_encoder(base_model)
        self.size: int = self.encoder.config.hidden_size
        self._pieces = lru_cache(maxsize=50_000)(self._split)
        self._lock = threading.Lock()
        self._frame = self._tokenizer("")["input_ids"]

    def inputs(self, messages: Sequence[Sequence[Word]]) -> list[Tensor]:
        room, rows, firsts = self.encoder.config.max_position_embeddings - 4, [], []
        for message in messages:
            row, starts = self._frame[:-1], []
            for word in message:
                starts.append(min(len(row), room))
                row += self._pieces(word.typed)
            rows.append(row[:room] + self._frame[-1:])
            firsts.append(starts)
        return [padded(rows), padded([[1] * len(row) for row in rows]), padded(firsts)]

    def forward(self, pieces: Tensor, mask: Tensor, firsts: Tensor) -> Tensor:
        with fast_precision(self.training):
            states: Tensor = self.encoder(input_ids=pieces, attention_mask=mask)[0]
        return states.float().take_along_dim(firsts[..., None], dim=1)

    def _split(self, typed: str) -> list[int]:
        with self._lock:
            pieces = self._tokenizer(f" {typed}", add_special_tokens=False)["input_ids"]
        return pieces[:_PIECES_A_WORD] or [self._tokenizer.unk_token_id]
