"""Our addition to NBT: compare each word with each candidate, in the light of its neighbours.

The paper's network pools the message before it meets a candidate, so it learns values one by one.
This learns when a likeness counts, which carries over to rare and unseen values.
"""

import torch
from torch import Tensor, nn

from agentkit.learning.tensors import BiRnn
from agentkit_nbt import Settings
from agentkit_nbt.features import Batch

_SLOT_SIGNS, _VALUE_SIGNS, _KINDS, _ASSOCIATIONS = 9, 7, 4, 24


class Matcher(nn.Module):
    def __init__(self, dimensions: int, settings: Settings) -> None:
        super().__init__()
        size = settings.hidden
        self.words = nn.Linear(dimensions, size)
        self.slots = nn.Linear(dimensions, size)
        self.associate = nn.ModuleList(nn.Linear(dimensions, _ASSOCIATIONS) for _ in range(2))
        self.slot_signs = nn.Linear(_SLOT_SIGNS, size)
        self.context = BiRnn(nn.GRU, size, size)
        self.dropout = nn.Dropout(settings.dropout / 2)
        self.gate = nn.Linear(2 * size, size)
        self.value_signs = nn.Linear(_VALUE_SIGNS, size)
        self.kinds = nn.Parameter(torch.randn(_KINDS, size))
        self.inform = nn.Linear(size, _KINDS)
        self.request = nn.Linear(2 * size, 1)

    def forward(self, words: Tensor, batch: Batch[Tensor]) -> tuple[Tensor, Tensor]:
        """Logits to add to each candidate's, and to each slot's request."""
        owners, kinds = batch.ontology.owners, batch.ontology.kinds
        likeness = (batch.words @ batch.ontology.values.T).transpose(1, 2) * (kinds == 0)[:, None]
        spread = owners[None, :, None].expand_as(likeness)
        best, spelt = (
            torch.zeros_like(batch.slot_hits).scatter_reduce(1, spread, signs, "amax")
            for signs in (likeness, batch.value_hits)
        )
        context = self._read_for_each_slot(words, batch, best, spelt)
        padding = ~batch.mask[:, None]
        requests = self.request(context)[..., 0].masked_fill(padding, -1e4).amax(2)
        signs = (
            batch.value_hits,
            likeness,
            (self.associate[0](words) @ self.associate[1](batch.ontology.values).T).transpose(1, 2)
            / 4,
            likeness - best[:, owners],
            likeness - best.amax(1, keepdim=True),
            batch.offered[..., None].expand_as(likeness),
            batch.held[..., None].expand_as(likeness),
        )
        gates = self.gate(context).index_select(1, owners) + self.kinds[kinds][:, None]
        hidden = (gates + self.value_signs(torch.stack(signs, dim=3) * 4)).relu()
        logits = (hidden @ self.inform.weight[kinds][..., None])[..., 0] + self.inform.bias[
            kinds, None
        ]
        return logits.masked_fill(padding, -1e4).amax(2) * 2, requests * 2

    def _read_for_each_slot(
        self, words: Tensor, batch: Batch[Tensor], best: Tensor, spelt: Tensor
    ) -> Tensor:
        """Read the message once for each slot, seeing which words are that slot's own."""
        named, asked = batch.slot_hits, batch.asked[..., None]
        signs = (
            named,
            named.amax(1, keepdim=True) - named,
            (batch.words @ batch.ontology.slots.T).transpose(1, 2),
            spelt,
            spelt.amax(1, keepdim=True) - spelt,
            best,
            asked,
            asked.amax(1, keepdim=True),
            batch.ontology.searched[:, None],
        )
        marks = self.slot_signs(torch.stack([sign.expand_as(named) for sign in signs], dim=3) * 3)
        inputs = self.words(words)[:, None] + self.slots(batch.ontology.slots * 4)[:, None] + marks
        mask = batch.mask[:, None].expand_as(named)
        outputs = self.context(inputs.flatten(0, 1), mask.flatten(0, 1))
        context: Tensor = self.dropout(outputs).reshape(*named.shape, -1)
        return context
