"""Messages as the arrays that the tagger's network takes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from tokenizers import Tokenizer

from agentkit.inference.arrays import Array, marked, padded
from agentkit_slu.labels import Labels
from agentkit_slu.reading import Word

Messages: TypeAlias = Sequence[Sequence[Word]]
Spell: TypeAlias = Callable[[Messages], list[Array]]
"""Makes the three inputs of one kind of embeddings."""

_LETTERS, _PIECES_A_WORD = 16, 4


def batch_of(
    messages: Messages, contexts: Sequence[Sequence[str]], labels: Labels, spell: Spell
) -> list[Array]:
    """The mask, each word's signs, each context's signs, and then the spelling."""
    numbers, mask = labels.sign_numbers, padded([[1] * len(message) for message in messages]) > 0
    signs = [
        [(n, numbers[s]) for n, word in enumerate(message) for s in word.signs if s in numbers]
        for message in messages
    ]
    around = [[numbers[sign] for sign in context if sign in numbers] for context in contexts]
    size = len(numbers)
    return [mask, marked(signs, mask.shape[1], size), marked(around, size), *spell(messages)]


def in_letters(labels: Labels, messages: Messages) -> list[Array]:
    """Each word's number, its place among the distinct spellings, and their bytes."""
    distinct = {typed: n for n, typed in enumerate({w.typed: 0 for m in messages for w in m})}
    letters = ([b + 1 for b in typed.lower().encode()[:_LETTERS]] for typed in distinct)
    return [
        padded([[labels.word_numbers.get(word.text, 0) for word in m] for m in messages]),
        padded([[distinct[word.typed] for word in m] for m in messages]),
        padded([[257, *own, 257, 0] for own in letters]),
    ]


class InPieces:
    """A pretrained encoder's pieces, their mask, and where each word's first one stands."""

    def __init__(self, tokenizer: Tokenizer, room: int, unknown: int) -> None:
        tokenizer.no_padding()
        self.tokenizer, self.room, self.unknown = tokenizer, room, unknown
        self._frame: list[int] = tokenizer.encode("").ids
        self._pieces = lru_cache(maxsize=50_000)(self._split)

    def __call__(self, messages: Messages) -> list[Array]:
        rows, firsts = [], []
        for message in messages:
            row, starts = self._frame[:-1], []
            for word in message:
                starts.append(min(len(row), self.room))
                row += self._pieces(word.typed)
            rows.append(row[: self.room] + self._frame[-1:])
            firsts.append(starts)
        return [padded(rows), padded([[1] * len(row) for row in rows]), padded(firsts)]

    def _split(self, typed: str) -> list[int]:
        pieces: list[int] = self.tokenizer.encode(f" {typed}", add_special_tokens=False).ids
        return pieces[:_PIECES_A_WORD] or [self.unknown]
