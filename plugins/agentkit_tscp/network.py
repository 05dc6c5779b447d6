"""A GRU encoder, a span decoder that copies from it, and a reply decoder that copies the span."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from agentkit_tscp import Settings
from agentkit_tscp.batches import Batch, Source
from agentkit_tscp.vocabulary import END, FIRST_SLOT, PAD, UNKNOWN, Vocabulary

_WORD_DROPOUT = 0.1
_SPAN_WEIGHT = 2.0
_NEVER = -1e9


class Memory(NamedTuple):
    """States to attend to or copy from, with their keys worked out once."""

    states: Tensor
    keys: Tensor
    mask: Tensor


class View(NamedTuple):
    """All that a decoder looks at."""

    attended: list[Memory]
    copied: Memory
    ids: Tensor


class Context(NamedTuple):
    """What the first stage hands to the second."""

    view: View
    start: Tensor
    steady: Tensor
    """Given again at every step: the KB vector, and the first decoder's last state."""
    owed: Tensor


class Attention(nn.Module):
    def __init__(self, size: int, is_additive: bool) -> None:
        super().__init__()
        self.key = nn.Linear(size, size)
        self.query = nn.Linear(size, size, bias=False) if is_additive else None
        self.score = nn.Linear(size, 1, bias=False) if is_additive else None

    def forward(self, hidden: Tensor, memory: Memory) -> Tensor:
        if self.query and self.score:
            scores = self.score((memory.keys[:, None] + self.query(hidden)[:, :, None]).tanh())[
                ..., 0
            ]
        else:
            scores = hidden @ memory.keys.mT
        weights: Tensor = scores.masked_fill(~memory.mask[:, None], _NEVER).softmax(2)
        return weights @ memory.states


