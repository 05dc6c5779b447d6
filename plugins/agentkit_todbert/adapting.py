"""ToD-BERT's own training, on dialogues that have no labels: masked words, and matching replies."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from agentkit import Turn
from agentkit.learning.job import TrainingJob
from agentkit.learning.loop import Course, fit
from agentkit.learning.tensors import IGNORED, moved
from agentkit_todbert.encoder import Encoder, Written, mean, stacked
from agentkit_todbert.network import SHARPNESS

_MASKED_SHARE = 0.15
_EPOCHS, _DEV_PAIRS = 3, 64

_Pair = tuple[Written, Written | None]
_Lesson = tuple[Tensor, Tensor, Tensor, Tensor, tuple[Tensor, ...]]


class Adaptation(nn.Module):
    """Masked pieces are chosen among those that the dialogues use, by the encoder's own table."""

    used: Tensor

    def __init__(self, encoder: Encoder, used: Sequence[int]) -> None:
        super().__init__()
        self.encoder = encoder
        self.words = nn.Sequential(
            nn.Linear(encoder.size, encoder.size), nn.GELU(), nn.LayerNorm(encoder.size)
        )
        self.register_buffer("used", torch.tensor(used))

    def forward(self, lesson: _Lesson) -> Tensor:
        pieces, mask, hidden, replies, reply_inputs = lesson
        states, is_hidden = self.encoder(pieces, mask), hidden != IGNORED
        table = self.encoder.bert.get_input_embeddings().weight[self.used]
        guesses = (self.words(states[is_hidden]) @ table.T).float()
        wanted = torch.searchsorted(self.used, hidden[is_hidden])
        loss = nn.functional.cross_entropy(guesses, wanted, reduction="sum") / max(len(wanted), 1)
        if reply_inputs:
            contexts = nn.functional.normalize(mean(states, mask), dim=1)
            logits = SHARPNESS * contexts @ self.encoder.vectors(*reply_inputs).T
            loss = loss + nn.functional.cross_entropy(logits.float(), replies)
        return loss


def adapt(encoder: Encoder, turns: Sequence[Turn], job: TrainingJob) -> dict[str, Tensor]:
    """Returns the adapters' weights."""
    pairs: list[_Pair] = [
        (
            encoder.write(t.previous.reply, t.text),
            encoder.write(t.original, "") if t.original else None,
        )
        for t in turns
    ]
    network = Adaptation(
        encoder, sorted({piece for context, _ in pairs for piece in context.pieces})
    )
    settings, hider = (
        job.settings,
        encoder.tokenizer.mask_token_id or encoder.tokenizer.unk_token_id,
    )
    dev = _collate(pairs[:_DEV_PAIRS], random.Random(0), hider)
    course = Course(
        pairs,
        lambda batch, chance: _collate(batch, chance, hider),
        lambda pair: len(pair[0].pieces) // 12,  # Coarsely, so that a batch's replies differ.
        lambda: -float(network(moved(dev, network))),
        min(settings.adapt_steps, _EPOCHS * len(pairs) // settings.batch_size + 1),
        settings.batch_size,
        settings.learning_rate / 2,
        rounds=1,
    )
    fit(network, course, job.part("adaptation"))
    return {name: p.detach().clone() for name, p in encoder.named_parameters() if p.requires_grad}


def distinct_replies(replies: Sequence[Written | None]) -> tuple[Tensor, tuple[Tensor, ...]]:
    """Each reply's place among the distinct ones, and those as the encoder's input."""
    distinct = {tuple(reply.pieces): reply for reply in replies if reply}
    numbers = {pieces: n for n, pieces in enumerate(distinct)}
    places = [numbers[tuple(reply.pieces)] if reply else IGNORED for reply in replies]
    return torch.tensor(places), stacked([*distinct.values()]) if distinct else ()


def _collate(pairs: Sequence[_Pair], chance: random.Random, hider: int) -> _Lesson:
    pieces, mask = stacked([context for context, _ in pairs])
    hidden = torch.full_like(pieces, IGNORED)
    for row, (context, _) in enumerate(pairs):
        places = [n for n in (*context.reply, *context.message) if chance.random() < _MASKED_SHARE]
        hidden[row, places], pieces[row, places] = pieces[row, places], hider
    return pieces, mask, hidden, *distinct_replies([reply for _, reply in pairs])
