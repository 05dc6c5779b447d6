"""Between the arrays of a belief and the core's records."""

import math
from typing import Generic, NamedTuple

import numpy as np
from attrs import evolve

from agentkit import DONTCARE, Tracking, Turn
from agentkit.inference.arrays import Array
from agentkit.records import options
from agentkit_nbt.features import A, Candidates

_SHOWN, _FAINTEST = 5, 0.001


class Belief(NamedTuple, Generic[A]):
    values: A  # candidate
    unset: A  # slot


def earlier_belief(turn: Turn, candidates: Candidates) -> Belief[Array]:
    """The last turn's belief where it led to the state that stands, and elsewhere that state."""
    values, unset = np.zeros(len(candidates.pairs), "f"), np.ones(len(candidates.slots), "f")
    for slot in candidates.closed:
        for value, belief in _earlier(turn, candidates, slot).items():
            values[candidates.index[slot, value]] = belief
            unset[candidates.slots.index(slot)] -= belief
    return Belief(values, unset.clip(min=0))


def tracking_of(
    turn: Turn,
    candidates: Candidates,
    belief: Belief[Array],
    requests: Array,
    is_whole: bool = False,
) -> Tracking:
    """Unless the belief `is_whole`, it is this turn's alone, and `unset` is for no change."""
    domain, state = candidates.domain.name, turn.previous.state
    beliefs: dict[str, dict[str, float]] = {slot: {} for slot in candidates.closed}
    for n in (belief.values > _FAINTEST).nonzero()[0].tolist():
        beliefs[candidates.pairs[n][0]][candidates.pairs[n][1]] = float(belief.values[n])
    rest, asks = (
        dict(zip(candidates.slots, p.tolist(), strict=True)) for p in (belief.unset, requests)
    )
    sure = [max(p, 1 - p) for p in asks.values()]
    for slot, own in beliefs.items():
        best = max(own, key=own.__getitem__, default=None)
        if best is not None and own[best] > rest[slot]:
            state = state.with_choice(domain, slot, best)
        elif is_whole:
            state = state.with_value(domain, slot, None)
        for value, before in () if is_whole else _earlier(turn, candidates, slot).items():
            own[value] = own.get(value, 0.0) + rest[slot] * before
        sure.append(min(max([rest[slot], *own.values()]), 1.0))
    return Tracking(
        evolve(state, requested=tuple(slot for slot, p in asks.items() if p > 0.5), domain=domain),
        frozenset((domain, slot) for slot in candidates.closed),
        {slot: _likeliest(own) for slot, own in beliefs.items() if own},
        math.prod(sure),
    )


def _earlier(turn: Turn, candidates: Candidates, slot: str) -> dict[str, float]:
    held = turn.previous.state.get(candidates.domain.name, slot)
    stays = turn.previous.state.domain == candidates.domain.name
    own = dict(turn.previous.beliefs.get(slot, {})) if stays else {}
    best = max(own, key=own.__getitem__, default=None)
    if held != (best if best and own[best] > 1 - sum(own.values()) else None):
        named = (DONTCARE,) if held == DONTCARE else options(held)
        own = dict.fromkeys(named, 1 / max(len(named), 1))
    return {value: belief for value, belief in own.items() if (slot, value) in candidates.index}


def _likeliest(beliefs: dict[str, float]) -> dict[str, float]:
    ranked = sorted(beliefs.items(), key=lambda pair: -pair[1])
    return {value: round(belief, 3) for value, belief in ranked[:_SHOWN] if belief > _FAINTEST}
