"""Turn a speech recogniser's scores into probabilities."""

import math
from collections.abc import Iterable

from agentkit.errors import MessageError
from agentkit.records import Hypothesis

MAX_HYPOTHESES = 100


def ranked(scored: Iterable[tuple[str, float]]) -> tuple[Hypothesis, ...]:
    """Best first, summing to 1. If any score is negative, all are taken as log probabilities."""
    pairs = sorted(scored, key=lambda pair: -pair[1])
    if not 0 < len(pairs) <= MAX_HYPOTHESES or not all(math.isfinite(s) for _, s in pairs):
        raise MessageError(
            f"An N-best list needs 1 to {MAX_HYPOTHESES} entries, each with a finite score."
        )
    best, worst = pairs[0][1], pairs[-1][1]
    weights = [math.exp(s - best) if worst < 0 else s / best if best else 1.0 for _, s in pairs]
    total = sum(weights)
    return tuple(Hypothesis(text, w / total) for (text, _), w in zip(pairs, weights, strict=True))
