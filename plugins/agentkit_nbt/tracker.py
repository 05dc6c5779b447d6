"""NBT's hook: read each turn, score it, and update the belief."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import safetensors.torch
import torch
from attrs import evolve

from agentkit import Bot, Hypothesis, Tracking, Turn, hookimpl
from agentkit.learning.hardware import best_device
from agentkit.learning.model_folder import Model
from agentkit.learning.tensors import in_batches, moved
from agentkit_nbt import Settings
from agentkit_nbt.beliefs import earlier_belief, tracking_of
from agentkit_nbt.features import Batch, Candidates, Reading, batch_of, read
from agentkit_nbt.listener import REPLY_KINDS, Belief, Evidence, Listener, evidence_of
from agentkit_nbt.network import Network, Scores
from agentkit_nbt.vectors import DistilledVectors, ListedVectors, WordVectors

HYPOTHESES = 10


class Tracker:
    def __init__(self, network: Network, vectors: WordVectors) -> None:
        self.network, self.vectors = network, vectors
        self.listener: Listener | None = None
        self.candidates = lru_cache(maxsize=64)(self._candidates)

    @classmethod
    def of(cls, model: Model) -> Tracker:
        weights = safetensors.torch.load(model.weights)
        vectors = (
            ListedVectors(model.config["words"].split("\n"), weights.pop("vectors"))
            if "vectors" in weights
            else DistilledVectors(model.base_model)
        )
        vectors.centre = weights.pop("centre").float()
        tracker = cls(Network(vectors.size, Settings(**model.settings)), vectors)
        if spoken := [name for name in weights if name.startswith("listener.")]:
            tracker.listener = Listener(vectors.size).eval()
            tracker.listener.load_state_dict({n.partition(".")[2]: weights.pop(n) for n in spoken})
        tracker.network.load_state_dict(weights)
        tracker.network.eval().to(best_device())
        return tracker

    def read(self, turn: Turn) -> Reading:
        return read(turn, self.candidates(turn.bot, turn.domain.name))

    @hookimpl
    def dst(self, turns: Sequence[Turn]) -> list[Tracking]:
        typed = {n: t for n, t in enumerate(turns) if t.domain.slots and not t.hypotheses}
        found = dict(
            zip(typed, self.track([(t, self.read(t)) for t in typed.values()]), strict=True)
        )
        return [found.get(n) or self._track_otherwise(turn) for n, turn in enumerate(turns)]

    def track(self, read_turns: Sequence[tuple[Turn, Reading]]) -> list[Tracking]:
        return in_batches(self._track, read_turns, lambda pair: len(pair[1].words))

    def evidence(self, turn: Turn) -> tuple[Evidence, Scores, torch.Tensor]:
        """The scores are those of each hypothesis, with no goal held, and then their weights."""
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
        weights = torch.tensor([one.score for one in heard])
        batch, scores = self._scores(readings)
        replied = [turn.previous.said(kind) for kind in REPLY_KINDS]
        return (
            evidence_of(scores, batch, weights / weights.sum(), replied),
            scores,
            weights / weights.sum(),
        )

    def _track(self, pairs: Sequence[tuple[Turn, Reading]]) -> Iterator[Tracking]:
        results = {}
        for candidates, members in grouped([reading for _, reading in pairs]).items():
            scores = self._scores([pairs[n][1] for n in members])[1]
            for n, values, keep, requests in zip(members, *scores, strict=True):
                heard = Belief(values.exp(), keep.exp())
                results[n] = tracking_of(pairs[n][0], candidates, heard, requests.sigmoid())
        return (results[n] for n in range(len(pairs)))

    @torch.no_grad()
    def _track_otherwise(self, turn: Turn) -> Tracking:
        """For speech, and for a domain with nothing to search by."""
        if not turn.domain.slots:
            return Tracking(evolve(turn.previous.state, requested=()), frozenset())
        candidates = self.candidates(turn.bot, turn.domain.name)
        evidence, scores, weights = self.evidence(turn)
        requests = weights @ scores.requests.sigmoid()
        if self.listener is None:
            heard = Belief(weights @ scores.values.exp(), weights @ scores.keep.exp())
            return tracking_of(turn, candidates, heard, requests)
        one, before = Evidence(*(part[None] for part in evidence)), earlier_belief(turn, candidates)
        after = self.listener.update(
            candidates.tensors, one, Belief(*(part[None] for part in before))
        )
        return tracking_of(
            turn, candidates, Belief(*(part[0] for part in after)), requests, is_whole=True
        )

    @torch.no_grad()
    def _scores(self, readings: Sequence[Reading]) -> tuple[Batch, Scores]:
        batch = batch_of(readings, self.vectors)
        scores = self.network.scores(moved(batch, self.network))
        return batch, Scores(*(part.cpu() for part in scores))

    def _candidates(self, bot: Bot, domain: str) -> Candidates:
        return Candidates(bot, bot.ontology.domain(domain), self.vectors)


def grouped(readings: Sequence[Reading]) -> dict[Candidates, list[int]]:
    groups = defaultdict(list)
    for n, reading in enumerate(readings):
        groups[reading.candidates].append(n)
    return groups
