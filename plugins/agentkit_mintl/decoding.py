"""Decode within what a turn's guide allows, checking several guessed tokens in each pass."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from tokenizers import Tokenizer

from agentkit.inference.arrays import Array
from agentkit.inference.graphs import Graph, prepared
from agentkit.learning.model_folder import Model
from agentkit_mintl.vocabulary import Pieces, Vocabulary

MAX_TOKENS = 120

_RETRY_CHOICES = 4
_LONGEST_PREFIX = 400
_FUTURE = np.triu(np.full((_LONGEST_PREFIX + 2 * MAX_TOKENS,) * 2, -1e9, np.float32), 1)


class Guide(Protocol):
    prefix: list[int]
    bonuses: dict[int, float]
    """Added to the logits of these tokens."""

    def allowed(self) -> Sequence[int]: ...

    def push(self, token: int, probability: float) -> None: ...

    def guess(self, written: Sequence[int]) -> Sequence[int]:
        """What may well follow the prefix and the tokens written."""


class Decoders:
    """Turns go one at a time: a pass over a guess fills a core as a batch would, unpadded."""

    def __init__(self, model: Model) -> None:
        def export(folder: Path) -> None:
            from agentkit_mintl.exporting import export

            export(model, folder)

        own = model.weights, model.config["symbols"]
        folder = prepared("mintl", model.base_model, own, export)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        pieces = Pieces(tokenizer, *json.loads((folder / "pieces.json").read_bytes()))
        self.vocabulary = Vocabulary(pieces, model.config["symbols"])
        self._inputs, self._outputs = (
            np.asarray(np.load(folder / f"{name}.npy", "r")) for name in ("inputs", "outputs")
        )
        self._graph = cache(lambda name: Graph(folder / f"{name}.onnx", is_large=True))
        self._has_two = (folder / "reply.onnx").exists()
        # Both decoders read one pass of the encoder, though a batch's other stages come between.
        self._memory = lru_cache(maxsize=128)(self._encode)
        self._head = lru_cache(maxsize=16)(self._cut_head)

    def decode(self, name: str, context: Sequence[int], guide: Guide, attempt: int) -> list[int]:
        """The tokens, if they reach an end. The first attempt is greedy, and later ones sample."""
        name = name if self._has_two else "edit"
        [attended] = self._graph(f"{name}.memory")(self._memory(tuple(context)))
        chance = np.random.default_rng(attempt) if attempt else None
        past, unread, written = attended[:, :, :0], guide.prefix[-_LONGEST_PREFIX:], list[int]()
        while len(written) < MAX_TOKENS:
            guessed = guide.guess(written)[: MAX_TOKENS - len(written)]
            start, tokens = past.shape[2], [*unread, *guessed]
            mask = _FUTURE[None, None, start : start + len(tokens), : start + len(tokens)]
            states, past = self._graph(name)(self._inputs[None, tokens], mask, past, attended)
            taken = self._take(states[0, len(unread) - 1 :], guessed, guide, chance)
            written += taken
            if taken[-1] == self.vocabulary.end:
                return written
            past, unread = past[:, :, : start + len(unread) + len(taken) - 1], taken[-1:]
        return []

    def _take(
        self,
        states: Array,
        guessed: Sequence[int],
        guide: Guide,
        chance: np.random.Generator | None,
    ) -> list[int]:
        """The decoder's own choices, for as long as the guess that it has read agrees with them."""
        taken, scored = list[int](), dict[tuple[int, ...], Array]()
        for n in range(len(states)):
            allowed = tuple(guide.allowed())
            head, places = self._head(allowed) if len(allowed) > 100 else self._cut_head(allowed)
            if allowed not in scored:
                scored[allowed] = states @ head.T
            logits = scored[allowed][n]
            for token in places.keys() & guide.bonuses.keys():
                logits[places[token]] += guide.bonuses[token]
            odds = np.exp(logits - logits.max())
            choice = _choose(odds, chance)
            taken.append(allowed[choice])
            guide.push(allowed[choice], float(odds[choice] / odds.sum()))
            if taken[-1] == self.vocabulary.end or taken[-1:] != list(guessed[n : n + 1]):
                break
        return taken

    def _encode(self, context: tuple[int, ...]) -> Array:
        return self._graph("encoder")(self._inputs[None, list(context)])[0]

    def _cut_head(self, allowed: tuple[int, ...]) -> tuple[Array, dict[int, int]]:
        """The output layer, cut down to the tokens that can occur."""
        return self._outputs[list(allowed)], {token: n for n, token in enumerate(allowed)}


def _choose(odds: Array, chance: np.random.Generator | None) -> int:
    if chance is None:
        return int(odds.argmax())
    best = np.argsort(-odds)[:_RETRY_CHOICES]
    return int(chance.choice(best, p=odds[best].astype(float) / odds[best].astype(float).sum()))
