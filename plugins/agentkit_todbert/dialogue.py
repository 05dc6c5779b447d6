"""Run the dialogue network over turns, and read its state head."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import torch
from attrs import evolve
from torch import Tensor

from agentkit import Bot, Tracking, Turn, Understanding
from agentkit.inference.arrays import in_batches
from agentkit.learning.hardware import fast_precision
from agentkit.learning.tensors import moved
from agentkit_todbert.encoder import MAX_MESSAGE_PIECES
from agentkit_todbert.features import Batch, Candidates, Reading, batch_of, read
from agentkit_todbert.lessons import collated, lesson_of
from agentkit_todbert.network import Network, Scores

_BULK = 16
_FAINTEST = 0.01


class Dialogue:
    def __init__(self, network: Network) -> None:
        self.network, self.inventory = network, network.inventory
        self.candidates = lru_cache(maxsize=16)(self._candidates)
        self._latest: tuple[object, Tensor | None] = None, None

    def scores(self, turns: Sequence[Turn]) -> list[Scores | None]:
        """One row for each turn, and None where the message is too long to read whole."""
        if not turns:
            return []
        encoder, candidates = self.network.encoder, self.candidates(turns[0].bot)

        def run(readings: Sequence[Reading]) -> Iterator[Scores | None]:
            batch = moved(batch_of(readings, self.inventory, candidates), self.network)
            scores = self.network.scores(batch, self._encoded(readings, batch))
            rows = zip(*(part.float().cpu() for part in scores), strict=True)
            for reading, row in zip(readings, rows, strict=True):
                yield Scores(*row) if len(reading.written.message) < MAX_MESSAGE_PIECES else None

        readings = [read(turn, encoder, self.inventory, candidates) for turn in turns]
        with torch.no_grad(), fast_precision(len(turns) > _BULK):
            return in_batches(run, readings, lambda reading: len(reading.written.pieces))

    def understanding(self, scores: Scores) -> Understanding:
        shares = zip(self.inventory.intents, scores.intents.softmax(0).tolist(), strict=True)
        ranking = tuple(sorted(shares, key=lambda pair: -pair[1]))
        return Understanding(ranking[0][0], confidence=ranking[0][1], ranking=ranking)

    def tracking(self, turn: Turn, scores: Scores) -> Tracking:
        domain, state, candidates = turn.domain.name, turn.previous.state, self.candidates(turn.bot)
        beliefs: dict[str, dict[str, float]] = {}
        for n in (scores.values > math.log(_FAINTEST)).nonzero()[:, 0].tolist():
            if (triple := candidates.triples[n])[0] == domain:
                beliefs.setdefault(triple[1], {})[triple[2]] = math.exp(scores.values[n])
        rows = zip(
            self.inventory.slots,
            scores.keep.exp().tolist(),
            scores.requests.sigmoid().tolist(),
            strict=True,
        )
        requested, sure = [], 1.0
        for slot, keep, asked in ((s, keep, asked) for (d, s), keep, asked in rows if d == domain):
            own, held = beliefs.get(slot, {}), state.get(domain, slot)
            best = max(own, key=own.__getitem__, default=None)
            if isinstance(held, str):
                keep = own[held] = min(own.get(held, 0.0) + keep, 1.0)
                beliefs[slot] = own
            if best is not None and own[best] > keep:
                state = state.with_choice(domain, slot, best)
            requested += [slot] * (asked > 0.5)
            sure *= max([keep, *own.values()]) * max(asked, 1 - asked)
        modelled = frozenset(place for place in candidates.places if place[0] == domain)
        return Tracking(
            evolve(state, requested=tuple(requested), domain=domain), modelled, beliefs, sure
        )

    def saliency(self, turns: Sequence[Turn]) -> list[list[float]]:
        network, candidates = self.network, self.candidates(turns[0].bot)
        lessons = [
            lesson_of(t, network.encoder, self.inventory, candidates)._replace(reply=None)
            for t in turns
        ]
        pair = moved(collated(lessons, self.inventory, candidates), network)
        written = [lesson.reading.written for lesson in lessons]
        return network.encoder.saliency(
            [turn.text for turn in turns], written, lambda: network(pair)
        )

    def _encoded(self, readings: Sequence[Reading], batch: Batch) -> Tensor | None:
        """Each stage of a turn reads the same words, so one pass of the encoder serves them all."""
        key, latest = [(own.written.pieces, own.marks) for own in readings], self._latest
        if latest[0] != key:
            latest = self._latest = key, self.network.encode(batch)
        return latest[1]

    def _candidates(self, bot: Bot) -> Candidates:
        return Candidates([bot], self.inventory, self.network.encoder)
