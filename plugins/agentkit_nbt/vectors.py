"""Frozen word vectors: distilled from a hub encoder one word at a time, or read from a file."""

import threading
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from agentkit.inference.arrays import Array, normalised, padded
from agentkit.inference.graphs import Graph, prepared
from agentkit.language.spelling import frequent_words
from agentkit.language.vocabulary import COMMON_WORDS

_REMEMBERED_WORDS = 50_000
_WORDS_AT_ONCE = 256
_MOST_PIECES = 48


class WordVectors(ABC):
    """Any word has a vector, so a value added after training needs nothing more."""

    def __init__(self, size: int) -> None:
        self.size, self.centre = size, np.zeros(size, np.float32)

    def centre_on(self, words: Iterable[str]) -> None:
        """Vectors share one large direction, which would swamp their cosines."""
        self.centre = self._raw(sorted({*words, *COMMON_WORDS})).mean(0)

    def __call__(self, words: Sequence[str]) -> Array:
        return normalised(self._raw(words) - self.centre)

    @abstractmethod
    def _raw(self, words: Sequence[str]) -> Array: ...


class ListedVectors(WordVectors):
    def __init__(self, words: Sequence[str], table: Array) -> None:
        super().__init__(table.shape[1])
        self.rows, self.table = {word: n for n, word in enumerate(words)}, table
        self._spread = float(table[:1000].astype(np.float32).std())

    def _raw(self, words: Sequence[str]) -> Array:
        return np.array([self._vector(word) for word in words])

    def _vector(self, word: str) -> Array:
        """An unlisted word is like itself and nothing else, as in the paper."""
        if word in self.rows:
            return np.asarray(self.table[self.rows[word]], np.float32)
        chance = np.random.RandomState(zlib.crc32(word.encode()))
        return (chance.randn(self.size) * self._spread).astype(np.float32)


class DistilledVectors(WordVectors):
    def __init__(self, base_model: str) -> None:
        def export(folder: Path) -> None:
            from agentkit_nbt.exporting import export_encoder

            export_encoder(base_model, folder)

        folder = prepared("word-vectors", base_model, (), export)
        self._encoder = Graph(folder / "encoder.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_PIECES)
        self._known: dict[str, Array] = {}
        self._lock = threading.Lock()
        super().__init__(self._encode(["a"]).shape[1])

        def tabulate(folder: Path) -> None:
            listed = sorted({*frequent_words(), *COMMON_WORDS}, key=len)
            np.save(folder / "vectors.npy", self._encode_all(listed))
            (folder / "words.txt").write_text("\n".join(listed), encoding="utf-8")

        # Encoding one new word takes as long as the rest of a turn, so the usual ones are kept.
        folder = prepared("everyday-words", base_model, (), tabulate)
        self._table = np.asarray(np.load(folder / "vectors.npy", "r"))
        listed = (folder / "words.txt").read_text(encoding="utf-8").split("\n")
        self._rows = {word: n for n, word in enumerate(listed)}

    def sentences(self, texts: Sequence[str]) -> Array:
        return normalised(self._encode_all(texts))

    def _raw(self, words: Sequence[str]) -> Array:
        with self._lock:
            if len(self._known) > _REMEMBERED_WORDS:
                self._known.clear()
            unknown = {word for word in words if word not in self._known}
            self._known |= {w: self._table[self._rows[w]] for w in unknown if w in self._rows}
            if new := sorted((word for word in unknown if word not in self._rows), key=len):
                self._known.update(zip(new, self._encode_all(new), strict=True))
            return np.array([self._known[word] for word in words])

    def _encode_all(self, texts: Sequence[str]) -> Array:
        groups = (texts[n : n + _WORDS_AT_ONCE] for n in range(0, len(texts), _WORDS_AT_ONCE))
        return np.concatenate([self._encode(group) for group in groups])

    def _encode(self, words: Sequence[str]) -> Array:
        rows = [self._tokenizer.encode(word).ids for word in words]
        mask = padded([[1] * len(row) for row in rows]).astype(np.float32)
        return self._encoder(padded(rows), mask)[0]
