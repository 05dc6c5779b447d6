"""The tagger's hook: read each message, and turn the network's guesses into an understanding."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import safetensors.torch
import torch
from attrs import evolve

from agentkit import Turn, Understanding, hookimpl
from agentkit.learning.hardware import best_device
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import in_batches, load_weights, moved
from agentkit.serialisation import converter
from agentkit_slu import Settings
from agentkit_slu.labels import Labels
from agentkit_slu.network import Network
from agentkit_slu.reading import MAX_WORDS, Reading, read


class Tagger:
    def __init__(self, network: Network) -> None:
        self.network = network

    @classmethod
    def of(cls, model: Model) -> Tagger:
        chosen = {key: model.config[key] for key in ("model", "embeddings")}
        settings = evolve(Settings(**model.settings), base_model=model.base_model, **chosen)
        network = Network(converter.structure(model.config["labels"], Labels), settings)
        load_weights(network, safetensors.torch.load(model.weights))
        return cls(network.eval().to(best_device()))

    @hookimpl
    def nlu(self, turns: Sequence[Turn]) -> list[Understanding | None]:
        """It passes on a message of more than MAX_WORDS words."""
        short = {n: r for n, r in enumerate(map(read, turns)) if len(r.words) <= MAX_WORDS}
        found = dict(
            zip(short, self.understand([(turns[n], short[n]) for n in short]), strict=True)
        )
        return [found.get(n) for n in range(len(turns))]

    def understand(self, read_turns: Sequence[tuple[Turn, Reading]]) -> list[Understanding]:
        return in_batches(self._understand, read_turns, lambda pair: len(pair[1].words))

    @torch.inference_mode()
    def _understand(self, pairs: Sequence[tuple[Turn, Reading]]) -> Iterator[Understanding]:
        network, labels = self.network, self.network.labels
        batch = network.batch([r.words for _, r in pairs], [r.context for _, r in pairs])
        guesses = network.guess(moved(batch, network))
        parts = (
            guesses.intents.mean(2).softmax(1),
            guesses.domains.argmax(1),
            guesses.requests.sigmoid(),
            guesses.tags,
            guesses.senses.argmax(2),
            guesses.tag_likelihood.exp().clamp(max=1),
        )
        rows = zip(pairs, *(part.tolist() for part in parts), strict=True)
        for (turn, reading), intents, domain, requests, tags, senses, likelihood in rows:
            ranking = sorted(zip(labels.intents, intents, strict=True), key=lambda pair: -pair[1])
            name, tokens = labels.domains[domain], reading.tokens
            entities = labels.entities(turn, name, tokens, tags[: len(tokens)], senses)
            asked = [slot for slot, p in zip(labels.requests, requests, strict=True) if p > 0.5]
            sure = (max(intents, default=1), likelihood, *(max(p, 1 - p) for p in requests))
            yield Understanding(
                intent=ranking[0][0] if ranking else None,
                domain=name if len(labels.domains) > 1 else None,
                entities=tuple(entities) if labels.slots else None,
                requested=tuple(asked) if labels.requests else None,
                confidence=math.prod(sure),
                ranking=tuple(ranking) or None,
            )
