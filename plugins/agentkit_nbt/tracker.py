"""NBT's hook: read each turn, score it, and update the state."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import safetensors.torch
import torch
from accelerate.utils import send_to_device
from attrs import evolve

from agentkit import DONTCARE, Bot, State, Tracking, Turn, hookimpl
from agentkit.learning.hardware import best_device
from agentkit.learning.model_folder import Model
from agentkit_nbt import Settings
from agentkit_nbt.features import Candidates, Reading, batch_of, read
from agentkit_nbt.network import Network
from agentkit_nbt.vectors import WordVectors


class Tracker:
    def __init__(self, network: Network, vectors: WordVectors) -> None:
        self.network, self.vectors = network, vectors
        self._candidates = lru_cache(maxsize=64)(self._candidates_of)

    @classmethod
    def of(cls, model: Model) -> Tracker:
        vectors = WordVectors(model.base_model)
        weights = safetensors.torch.load(model.weights)
        vectors.centre = weights.pop("centre").float()
        network = Network(vectors.size, Settings(**model.settings))
        network.load_state_dict(weights)
        return cls(network.eval().to(best_device()), vectors)

    def read(self, turn: Turn) -> Reading:
        return read(turn, self._candidates(turn.bot, turn.domain.name))

    @hookimpl
    def dst(self, turns: Sequence[Turn]) -> list[Tracking]:
        readings = {n: self.read(turn) for n, turn in enumerate(turns) if turn.domain.slots}
        found = dict(
            zip(
                readings,
                self.track([turns[n] for n in readings], [*readings.values()]),
                strict=True,
            )
        )
        unchanged = (
            Tracking(evolve(turn.previous.state, requested=()), frozenset()) for turn in turns
        )
        return [found.get(n, tracking) for n, tracking in enumerate(unchanged)]

    @torch.no_grad()
    def track(self, turns: Sequence[Turn], readings: Sequence[Reading]) -> list[Tracking]:
        results = {}
        for candidates, members in grouped(readings).items():
            batch = batch_of([readings[n] for n in members], self.vectors)
            scores = self.network.scores(send_to_device(batch, self.network.keep.device))
            slots = frozenset((candidates.domain.name, slot) for slot in candidates.closed)
            for n, *own in zip(members, *(part.tolist() for part in scores), strict=True):
                results[n] = Tracking(_updated(turns[n].previous.state, candidates, *own), slots)
        return [results[n] for n in range(len(turns))]

    def _candidates_of(self, bot: Bot, domain: str) -> Candidates:
        return Candidates(bot, bot.ontology.domain(domain), self.vectors)


def grouped(readings: Sequence[Reading]) -> dict[Candidates, list[int]]:
    groups = defaultdict(list)
    for n, reading in enumerate(readings):
        groups[reading.candidates].append(n)
    return groups


def _updated(
    state: State, candidates: Candidates, values: list[float], keep: list[float], asks: list[float]
) -> State:
    best = dict(zip(candidates.slots, keep, strict=True))
    chosen = {}
    for (slot, value), belief in zip(candidates.pairs, values, strict=True):
        if belief > best[slot]:
            best[slot], chosen[slot] = belief, value
    domain = candidates.domain.name
    for slot, value in chosen.items():
        state = state.with_exclusions(domain, slot, ()) if value == DONTCARE else state
        state = state.with_value(domain, slot, value)
    requested = tuple(slot for slot, logit in zip(candidates.slots, asks, strict=True) if logit > 0)
    return evolve(state, requested=requested, domain=domain)
