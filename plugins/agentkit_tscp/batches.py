"""Write a turn as tokens, and a batch of them as tensors."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from agentkit import Act, Turn
from agentkit.learning.generation import (
    act_symbols,
    beyond,
    informed,
    marked_slots,
    situation,
    slot_symbols,
)
from agentkit.learning.tensors import padded
from agentkit.records import options
from agentkit_tscp.source import Piece, look_of
from agentkit_tscp.vocabulary import END, FIRST_SLOT, PAD, UNKNOWN, Vocabulary

SOUND, LOOSE = "marker sound", "marker loose"
"""Whether the grounding check accepts the reply."""

_MOST_MARKS = 6


class Prompt(NamedTuple):
    """What is forced through the first decoder after the span, for the second to work from."""

    kb: str
    tokens: list[str]
    owed: list[str]
    """The placeholders that the reply is to hold."""


def prompt(turn: Turn, acts: Sequence[Act] | None, quality: str | None) -> Prompt:
    """`acts` are a policy's. Without them, the second decoder decides."""
    name, state = turn.domain.name, turn.state
    kb, *tokens = situation(turn, turn.due)
    useful = [s for s in turn.lookup.varying if not (state.get(name, s) or s in turn.constrained)]
    several = [slot for slot in turn.constrained if len(options(state.get(name, slot))) != 1]
    tokens = [
        *([quality] if quality else []),
        *marked_slots("changed", turn.changed),
        *marked_slots("varying", useful),
        *marked_slots("several", several),
        *["marker refused"] * bool(turn.refusals),
        *["marker chosen"] * (turn.lookup.event == "chosen"),
        kb,
        *tokens,
        *([] if acts is None else [*act_symbols(beyond(acts, turn.due)), "marker say"]),
    ]
    return Prompt(kb, tokens, slot_symbols(informed([*turn.due, *(acts or ())])))


class Example(NamedTuple):
    source: Sequence[Piece]
    span: Sequence[str] = ()
    prompt: Prompt = Prompt("", [], [])
    reply: Sequence[str] = ()
    hidden: Collection[str] = ()
    """Tokens to treat as never seen, so that they can only be copied."""


class Source(NamedTuple):
    looks: Tensor
    marks: Tensor
    ids: Tensor
    """What copying each position writes. An unseen token is numbered past the vocabulary."""


class Batch(NamedTuple):
    source: Source
    forced_looks: Tensor
    forced_ids: Tensor
    """The first decoder's input: a start, the span and the prompt."""
    span: Tensor
    kb: Tensor
    owed: Tensor
    reply: Tensor


class Numbering:
    """The vocabulary, extended by the tokens that one source has and it lacks."""

    def __init__(self, vocabulary: Vocabulary, example: Example) -> None:
        self._vocabulary, self._hidden = vocabulary, example.hidden
        tokens = dict.fromkeys(piece.token for piece in example.source)
        unseen = (token for token in tokens if token not in vocabulary or token in self._hidden)
        self._extra = {token: n for n, token in enumerate(unseen, len(vocabulary))}

    def __getitem__(self, token: str) -> int:
        return self._extra.get(token) or self._vocabulary[token]

    def look(self, token: str) -> int:
        look = look_of(token)
        return UNKNOWN if look in self._hidden else self._vocabulary[look]


def batch_of(examples: Sequence[Example], vocabulary: Vocabulary) -> Batch:
    numberings = [Numbering(vocabulary, example) for example in examples]
    pairs = list(zip(examples, numberings, strict=True))
    forced = [(["marker end", *e.span, *e.prompt.tokens], numbering) for e, numbering in pairs]
    owed = torch.zeros(len(examples), vocabulary.slots)
    for row, example in enumerate(examples):
        owed[row, [vocabulary[s] - FIRST_SLOT for s in example.prompt.owed if s in vocabulary]] = 1
    return Batch(
        _source(pairs, vocabulary),
        padded([[numbering.look(token) for token in tokens] for tokens, numbering in forced]),
        padded([[numbering[token] for token in tokens] for tokens, numbering in forced]),
        padded([[numbering[token] for token in e.span] for e, numbering in pairs]),
        torch.tensor([vocabulary[example.prompt.kb] for example in examples]),
        owed,
        padded(
            [[*map(vocabulary.__getitem__, e.reply), END] if e.reply else [PAD] for e in examples]
        ),
    )


def _source(pairs: Sequence[tuple[Example, Numbering]], vocabulary: Vocabulary) -> Source:
    def look(piece: Piece, example: Example) -> int:
        is_hidden = piece.token in example.hidden and piece.look.startswith("word ")
        return UNKNOWN if is_hidden else vocabulary[piece.look]

    most = min(max(len(p.marks) for e, _ in pairs for p in e.source) or 1, _MOST_MARKS)
    kinds = {piece.marks for example, _ in pairs for piece in example.source}
    marks = {
        own: ([vocabulary.ids.get(m, PAD) for m in own] + [PAD] * most)[:most] for own in kinds
    }
    flat = padded([[n for piece in e.source for n in marks[piece.marks]] for e, _ in pairs])
    return Source(
        padded([[look(piece, example) for piece in example.source] for example, _ in pairs]),
        flat.view(len(pairs), -1, most),
        padded([[numbering[piece.token] for piece in e.source] for e, numbering in pairs]),
    )
