"""Additive attention over a message's encoder states."""

from torch import Tensor, nn

from agentkit.learning.tensors import IMPOSSIBLE

_SIZE = 32


class Attention(nn.Module):
    def __init__(self, query_size: int, state_size: int) -> None:
        super().__init__()
        self.query, self.key = nn.Linear(query_size, _SIZE), nn.Linear(state_size, _SIZE, False)
        self.score = nn.Linear(_SIZE, 1, bias=False)

    def forward(self, queries: Tensor, states: Tensor, mask: Tensor) -> Tensor:
        """One context vector for each of a message's queries."""
        pairs = self.query(queries)[:, :, None] + self.key(states)[:, None]
        scores = self.score(pairs.tanh())[..., 0].masked_fill(~mask[:, None], IMPOSSIBLE)
        context: Tensor = scores.softmax(2) @ states
        return context
