"""The base model's tokens, followed by symbols of our own that no user's text can produce."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from agentkit.learning.generation import slot_symbols

MARKERS = ("bot", "user", "edit", "or", "not", "any", "null", "request")
MARKERS_OF_REPLIES = ("seen", "empty", "order", "loose", "then", "say")


class Vocabulary:
    def __init__(self, tokenizer: Any, base_size: int, symbols: Sequence[str]) -> None:
        self.base_size, self.symbols = base_size, list(symbols)
        self.end: int = tokenizer.eos_token_id
        self.unknown: int = tokenizer.unk_token_id
        self._ids = {symbol: base_size + n for n, symbol in enumerate(symbols)}
        self._backend = tokenizer.backend_tokenizer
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

    def spelling(self, token: int) -> str:
        return str(self._backend.id_to_token(token)).replace("▁", " ").replace("Ġ", " ")

    def _encode(self, text: str) -> tuple[int, ...]:
        return tuple(self._backend.encode(text, add_special_tokens=False).ids)
