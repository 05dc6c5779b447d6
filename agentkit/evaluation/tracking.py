"""Measures of state tracking, each a share of turns."""

from collections.abc import Sequence
from statistics import fmean

from rapidfuzz import fuzz, utils

from agentkit.corpora.replay import Replayed
from agentkit.records import State


def tracking_scores(items: Sequence[Replayed]) -> dict[str, float]:
    labelled = [(item, item.exchange.state) for item in items if item.exchange.state]
    if not labelled:
        return {}
    scores = {"joint_goal": fmean(_agreement(item, gold) for item, gold in labelled)}
    if asked := [(i.turn.state, gold) for i, gold in labelled if i.exchange.has_requests]:
        scores["requests"] = fmean({*ours.requested} == {*gold.requested} for ours, gold in asked)
    return scores


def _agreement(item: Replayed, gold: State) -> float:
    """All or nothing, but that an open value scores its likeness to the nearest spelling listed.

    That is SGD's rule: the token sort ratio, multiplied over the slots.
    """
    ours, wanted, score = goal(item.turn.state), goal(gold), 1.0
    if ours.keys() != wanted.keys():
        return 0.0
    for (domain, slot), value in wanted.items():
        found = ours[domain, slot]
        is_open = item.turn.bot.ontology.domain(domain).all_slots[slot].type == "open"
        if is_open and isinstance(value, str) and isinstance(found, str):
            score *= max(_likeness(found, str(own)) for own in spellings_of(value, item))
        else:
            score *= found == value
    return score


def spellings_of(value: object, item: Replayed) -> tuple[object, ...]:
    return value, *item.exchange.spellings.get(str(value), ())


def _likeness(one: str, other: str) -> float:
    return round(fuzz.token_sort_ratio(one, other, processor=utils.default_process)) / 100


def goal(state: State) -> dict[tuple[str, str], object]:
    """The wanted values, with alternatives in no order."""
    return {
        (domain, slot): frozenset(value) if isinstance(value, tuple) else value
        for domain, values in state.values.items()
        for slot, value in values.items()
    }
