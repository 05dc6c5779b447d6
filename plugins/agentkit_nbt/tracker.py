"""NBT's hook: read each turn, score it, and update the belief."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import safetensors.numpy
from attrs import evolve

from agentkit import Bot, Hypothesis, Tracking, Turn, hookimpl
from agentkit.inference.arrays import Array, Run, in_batches
from agentkit.inference.graphs import Graph, prepared
from agentkit.learning.model_folder import Model
from agentkit_nbt import Settings
from agentkit_nbt.beliefs import Belief, earlier_belief, tracking_of
from agentkit_nbt.features import Batch, Candidates, Reading, batch_of, read
from agentkit_nbt.paraphrases import Paraphrases
from agentkit_nbt.vectors import DistilledVectors, ListedVectors, WordVectors

if TYPE_CHECKING:
    from agentkit_nbt.listener import Listener

HYPOTHESES = 10


class Heard(NamedTuple):
    """A row for each hypothesis of one turn, scored with no goal held."""

    batch: Batch[Array]
    weights: Array
    values: Array
    keep: Array
    requests: Array


class Tracker:
    def __init__(self, network: Run, vectors: WordVectors) -> None:
        self._network, self.vectors = network, vectors
        self.listener: Listener | None = None
        self._paraphrases: Paraphrases | None = None
        self.candidates = lru_cache(maxsize=64)(self._candidates)

    @classmethod
    def of(cls, model: Model) -> Tracker:
        weights = safetensors.numpy.load(model.weights)
        vectors = (
            ListedVectors(model.config["words"].split("\n"), weights.pop("vectors"))
            if "vectors" in weights
            else DistilledVectors(model.base_model)
        )
        vectors.centre = weights.pop("centre").astype(np.float32)
        names = [name for name in weights if name.startswith("listener.")]
        spoken = {name.partition(".")[2]: weights.pop(name) for name in names}

        def export(folder: Path) -> None:
            from agentkit_nbt.exporting import export_network

            export_network(weights, vectors.size, Settings(**model.settings), folder)

        folder = prepared("nbt", "", (model.weights, model.settings), export)
        tracker = cls(Graph(folder / "network.onnx"), vectors)
        if isinstance(vectors, DistilledVectors) and Settings(**model.settings).paraphrases:
            tracker._paraphrases = Paraphrases(vectors)
        if spoken:
            from agentkit.learning.tensors import as_tensors
            from agentkit_nbt.listener import Listener

            tracker.listener = Listener(vectors.size).eval()
            tracker.listener.load_state_dict(as_tensors(spoken))
        return tracker

    def read(self, turn: Turn) -> Reading:
        return read(turn, self.candidates(turn.bot, turn.domain.name))

    @hookimpl
    def dst(self, turns: Sequence[Turn]) -> list[Tracking]:
        typed = {n: t for n, t in enumerate(turns) if t.domain.slots and not t.hypotheses}
        found = dict(
            zip(typed, self.track([(t, self.read(t)) for t in typed.values()]), strict=True)
        )
        if self._paraphrases:
            found = {n: self._paraphrases.heard(typed[n], own) for n, own in found.items()}
        return [found.get(n) or self._track_otherwise(turn) for n, turn in enumerate(turns)]

    def track(self, read_turns: Sequence[tuple[Turn, Reading]]) -> list[Tracking]:
        return in_batches(self._track, read_turns, lambda pair: len(pair[1].words))

    def hear(self, turn: Turn) -> Heard:
        heard = turn.hypotheses[:HYPOTHESES] or [Hypothesis(turn.text, 1.0)]
        reading = self.read(evolve(turn, text=""))
        blank = evolve(turn, previous=evolve(turn.previous, reply=""))
        # What the NLU found has its place in the first hypothesis alone.
        unmarked = evolve(blank, understanding=evolve(turn.understanding, entities=()))
        readings = [
            self.read(evolve(blank if one.text == turn.text else unmarked, text=one.text))._replace(
                offered=reading.offered, held=[]
            )
            for one in heard
        ]
        weights = np.array([one.score for one in heard], np.float32)
        batch = batch_of(readings, self.vectors)
        return Heard(batch, weights / weights.sum(), *self._chances(batch))

    def _track(self, pairs: Sequence[tuple[Turn, Reading]]) -> Iterator[Tracking]:
        results = {}
        for candidates, members in grouped([reading for _, reading in pairs]).items():
            chances = self._chances(batch_of([pairs[n][1] for n in members], self.vectors))
            for n, values, keep, requests in zip(members, *chances, strict=True):
                results[n] = tracking_of(pairs[n][0], candidates, Belief(values, keep), requests)
        return (results[n] for n in range(len(pairs)))

    def _track_otherwise(self, turn: Turn) -> Tracking:
        """For speech, and for a domain with nothing to search by."""
        if not turn.domain.slots:
            return Tracking(evolve(turn.previous.state, requested=()), frozenset())
        candidates, heard = self.candidates(turn.bot, turn.domain.name), self.hear(turn)
        values, keep, requests = (heard.weights @ part for part in heard[2:])
        if self.listener is None:
            return tracking_of(turn, candidates, Belief(values, keep), requests)
        after = self.listener.listen(turn, heard, earlier_belief(turn, candidates))
        return tracking_of(turn, candidates, after, requests, is_whole=True)

    def _chances(self, batch: Batch[Array]) -> Sequence[Array]:
        return self._network(*batch.ontology, *batch[1:])

    def _candidates(self, bot: Bot, domain: str) -> Candidates:
        return Candidates(bot, bot.ontology.domain(domain), self.vectors)


def grouped(readings: Sequence[Reading]) -> dict[Candidates, list[int]]:
    groups = defaultdict(list)
    for n, reading in enumerate(readings):
        groups[reading.candidates].append(n)
    return groups
