"""Find the likeliest tags from each word's scores and those of moving between tags."""

import numpy as np

from agentkit.inference.arrays import Array
from agentkit_slu.labels import OUTSIDE


def best_path(scores: Array, moves: Array) -> tuple[list[int], float]:
    """The tags, by Viterbi's search, and their share of all paths' weight."""
    weights, factors = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -40)), np.exp(moves)
    best = reached = factors[OUTSIDE] * weights[0]
    pointers = []
    for weight in weights[1:]:
        total = reached.sum()
        ways = best * factors.T
        pointers.append(ways.argmax(1))
        best, reached = ways.max(1) * (weight / total), reached @ factors * (weight / total)
    path = [int(best.argmax())]
    for origins in reversed(pointers):
        path.append(int(origins[path[-1]]))
    return path[::-1], min(float(best.max() / reached.sum()), 1.0)
