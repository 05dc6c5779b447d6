"""The belief update for speech, where no one turn can be trusted.

The network has scored each hypothesis. This weighs those scores by the recogniser's, and carries
a belief for every candidate from turn to turn, so that weak evidence adds up.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from agentkit import Turn
from agentkit.inference.arrays import Array
from agentkit.learning.tensors import as_tensors
from agentkit_nbt.beliefs import Belief
from agentkit_nbt.features import Batch, Ontology
from agentkit_nbt.network import by_slot
from agentkit_nbt.tracker import Heard

_REPLY_KINDS = ("confirm", "no_match", "offer", "inform")

_VALUE_SIGNS, _SLOT_SIGNS, _SIZE = 14, 7 + len(_REPLY_KINDS), 32
_FLOOR = 1e-4


class Evidence(NamedTuple):
    """What one N-best list says, in its context. Leading dimensions may batch it."""

    values: Tensor  # candidate × sign
    slots: Tensor  # slot × sign
    words: Tensor  # dimension


def evidence_of(turn: Turn, heard: Heard) -> Evidence:
    batch: Batch[Tensor]
    batch, weights, likely, keep, requests = as_tensors(heard)
    replied = [turn.previous.said(kind) for kind in _REPLY_KINDS]
    owners, kinds = batch.ontology.owners, batch.ontology.kinds
    spelt = batch.value_hits.amax(2)
    likeness = (batch.words @ batch.ontology.values.T).amax(1) * (kinds == 0)
    by_rank = 1 / torch.arange(1, len(weights) + 1)
    by_rank /= by_rank.sum()
    values = (
        *(weights @ likely, by_rank @ likely, likely[0], likely.amax(0), _log(weights @ likely)),
        *(weights @ spelt, by_rank @ spelt, spelt[0], spelt.amax(0)),
        *(weights @ likeness, likeness.amax(0), batch.offered[0], kinds == 1, kinds > 1),
    )
    changing, none = 1 - keep, torch.zeros_like(keep[0])
    slots = (
        *(weights @ changing, changing.amax(0), none.index_add(0, owners, batch.offered[0]) > 0),
        *(weights @ batch.slot_hits.amax(2), batch.asked[0], weights @ requests),
        *(none + sign for sign in (float(weights[0]), *replied)),
    )
    words = weights @ (batch.words.sum(1) / batch.mask.sum(1, keepdim=True).sqrt())
    return Evidence(torch.stack(values, dim=1).float(), torch.stack(slots, dim=1).float(), words)


class Listener(nn.Module):
    def __init__(self, dimensions: int) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.Dropout(0.3), nn.Linear(dimensions, _SIZE))
        self.slots = nn.Linear(_SLOT_SIGNS + 4, _SIZE)
        self.values = nn.Linear(_VALUE_SIGNS + 2, _SIZE)
        self.change = nn.Sequential(
            nn.ReLU(), nn.Linear(_SIZE, _SIZE), nn.ReLU(), nn.Linear(_SIZE, 1)
        )
        self.hold = nn.Sequential(
            nn.ReLU(), nn.Linear(_SIZE, _SIZE), nn.ReLU(), nn.Linear(_SIZE, 2)
        )

    def forward(self, lesson: tuple[Ontology[Tensor], Evidence, Tensor, Tensor]) -> Tensor:
        """The loss over whole dialogues, each begun with nothing believed."""
        ontology, evidence, wanted, mask = lesson
        beliefs = self.follow(ontology, evidence)
        right = torch.cat(beliefs, dim=2).gather(2, wanted)
        return -((right + 1e-6).log().sum(2) * mask).sum() / mask.sum()

    @torch.no_grad()
    def listen(self, turn: Turn, heard: Heard, before: Belief[Array]) -> Belief[Array]:
        one = Evidence(*(part[None] for part in evidence_of(turn, heard)))
        held = Belief(*(part[None] for part in as_tensors(before)))
        after = self.update(as_tensors(heard.batch.ontology), one, held)
        return Belief(*(part[0].numpy() for part in after))

    def follow(self, ontology: Ontology[Tensor], evidence: Evidence) -> Belief[Tensor]:
        """For evidence by dialogue and turn, the belief after each turn."""
        first = Evidence(*(part[:, 0, :, 0] if part.dim() > 3 else part for part in evidence))
        beliefs = [Belief(torch.zeros_like(first.values), torch.ones_like(first.slots))]
        for turn in zip(*(part.unbind(1) for part in evidence), strict=True):
            beliefs.append(self.update(ontology, Evidence(*turn), beliefs[-1]))
        return Belief(*(torch.stack(parts, dim=1) for parts in zip(*beliefs[1:], strict=True)))

    def update(
        self, ontology: Ontology[Tensor], evidence: Evidence, before: Belief[Tensor]
    ) -> Belief[Tensor]:
        """Each slot keeps a share of its old belief, and gives the rest to what was heard."""
        with torch.autocast(before.values.device.type, enabled=False):
            owners, none = ontology.owners, torch.zeros_like(before.unset)
            heard, offered = evidence.values[..., 0], evidence.values[..., 11]
            shares = (before.values * part for part in (before.values, heard, offered))
            held = torch.stack([before.unset, *(none.index_add(1, owners, s) for s in shares)], 2)
            slots = (
                self.slots(torch.cat([evidence.slots, held], 2))
                + self.words(evidence.words * 3)[:, None]
            )
            own = torch.stack([before.values, _log(before.values)], dim=2)
            hidden = self.values(torch.cat([evidence.values, own], 2) * 2) + slots[:, owners]
            changes = self.change(hidden)[..., 0] * 3 + (heard + _FLOOR).log() / 2
            keep, clear = self.hold(slots).unbind(2)
            total = by_slot(changes, ontology).logaddexp(keep).logaddexp(clear - 5)
            kept = (keep - total).exp()
            values = (changes - total[:, owners]).exp() + kept[:, owners] * before.values
            return Belief(values, kept * before.unset + (clear - 5 - total).exp())


def _log(probability: Tensor) -> Tensor:
    return 1 + (probability + _FLOOR).log10() / 4
