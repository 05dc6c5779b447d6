"""The base model's tokens, followed by symbols of our own that no user's text can produce."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tokenizers import Tokenizer
from tokenizers.pre_tokenizers import ByteLevel

from agentkit.learning.generation import slot_symbols

MARKERS = ("bot", "user", "edit", "or", "not", "any", "null", "same", "request")
MARKERS_OF_REPLIES = ("seen", "empty", "order", "loose", "then", "say")


class Pieces(NamedTuple):
    """The base model's side of the vocabulary."""

    tokenizer: Tokenizer
    size: int
    end: int
    unknown: int

    @classmethod
    def of(cls, tokenizer: Any, size: int) -> Pieces:
        return cls(
            tokenizer.backend_tokenizer, size, tokenizer.eos_token_id, tokenizer.unk_token_id
        )


class Vocabulary:
    def __init__(self, pieces: Pieces, symbols: Sequence[str]) -> None:
        self._backend, self.base_size, self.end, self.unknown = self.pieces = pieces
        self.symbols = list(symbols)
        self._ids = {symbol: pieces.size + n for n, symbol in enumerate(symbols)}
        # T5 marks the start of a text as it does a space, and BART has to be given one.
        self._lead = " " * isinstance(self._backend.pre_tokenizer, ByteLevel)
        self._backend.encode_special_tokens = True  # "</s>" in a message is just text.
        self._backend.no_truncation()
        self.encode = lru_cache(maxsize=20_000)(self._encode)

    def __contains__(self, symbol: object) -> bool:
        return symbol in self._ids

    def __getitem__(self, symbol: str) -> int:
        return self._ids[symbol]

    def marker(self, name: str) -> int:
        return self._ids[f"marker {name}"]

    def known(self, symbols: Iterable[str]) -> list[int]:
        return [self._ids[symbol] for symbol in symbols if symbol in self._ids]

    def slots(self, names: Iterable[str]) -> list[int]:
        """Slots that were added to the ontology after training have no symbol, and are left out."""
        return self.known(slot_symbols(names))

    def name(self, token: int) -> str:
        """What a symbol stands for, without its kind."""
        return self.symbols[token - self.base_size].partition(" ")[2]

    def is_kind(self, token: int, kind: str) -> bool:
        return token >= self.base_size and self.symbols[token - self.base_size].startswith(kind)

    def is_legible(self, tokens: Sequence[int]) -> bool:
        return bool(tokens) and self.unknown not in tokens

    def spelling(self, token: int) -> str:
        return str(self._backend.id_to_token(token)).replace("▁", " ").replace("Ġ", " ")

    def _encode(self, text: str) -> tuple[int, ...]:
        led = text and self._lead + text
        return tuple(self._backend.encode(led, add_special_tokens=False).ids)
