"""Turn turns into the dialogue network's input."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from agentkit import DONTCARE, Bot, Turn
from agentkit.language.tokens import tokenize
from agentkit.learning.inputs import closed_slots
from agentkit.learning.tensors import marked, padded
from agentkit.records import options
from agentkit.terms import Sense
from agentkit_todbert.encoder import Encoder, Written, places_of, stacked
from agentkit_todbert.inventory import Inventory, symbols_for

OTHER_MARKS = 2
"""Before those of the slots: a piece of the message, and a row's name."""
MARKS_A_SLOT = 3
"""Its name, one of its values, and being asked about."""


class Values(NamedTuple):
    pieces: Tensor  # value × piece, with 0 for padding
    owners: Tensor  # each value's slot
    is_dontcare: Tensor


class Candidates:
    """The values that the bots have now, so that one added to a table needs no training."""

    def __init__(self, bots: Sequence[Bot], inventory: Inventory, encoder: Encoder) -> None:
        triples = (
            (domain.name, slot.name, value)
            for bot in bots
            for domain in bot.ontology.domains.values()
            for slot in closed_slots(bot, domain)
            if (domain.name, slot.name) in inventory.slot_numbers
            for value in (DONTCARE, *bot.values(domain, slot))
        )
        self.triples = list(dict.fromkeys(triples))
        self.numbers = {triple: n for n, triple in enumerate(self.triples)}
        self.places = frozenset(triple[:2] for triple in self.triples)
        self.tensors = Values(
            padded([[0], *(encoder.split(value).ids[:8] for *_, value in self.triples)])[1:],
            torch.tensor([inventory.slot_numbers[t[:2]] for t in self.triples], dtype=torch.long),
            torch.tensor([value == DONTCARE for *_, value in self.triples], dtype=torch.bool),
        )


class Reading(NamedTuple):
    written: Written
    marks: list[tuple[int, int]]
    spelt: list[tuple[int, int]]
    """(value, piece) wherever the reply or the message spells a value."""
    held: list[int]
    symbols: list[int]


class Batch(NamedTuple):
    pieces: Tensor
    mask: Tensor
    marks: Tensor  # turn × piece × mark
    spelt: Tensor  # turn × value × piece
    held: Tensor  # turn × value
    symbols: Tensor  # turn × symbol
    values: Values


def read(turn: Turn, encoder: Encoder, inventory: Inventory, candidates: Candidates) -> Reading:
    written, domain = encoder.write(turn.previous.reply, turn.text), turn.domain.name
    marks, spelt = [(n, 0) for n in written.message], []
    for sense, places in _mentions(turn, written) if inventory.slots else ():
        marks += [(n, 1) for n in places] * (sense.kind == "name")
        if (
            slot := inventory.slot_numbers.get((sense.domain, sense.slot))
        ) is not None and sense.kind != "name":
            marks += [
                (n, OTHER_MARKS + MARKS_A_SLOT * slot + (sense.kind == "value")) for n in places
            ]
            # A yes/no slot's name is all the spelling that its values have.
            triples = (
                (sense.domain, sense.slot, value)
                for value in ([sense.value] if sense.value else ["yes", "no"])
            )
            spelt += [
                (candidates.numbers[t], n)
                for t in triples
                if t in candidates.numbers
                for n in places[:1]
            ]
    for name in turn.previous.slots_of("ask", "suggest"):
        if (slot := inventory.slot_numbers.get((domain, name))) is not None:
            marks += [(n, OTHER_MARKS + MARKS_A_SLOT * slot + 2) for n in (0, *written.reply)]
    state = turn.previous.state.values.get(domain, {})
    held = (
        (domain, slot, str(v)) for slot, value in state.items() for v in options(value) or [value]
    )
    symbols = symbols_for(turn) if inventory.symbols else ()
    return Reading(
        written,
        marks,
        spelt,
        [candidates.numbers[triple] for triple in held if triple in candidates.numbers],
        [inventory.symbol_numbers[s] for s in symbols if s in inventory.symbol_numbers],
    )


def batch_of(readings: Sequence[Reading], inventory: Inventory, candidates: Candidates) -> Batch:
    pieces, mask = stacked([reading.written for reading in readings])
    width, values = pieces.shape[1], len(candidates.triples)
    return Batch(
        pieces,
        mask,
        marked(
            [r.marks for r in readings], width, OTHER_MARKS + MARKS_A_SLOT * len(inventory.slots)
        ),
        marked([r.spelt for r in readings], values, width),
        marked([r.held for r in readings], values),
        marked([r.symbols for r in readings], len(inventory.symbols)),
        candidates.tensors,
    )


def _mentions(turn: Turn, written: Written) -> Iterator[tuple[Sense, list[int]]]:
    for text, offsets in ((turn.previous.reply, written.reply), (turn.text, written.message)):
        tokens = tokenize(text)
        for mention in turn.bot.lexicon.find(tokens, typos=offsets is written.message):
            places = places_of(offsets, tokens[mention.first].start, tokens[mention.stop - 1].end)
            if not mention.of_kind("domain"):
                yield from ((sense, places) for sense in mention.senses)
