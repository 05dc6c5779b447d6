"""Build a network's input as plain arrays, which both torch and a graph can take."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Run: TypeAlias = Callable[..., Sequence[Array]]
"""A graph, or a network behind the same face."""

T = TypeVar("T")
R = TypeVar("R")

_AT_ONCE = 64


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Array:
    table = np.full((len(rows), max(map(len, rows))), filler, dtype=np.int64)
    for n, row in enumerate(rows):
        table[n, : len(row)] = row
    return table


def marked(places: Sequence[Sequence[int | tuple[int, int]]], *shape: int) -> Array:
    """Ones at each turn's places, and zeros elsewhere."""
    ones = np.zeros((len(places), *shape), np.float32)
    for row, own in zip(ones, places, strict=True):
        for place in own:
            row[place] = 1
    return ones


def normalised(vectors: Array) -> Array:
    unit: Array = vectors / (np.sqrt((vectors * vectors).sum(-1, keepdims=True)) + 1e-12)
    return unit


def in_batches(
    run: Callable[[Sequence[T]], Iterable[R]], items: Sequence[T], size: Callable[[T], int]
) -> list[R]:
    """Run items of a like size together, so that one long message pads no others."""
    order = sorted(range(len(items)), key=lambda n: size(items[n]))
    results: dict[int, R] = {}
    for first in range(0, len(order), _AT_ONCE):
        group = order[first : first + _AT_ONCE]
        results.update(zip(group, run([items[n] for n in group]), strict=True))
    return [results[n] for n in range(len(items))]
