"""Ways to find replies: beam search, greedy search, and sampling."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor

from agentkit_tscp.network import Context, Network
from agentkit_tscp.vocabulary import END, PAD

MAX_TOKENS = 100
_GIVE_UP = 10.0
"""A search ends when what is left is less likely than its best reply by this many nats."""


class Found(NamedTuple):
    tokens: tuple[int, ...]
    likelihood: float = 0.0


def ranked(replies: Iterable[Found], length_power: float) -> list[tuple[int, ...]]:
    """By log probability over a power of the length, since the likeliest replies are too short."""
    merits = {r.tokens: r.likelihood / (len(r.tokens) + 1) ** length_power for r in replies}
    return sorted(merits, key=merits.__getitem__, reverse=True)


def beam_search(
    network: Network, context: Context, allowed: Tensor, width: int
) -> list[list[Found]]:
    """For each turn, every reply that some beam could have ended as."""
    tokens, state, said = network.reply_start(context, width)
    rows = torch.arange(len(tokens), device=tokens.device)[:, None]
    scores = torch.full(tokens.shape, -math.inf, device=tokens.device)
    best, written = scores[:, :1].clone(), tokens.new_zeros(*tokens.shape, 0)
    scores[:, 0] = 0
    replies: list[list[Found]] = [[] for _ in tokens]
    while written.shape[2] < MAX_TOKENS and scores.isfinite().any():
        found, state, said = network.reply_steps(context, tokens[..., None], state, said)
        totals = scores[..., None] + _within(found, allowed, bool(written.shape[2])).log()
        endings = totals[..., END]
        best = best.maximum(endings.amax(1, keepdim=True))
        for row, beam in (endings > best - _GIVE_UP).nonzero().tolist():
            replies[row].append(Found((*written[row, beam].tolist(),), float(endings[row, beam])))
        totals[..., END] = -math.inf
        scores, chosen = totals.flatten(1).topk(width)
        scores = scores.masked_fill(scores < best - _GIVE_UP, -math.inf)
        beams, tokens = chosen // totals.shape[2], chosen % totals.shape[2]
        state, said = state[rows, beams], said[rows, beams]
        written = torch.cat([written[rows, beams], tokens[..., None]], 2)
    return replies


def greedy_search(network: Network, context: Context, allowed: Tensor) -> list[list[Found]]:
    """A reply that never ends is no reply."""
    written = unrolled(network, context, allowed)[:, 0].tolist()
    return [[Found((*own[: own.index(END)],))] if END in own else [] for own in written]


def unrolled(
    network: Network, context: Context, allowed: Tensor, samples: int = 0, limit: int = MAX_TOKENS
) -> Tensor:
    """So many sampled replies to each turn, or else the greedy one, as (turn, reply, step)."""
    tokens, state, said = network.reply_start(context, samples or 1)
    written, is_over = list[Tensor](), torch.zeros_like(tokens, dtype=torch.bool)
    while len(written) < limit and not is_over.all():
        found, state, said = network.reply_steps(context, tokens[..., None], state, said)
        weights = _within(found, allowed, bool(written))
        if samples:
            totals = weights.cumsum(2)
            weights = (totals > torch.rand_like(totals[..., :1]) * totals[..., -1:]).float()
        tokens = weights.argmax(2).masked_fill(is_over, PAD)
        is_over |= tokens == END
        written.append(tokens)
    return torch.stack(written, 2)


def _within(found: Tensor, allowed: Tensor, may_end: bool) -> Tensor:
    weights = found[:, :, 0] * allowed[:, None]
    weights[..., END] *= may_end
    return weights
