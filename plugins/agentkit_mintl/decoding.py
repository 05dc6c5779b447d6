"""Decode a batch, token by token, within what each turn's guide allows."""

from collections.abc import Sequence
from typing import Protocol

import torch
from torch import Tensor

from agentkit_mintl.network import Network, pad

MAX_TOKENS = 120
_RETRY_CHOICES = 4


class Guide(Protocol):
    prefix: list[int]
    bonuses: dict[int, float]
    """Added to the logits of these tokens."""

    def allowed(self) -> Sequence[int]: ...

    def push(self, token: int, probability: float) -> None: ...


@torch.inference_mode()
def decode(
    network: Network,
    decoder: str,
    contexts: Sequence[Sequence[int]],
    guides: Sequence[Guide],
    attempts: Sequence[int],
) -> list[bool]:
    """Returns whether each reached its end. First attempts are greedy; later ones sample."""
    device, end = network.inputs.learned.device, network.vocabulary.end
    context = pad(contexts)
    context = context._replace(tokens=context.tokens.to(device), mask=context.mask.to(device))
    memory, memory_mask = network.encode(context), context.mask
    tokens, mask = (part.to(device) for part in pad([guide.prefix for guide in guides], left=True))
    chances = [torch.Generator().manual_seed(attempt) if attempt else None for attempt in attempts]
    heads: dict[tuple[int, ...], Tensor] = {}
    running, cache = list(range(len(guides))), None
    for _ in range(MAX_TOKENS):
        options = {"attention_mask": mask, "cache": cache, "use_cache": True}
        output = network.decode(decoder, tokens, memory, memory_mask, **options)
        cache, chosen = output.cache, []
        for n, hidden in zip(running, output.last_hidden_state[:, -1], strict=True):
            allowed = tuple(guides[n].allowed())
            if allowed not in heads:
                heads[allowed] = network.head(torch.tensor(allowed, device=device))
            logits = heads[allowed] @ hidden
            for token, bonus in guides[n].bonuses.items():
                if token in allowed:
                    logits[allowed.index(token)] += bonus
            choice = _choose(logits, chances[n])
            chosen.append(allowed[choice])
            guides[n].push(allowed[choice], float(logits.softmax(0)[choice]))
        going = [row for row, token in enumerate(chosen) if token != end]
        if len(going) < len(running):
            running = [running[row] for row in going]
            if not running:
                break
            rows = torch.tensor(going, device=device)
            cache.batch_select_indices(rows)
            memory, memory_mask, mask = memory[rows], memory_mask[rows], mask[rows]
        tokens = torch.tensor([[chosen[row]] for row in going], device=device)
        mask = torch.nn.functional.pad(mask, (0, 1), value=True)
    return [n not in running for n in range(len(guides))]


def _choose(logits: Tensor, chance: torch.Generator | None) -> int:
    if chance is None:
        return int(logits.argmax())
    best = logits.float().cpu().topk(min(_RETRY_CHOICES, len(logits)))
    return int(best.indices[torch.multinomial(best.values.softmax(0), 1, generator=chance)])
