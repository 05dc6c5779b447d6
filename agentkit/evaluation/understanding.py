"""Measures of the NLU stage, over the messages that have the labels for each."""

from collections.abc import Sequence
from statistics import fmean

from agentkit.records import OUT_OF_SCOPE, Turn, Understanding


def understanding_scores(pairs: Sequence[tuple[Turn, Understanding]]) -> dict[str, float]:
    """Each turn is compared with what was meant. A span counts if its slot and ends are exact."""
    found = [(turn.understanding, meant) for turn, meant in pairs]
    outside = [(ours, meant) for ours, meant in found if meant.label in OUT_OF_SCOPE]
    inside = [(ours, meant) for ours, meant in found if meant.label not in {None, *OUT_OF_SCOPE}]
    spans = [(_spans(ours), _spans(meant)) for ours, meant in found if meant.entities is not None]
    verdicts = {
        "intent_accuracy": [_names(ours, meant) for ours, meant in inside],
        "oos_recall": [ours.label in OUT_OF_SCOPE for ours, _ in outside],
        "sentence_accuracy": [
            _names(ours, meant) and _spans(ours) == _spans(meant)
            for ours, meant in inside
            if meant.entities is not None
        ],
    }
    scores = {name: fmean(own) for name, own in verdicts.items() if own}
    if any(meant for _, meant in spans):
        shared = sum(len(ours & meant) for ours, meant in spans)
        scores["slot_f1"] = 2 * shared / sum(len(ours) + len(meant) for ours, meant in spans)
    return scores


def _names(ours: Understanding, meant: Understanding) -> bool:
    return ours.label == meant.label


def _spans(found: Understanding) -> set[tuple[str, int, int]]:
    return {(e.slot, e.start, e.end) for e in found.entities or () if e.start < e.end}
