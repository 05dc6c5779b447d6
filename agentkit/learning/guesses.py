"""Choose which of a teacher's guesses its student learns from."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence

import torch
from attrs import evolve
from torch import Tensor

from agentkit.pipeline.merging import with_topic
from agentkit.records import OUT_OF_SCOPE, Turn

_NEIGHBOURS, _SPREADS, _REACH, _OWN_GUESS = 20, 20, 0.9, 0.1
_ROWS_AT_ONCE = 2_000
_BALANCINGS = 5


def surest(turns: Sequence[Turn], share: float) -> list[Turn]:
    """The same share of each kind of turn, or the surest would be only greetings and goodbyes."""
    kinds: dict[Hashable, list[Turn]] = defaultdict(list)
    for turn in turns:
        acts = tuple(act.kind for act in turn.proposed or ())
        kinds[turn.understanding.label, turn.changed, bool(turn.state.requested), acts].append(turn)
    return [
        turn for own in kinds.values() for turn in _best(own, math.ceil(share * len(own) - 0.5))
    ]


def surest_intents(
    turns: Sequence[Turn], share: float, vectors: Tensor | None, known: Sequence[Turn]
) -> list[Turn]:
    """The same number for each intent, at most.

    `vectors`, where the teacher has them, are those of `turns` and then of the labelled `known`.
    """
    labels = sorted({label for label, _ in turns[0].understanding.ranking or ()} - OUT_OF_SCOPE)
    rankings = (dict(turn.understanding.ranking or ()) for turn in turns)
    shares = torch.tensor([[ranking.get(label, 0.0) for label in labels] for ranking in rankings])
    if vectors is not None:
        truths = [[float(t.understanding.label == label) for label in labels] for t in known]
        seeds = torch.cat([shares * _OWN_GUESS, torch.tensor(truths)])
        shares = _spread(seeds, vectors)[: len(turns)] ** 3
    shares = torch.nn.functional.normalize(shares, p=1, dim=1)
    for _ in range(_BALANCINGS):
        # A teacher that has seen few examples favours some intents, and this undoes that.
        shares = torch.nn.functional.normalize(shares / shares.sum(0).clamp(min=1), p=1, dim=1)
    by_intent = defaultdict(list)
    for turn, sure, n in zip(turns, *(part.tolist() for part in shares.max(1)), strict=True):
        if turn.understanding.label not in OUT_OF_SCOPE or vectors is not None:
            guess = evolve(
                turn.understanding, intent=labels[n], topic=None, confidence=sure, ranking=None
            )
            by_intent[n].append(evolve(turn, understanding=with_topic(guess)))
    quota = math.ceil(share * len(turns) / len(labels))
    return [turn for own in by_intent.values() for turn in _best(own, quota)]


def _best(turns: list[Turn], count: int) -> list[Turn]:
    return sorted(turns, key=lambda turn: -(turn.confidence or 0))[:count]


def _spread(seeds: Tensor, vectors: Tensor) -> Tensor:
    """Label propagation (Zhou et al. 2004): each message hears the labels of those most like it."""
    points = torch.nn.functional.normalize(vectors - vectors.mean(0), dim=1)
    count = min(_NEIGHBOURS + 1, len(points))
    nearest = [(part @ points.T).topk(count) for part in torch.split(points, _ROWS_AT_ONCE)]
    weights, others = (torch.cat(parts)[:, 1:].flatten() for parts in zip(*nearest, strict=True))
    own = torch.arange(len(points)).repeat_interleave(count - 1)
    ends, weights = (
        torch.stack([torch.cat([own, others]), torch.cat([others, own])]),
        weights.clamp(min=1e-3).repeat(2) ** 3,
    )
    scale = torch.zeros(len(points)).index_add(0, ends[0], weights).rsqrt()
    size = (len(points), len(points))
    graph = torch.sparse_coo_tensor(
        ends, weights * scale[ends].prod(0), size, check_invariants=False
    ).coalesce()
    spread = seeds
    for _ in range(_SPREADS):
        spread = _REACH * (graph @ spread) + seeds
    return spread
