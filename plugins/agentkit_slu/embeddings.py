"""A vector for each word: from embeddings learned here, or from a pretrained encoder."""

from functools import partial

import torch
from torch import Tensor, nn

from agentkit.learning.hardware import fast_precision
from agentkit.learning.hub import load_encoder
from agentkit_slu.batches import InPieces, Spell, in_letters
from agentkit_slu.labels import Labels

_LETTER_SIZE, _SPELLING_SIZE = 24, 96


class OwnEmbeddings(nn.Module):
    """A table of words, beside a CNN over bytes for the words that the table lacks."""

    def __init__(self, labels: Labels, size: int) -> None:
        super().__init__()
        self.size = size + _SPELLING_SIZE
        self.spell: Spell = partial(in_letters, labels)
        self.words = nn.Embedding(len(labels.words) + 1, size)
        nn.init.normal_(self.words.weight, std=0.1)
        self.letters = nn.Embedding(258, _LETTER_SIZE, padding_idx=0)
        self.spelling = nn.Linear(3 * _LETTER_SIZE, _SPELLING_SIZE)

    def forward(self, words: Tensor, spellings: Tensor, letters: Tensor) -> Tensor:
        each = self.letters(letters)
        trigrams = torch.stack([each[:, :-2], each[:, 1:-1], each[:, 2:]], dim=3).flatten(2)
        spelt = (self.spelling(trigrams).relu() * (letters[:, 1:-1, None] > 0)).amax(1)
        return torch.cat([self.words(words) * 3, spelt[spellings]], dim=2)


class PretrainedEmbeddings(nn.Module):
    """The encoder's state at each word's first piece."""

    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.encoder, tokenizer = load_encoder(base_model)
        self.size: int = self.encoder.config.hidden_size
        room = self.encoder.config.max_position_embeddings - 4
        self.spell: Spell = InPieces(tokenizer.backend_tokenizer, room, tokenizer.unk_token_id)

    def forward(self, pieces: Tensor, mask: Tensor, firsts: Tensor) -> Tensor:
        added = (mask[:, None, None].float() - 1) * 1e9
        with fast_precision(self.training):
            states: Tensor = self.encoder(input_ids=pieces, attention_mask=added)[0]
        return states.float().gather(1, firsts[..., None].expand(-1, -1, self.size))