class CopyDecoder(nn.Module):
    """Generating a token and copying a position share one softmax, as in CopyNet."""

    def __init__(self, settings: Settings, memories: int, outputs: int) -> None:
        super().__init__()
        size, is_additive = settings.hidden, settings.attention == "additive"
        self.gru = nn.GRU(size, size, batch_first=True)
        self.attentions = nn.ModuleList(Attention(size, is_additive) for _ in range(memories))
        self.mix = nn.Linear((memories + 1) * size, 2 * size)
        self.copy_key = nn.Linear(size, size)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.dropout = nn.Dropout(settings.dropout)

    def view(
        self, memories: Sequence[tuple[Tensor, Tensor]], ids: Tensor, copyable: Tensor
    ) -> View:
        """It attends to each (states, mask), and copies from the last."""
        attended = [
            Memory(states, attention.get_submodule("key")(states), mask)
            for attention, (states, mask) in zip(self.attentions, memories, strict=True)
        ]
        states = memories[-1][0]
        return View(attended, Memory(states, self.copy_key(states).tanh(), copyable), ids)

    def forward(self, hidden: Tensor, view: View, table: Tensor, extra: int = 0) -> Tensor:
        """The probability of each token, and of `extra` that only copying can write."""
        contexts = (a(hidden, m) for a, m in zip(self.attentions, view.attended, strict=True))
        mixed = self.mix(self.dropout(torch.cat([hidden, *contexts], 2)))
        meaning, query = mixed.chunk(2, 2)
        generated = nn.functional.linear(meaning.tanh(), table[: len(self.bias)], self.bias)
        copied = (query @ view.copied.keys.mT).masked_fill(~view.copied.mask[:, None], _NEVER)
        shares = torch.cat([generated, copied], 2).softmax(2)
        own, taken = torch.split(shares, [len(self.bias), copied.shape[2]], 2)
        targets = (view.ids * view.copied.mask)[:, None].expand_as(taken)
        return nn.functional.pad(own, (0, extra)).scatter_add(2, targets, taken)


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__()
        size, self._slots = settings.hidden, vocabulary.slots
        self._first_word = len(vocabulary) - vocabulary.words
        self.embedding = nn.Embedding(len(vocabulary), size)
        self.embedding.weight.data.mul_(size**-0.5)
        self._scale = size**0.5 / 2
        self.encoder = nn.GRU(size, size, batch_first=True, bidirectional=True)
        self.selective_read = nn.Linear(size, size, bias=False)
        self.span_decoder = CopyDecoder(settings, 1, len(vocabulary))
        self.steady = nn.Linear(2 * size, size)
        self.checklist = nn.Linear(2 * self._slots, size, bias=False)
        self.reply_decoder = CopyDecoder(settings, 2, vocabulary.reply_size)
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, batch: Batch) -> Tensor:
        # Matrices this small gain nothing from bfloat16.
        with torch.autocast(batch.kb.device.type, enabled=False):
            return self.loss(batch)[0]

    def loss(self, batch: Batch) -> tuple[Tensor, Context]:
        span, reply, context = self.predictions(batch)
        total = _SPAN_WEIGHT * likelihoods(span, batch.span).sum()
        return -(total + likelihoods(reply, batch.reply).sum()) / len(span), context

    def predictions(self, batch: Batch) -> tuple[Tensor, Tensor, Context]:
        """Both decoders' probabilities, each given the true tokens so far."""
        view, states, context = self.first_stage(batch)
        span = self.span_probabilities(states[:, : batch.span.shape[1]], view)
        return span, self.forced_replies(context, batch.reply[:, None])[:, 0], context

    def encode(self, source: Source) -> tuple[View, Tensor]:
        """What the span decoder looks at, and its first state."""
        looks, mask = source.looks, source.ids != PAD
        if self.training:
            is_dropped = torch.rand_like(looks.float()) < _WORD_DROPOUT
            looks = looks.masked_fill(is_dropped & (looks >= self._first_word), UNKNOWN)
        marks = (self._embed(source.marks) * (source.marks != PAD)[..., None]).sum(2)
        inputs = self.dropout(self._embed(looks) + marks)
        packed = pack_padded_sequence(inputs, mask.sum(1).cpu(), True, enforce_sorted=False)
        outputs, last = self.encoder(packed)
        onward, backward = pad_packed_sequence(outputs, True)[0].chunk(2, 2)
        # The marks go round the GRU too, so that strange words nearby cannot hide a value.
        states = onward + backward + marks
        return self.span_decoder.view([(states, mask)], source.ids, mask), last.mean(0)

    def span_states(self, looks: Tensor, ids: Tensor, view: View, state: Tensor) -> Tensor:
        """A token comes with the encoder's states wherever it stands in the source."""
        places = ((ids[:, :, None] == view.ids[:, None]) & view.copied.mask[:, None]).float()
        read = places @ view.copied.states / places.sum(2, keepdim=True).clamp(min=1)
        inputs = self.dropout(self._embed(looks)) + self.selective_read(read)
        states: Tensor = self.span_decoder.gru(inputs, state[None])[0]
        return states

    def span_probabilities(self, states: Tensor, view: View) -> Tensor:
        found: Tensor = self.span_decoder(states, view, self.embedding.weight, view.ids.shape[1])
        return found

    def first_stage(self, batch: Batch) -> tuple[View, Tensor, Context]:
        """Force the span and the prompt through the first decoder."""
        view, start = self.encode(batch.source)
        ids, mask = batch.forced_ids, batch.forced_ids != PAD
        states = self.span_states(batch.forced_looks, ids, view, start)
        last = states[torch.arange(len(states)), mask.sum(1) - 1]
        # With its own embedding added, a state tells which token copying it would write.
        span = states + self._embed(batch.forced_looks) / 2
        memories = [(view.copied.states, view.copied.mask), (span, mask)]
        is_slot = (ids >= FIRST_SLOT) & (ids < FIRST_SLOT + self._slots)
        steady = self.steady(self.dropout(torch.cat([self._embed(batch.kb), last], 1)))
        onward = self.reply_decoder.view(memories, ids, is_slot)
        return view, states, Context(onward, last, steady, batch.owed)

    def reply_steps(
        self, context: Context, tokens: Tensor, state: Tensor, said: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Read `tokens`, as (turn, reply, step). Returns probabilities, `state` and `said`.

        A checklist of the placeholders that are said, and still owed, goes in at every step.
        """
        slots = torch.arange(FIRST_SLOT, FIRST_SLOT + self._slots, device=tokens.device)
        said = (said[:, :, None] + (tokens[..., None] == slots).cumsum(2)).clamp(max=1)
        checklist = self.checklist(torch.cat([said, context.owed[:, None, None] * (1 - said)], 3))
        inputs = self.dropout(self._embed(tokens)) + checklist + context.steady[:, None, None]
        hidden, _ = self.reply_decoder.gru(inputs.flatten(0, 1), state.flatten(0, 1)[None])
        hidden = hidden.unflatten(0, tokens.shape[:2])
        found = self.reply_decoder(hidden.flatten(1, 2), context.view, self.embedding.weight)
        return found.unflatten(1, tokens.shape[1:]), hidden[:, :, -1], said[:, :, -1]

    def reply_start(self, context: Context, width: int) -> tuple[Tensor, Tensor, Tensor]:
        """The first token, `state` and `said` of so many replies to each turn."""
        state = context.start[:, None].repeat(1, width, 1)
        tokens = torch.full(state.shape[:2], END, device=state.device)
        return tokens, state, state.new_zeros(len(state), width, self._slots)

    def forced_replies(self, context: Context, replies: Tensor) -> Tensor:
        first, state, said = self.reply_start(context, replies.shape[1])
        tokens = torch.cat([first[..., None], replies[..., :-1]], 2)
        return self.reply_steps(context, tokens, state, said)[0]

    def _embed(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.embedding(ids) * self._scale
        return embedded


def likelihoods(probabilities: Tensor, tokens: Tensor) -> Tensor:
    """The log probability of each token, and 0 for padding."""
    return (probabilities.gather(-1, tokens[..., None])[..., 0] + 1e-12).log() * (tokens != PAD)
