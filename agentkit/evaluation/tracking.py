"""Measures of state tracking, each a share of turns."""

from collections.abc import Sequence

from agentkit.corpora.replay import Replayed
from agentkit.records import State


def tracking_scores(items: Sequence[Replayed]) -> dict[str, float]:
    pairs = [(item.turn.state, item.exchange.state) for item in items]
    return {
        "joint_goal": sum(goal(ours) == goal(gold) for ours, gold in pairs) / len(pairs),
        "requests": sum({*ours.requested} == {*gold.requested} for ours, gold in pairs)
        / len(pairs),
    }


def goal(state: State) -> dict[tuple[str, str], object]:
    """The wanted values, with alternatives in no order."""
    return {
        (domain, slot): frozenset(value) if isinstance(value, tuple) else value
        for domain, values in state.values.items()
        for slot, value in values.items()
    }
