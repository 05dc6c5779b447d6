"""Measures of what to say next: dialogue acts, and the choice of one reply among a hundred."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from agentkit.corpora.replay import Replayed

CANDIDATES = 100

_LABELLED_SHARE = 0.8


def act_scores(items: Sequence[Replayed]) -> dict[str, float]:
    """Micro and macro F1 of the kinds of act that the policy proposed."""
    labelled = [item for item in items if item.exchange.acts and item.turn.proposed is not None]
    hits, total = Counter[str](), Counter[str]()
    for item in labelled:
        ours, gold = (
            {act.kind for act in acts or ()}
            for acts in (item.turn.proposed or item.turn.acts, item.exchange.acts)
        )
        hits.update(ours & gold)
        total.update([*ours, *gold])
    # Some corpora label only the slots that a reply asks about.
    if len(labelled) <= _LABELLED_SHARE * sum(bool(item.exchange.reply) for item in items):
        return {}
    return {
        "act_f1": 2 * hits.total() / total.total(),
        "act_f1_macro": fmean(2 * hits[kind] / count for kind, count in total.items()),
    }


def selection_scores(
    items: Sequence[Replayed], rank: Callable[..., Sequence[Sequence[float]] | None]
) -> dict[str, float]:
    """Each reply stands among those of 99 other turns. One in the same words is as right."""
    turns = [item.turn for item in items if item.turn.original]
    random.Random(0).shuffle(turns)
    size, verdicts = min(CANDIDATES, len(turns)), []
    for first in range(0, len(turns) - size + 1, size or 1):
        group = turns[first : first + size]
        drafts = [turn.original for turn in group]
        for own, row in zip(drafts, rank(turns=group, drafts=drafts) or (), strict=False):
            verdicts.append(drafts[max(range(size), key=row.__getitem__)] == own)
    return {"response_top1": fmean(verdicts)} if verdicts else {}
