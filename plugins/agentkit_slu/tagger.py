"""The tagger's hook: read each message, and turn the network's guesses into an understanding."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from attrs import evolve
from tokenizers import Tokenizer

from agentkit import Turn, Understanding, hookimpl
from agentkit.inference.arrays import Run, in_batches
from agentkit.inference.graphs import Graph, prepared
from agentkit.learning.model_folder import Model
from agentkit.serialisation import converter
from agentkit_slu import Settings
from agentkit_slu.batches import InPieces, Spell, batch_of, in_letters
from agentkit_slu.labels import Labels
from agentkit_slu.paths import best_path
from agentkit_slu.reading import MAX_WORDS, Reading, read


class Tagger:
    def __init__(self, network: Run, labels: Labels, spell: Spell) -> None:
        self._network, self._labels, self._spell = network, labels, spell

    @classmethod
    def of(cls, model: Model) -> Tagger:
        chosen = {key: model.config[key] for key in ("model", "embeddings")}
        settings = evolve(Settings(**model.settings), base_model=model.base_model, **chosen)
        labels = converter.structure(model.config["labels"], Labels)
        if settings.model != "crf":
            # The paper's decoders loop over the words, which a trace cannot follow.
            from agentkit.learning.tensors import eager
            from agentkit_slu.exporting import network_of

            network = network_of(labels, settings, model.weights)
            return cls(eager(network, network.chances), labels, network.embeddings.spell)

        def export(folder: Path) -> None:
            from agentkit_slu.exporting import export

            export(labels, settings, model.weights, folder)

        folder = prepared("slu", model.base_model, (model.weights, settings), export)
        if settings.embeddings == "own":
            return cls(Graph(folder / "network.onnx"), labels, partial(in_letters, labels))
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        spell = InPieces(tokenizer, *json.loads((folder / "pieces.json").read_bytes()))
        return cls(Graph(folder / "network.onnx", is_large=True), labels, spell)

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

    def _understand(self, pairs: Sequence[tuple[Turn, Reading]]) -> Iterator[Understanding]:
        labels, readings = self._labels, [reading for _, reading in pairs]
        batch = batch_of(
            [r.words for r in readings], [r.context for r in readings], labels, self._spell
        )
        *parts, scores, moves = self._network(*batch)
        rows = zip(pairs, scores.astype(float), *(part.tolist() for part in parts), strict=True)
        for (turn, reading), own, intents, domain, requests, senses in rows:
            tags, likelihood = best_path(own[: len(reading.tokens)], moves.astype(float))
            ranking = sorted(zip(labels.intents, intents, strict=True), key=lambda pair: -pair[1])
            name, tokens = labels.domains[domain], reading.tokens
            entities = labels.entities(turn, name, tokens, tags, senses)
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
