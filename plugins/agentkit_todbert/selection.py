"""Choose the acts, and then the reply, from those that training saw."""

from collections.abc import Iterator, Sequence
from itertools import islice

import torch
from attrs import evolve
from torch import Tensor

from agentkit import Act, Turn
from agentkit.grounding import objection
from agentkit.inference.arrays import in_batches
from agentkit.learning.generation import beyond
from agentkit.learning.tensors import marked, moved
from agentkit.replies.acts import PROPOSABLE
from agentkit_todbert.encoder import Encoder, stacked
from agentkit_todbert.inventory import Inventory, Reply, act_names, is_grounded

_TRIED_REPLIES = 8
_ANSWER = Act("answer")


@torch.no_grad()
def reply_vectors(encoder: Encoder, drafts: Sequence[str]) -> Tensor:
    written = [encoder.write(draft, "") for draft in drafts]
    rows = in_batches(
        lambda batch: encoder.vectors(*moved(stacked(batch), encoder)).cpu(),
        written,
        lambda w: len(w.pieces),
    )
    return torch.stack(rows) if rows else torch.zeros(0, encoder.size)


class Selector:
    def __init__(self, inventory: Inventory, vectors: Tensor) -> None:
        self._inventory, self._vectors = inventory, vectors
        numbered = [[inventory.acts[name] for name in act_names(plan)] for plan in inventory.plans]
        self._plans = marked(numbered, len(inventory.acts))

    def acts(self, turn: Turn, logits: Tensor) -> list[Act] | None:
        """Of the plans seen, the likeliest that can stand beside what is due."""
        due = {act.kind for act in turn.due}
        for n in (self._plans @ logits).argsort(descending=True).tolist():
            plan = self._inventory.plans[n]
            if not is_grounded(turn) or _fits({act.kind for act in plan}, due, turn):
                sure = float(((2 * self._plans[n] - 1) * logits).sigmoid().prod())
                # What is due has its own slots, whichever the plan was seen with.
                own = [a for a in turn.due if is_grounded(turn)]
                own += [a for a in plan if not is_grounded(turn) or a.kind not in due]
                return [evolve(act, confidence=sure) for act in own]
        return None

    def reply(self, turn: Turn, wanted: Tensor) -> str | None:
        """The likeliest that says what is to be said, and that the KB bears out."""
        rejected = {rejection.draft for rejection in turn.rejections}
        drafts = (draft for draft in self._drafts(turn, wanted) if draft not in rejected)
        return next((d for d in islice(drafts, _TRIED_REPLIES) if not objection(d, turn)), None)

    def _drafts(self, turn: Turn, wanted: Tensor) -> Iterator[str]:
        lead = "[@answer] " * (_ANSWER in turn.due)
        due, acts = ([a for a in own or () if a != _ANSWER] for own in (turn.due, turn.acts))
        if lead and not (acts or due):
            yield lead.strip()
        # Between wordings that all but tie, the commoner wins, and not a batch's rounding.
        closeness = (self._vectors @ wanted).round(decimals=3)
        for n in closeness.argsort(descending=True, stable=True).tolist():
            reply = self._inventory.replies[n]
            if reply.domain == turn.domain.name and _says(reply, acts, due):
                yield lead + reply.draft


def _fits(kinds: set[str], due: set[str], turn: Turn) -> bool:
    may_leave = turn.understanding.intent in ("bye", "deny", "thanks", None)
    return due <= kinds and kinds - due <= PROPOSABLE and (may_leave or "bye" not in kinds)


def _says(reply: Reply, acts: Sequence[Act], due: Sequence[Act]) -> bool:
    if acts:
        return set(act_names(reply.acts)) == set(act_names(acts))
    covers = set(act_names(due)) <= set(act_names(reply.acts))
    return covers and all(act.kind in PROPOSABLE - {"inform"} for act in beyond(reply.acts, due))
