"""Guess how a reply goes on, so that the decoder can check many tokens in one pass.

A guess changes how long decoding takes, and never what it writes.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

_CONTEXTS = (32, 12, 6, 3, 2, 1)
_SAMPLES, _MOST_ENTRIES = 600, 200_000


def samples(replies: Iterable[Sequence[int]]) -> str:
    """The commonest replies with their prefixes, to seed a drafter. The best come last."""
    common = Counter(" ".join(map(str, tokens)) for tokens in replies).most_common(_SAMPLES)
    return ",".join(text for text, _ in reversed(common))


class Drafter:
    """Whatever last followed the longest run of tokens that it has seen."""

    def __init__(self, seed: str, end: int) -> None:
        self._next: dict[int, int] = {}
        self._end = end
        for text in filter(None, seed.split(",")):
            self.learn([int(token) for token in text.split()])

    def learn(self, tokens: Sequence[int]) -> None:
        if len(self._next) > _MOST_ENTRIES:
            # What was learned first is the seed, and the commonest of what came after.
            self._next = dict(list(self._next.items())[: _MOST_ENTRIES // 2])
        run = tuple(tokens)
        self._next.update(
            (hash(run[max(n - size, 0) : n]), run[n])
            for n in range(1, len(run))
            for size in _CONTEXTS
        )

    def guess(self, tokens: Sequence[int]) -> list[int]:
        """It goes the further, the longer the runs that bear it out."""
        run, doubt = tuple(tokens), 0.0
        while doubt < 1:
            found = ((size, self._next.get(hash(run[-size:]))) for size in _CONTEXTS)
            size, token = next((pair for pair in found if pair[1] is not None), (1, None))
            if token is None or token == self._end:
                break
            run, doubt = (*run, token), doubt + max(0.5 / size, 0.03)
        return list(run[len(tokens) :])
