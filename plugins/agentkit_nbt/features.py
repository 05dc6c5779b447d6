"""Turn a domain into candidates, and turns into the tensors that are scored against them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from agentkit import DONTCARE, Bot, Turn
from agentkit.inference.arrays import Array, marked, normalised
from agentkit.language.tokens import tokenize, words
from agentkit.learning.inputs import closed_slots, text_without_names
from agentkit.ontology import Domain
from agentkit.records import options
from agentkit.terms import Sense
from agentkit_nbt.vectors import WordVectors

A = TypeVar("A")
"""An array or a tensor."""

_START = "^"
_FOR, _AGAINST = 8.0, -4.0


class Candidates:
    """Every slot can be requested; each closed slot also has its values and `dontcare`."""

    def __init__(self, bot: Bot, domain: Domain, vectors: WordVectors) -> None:
        self.domain, self.slots = domain, list(domain.slots)
        closed = closed_slots(bot, domain)
        self.closed = [slot.name for slot in closed]
        self.pairs = [(s.name, v) for s in closed for v in (DONTCARE, *bot.values(domain, s))]
        self.index = {pair: n for n, pair in enumerate(self.pairs)}

        def mean(phrases: Sequence[str]) -> Array:
            found = vectors([word for phrase in phrases for word in words(phrase)] or [_START])
            return normalised(found.sum(0))

        spoken = [["any" if value == DONTCARE else value] for _, value in self.pairs]
        vectors([_START, *(word for phrases in spoken for word in words(phrases[0]))])
        kinds = [{DONTCARE: 1, "yes": 2, "no": 3}.get(value, 0) for _, value in self.pairs]
        self.arrays = Ontology(
            slots=np.array([mean([slot.title]) for slot in domain.slots.values()]),
            values=np.array([*map(mean, spoken)], np.float32).reshape(-1, vectors.size),
            owners=np.array([self.slots.index(slot) for slot, _ in self.pairs], np.int64),
            kinds=np.array(kinds, np.int64),
            searched=np.array([slot in domain.tracked for slot in self.slots], np.float32),
        )


class Ontology(NamedTuple, Generic[A]):
    slots: A  # slot × dimension
    values: A  # candidate × dimension
    owners: A  # each candidate's slot
    kinds: A  # each candidate's kind: ordinary, dontcare, yes or no
    searched: A  # whether each slot can be constrained as well as requested


class Reading(NamedTuple):
    """One turn, as positions among its words and its domain's candidates."""

    candidates: Candidates
    words: list[str]
    value_hits: list[tuple[int, int]]
    slot_hits: list[tuple[int, int]]
    asked: list[int]
    offered: list[int]
    held: list[int]
    advised: list[int] | None
    """What a learned NLU found, if one read the turn."""


class Batch(NamedTuple, Generic[A]):
    ontology: Ontology[A]
    words: A  # turn × word × dimension
    mask: A  # turn × word
    value_hits: A  # turn × candidate × word: the word spells the value
    slot_hits: A  # turn × slot × word
    asked: A  # turn × slot: the last reply asked about it
    offered: A  # turn × candidate: the last reply mentioned it
    held: A  # turn × candidate: the previous state has it
    advice: A  # turn × candidate: a log ratio from a learned NLU


def read(turn: Turn, candidates: Candidates) -> Reading:
    name, lexicon = candidates.domain.name, turn.bot.lexicon
    tokens = tokenize(text_without_names(turn))
    said, value_hits, slot_hits = [_START, *(token.text for token in tokens)], [], []
    for mention in lexicon.find(tokens):
        places = range(mention.first + 1, mention.stop + 1)
        if mention.of_kind("domain"):
            # The domain's noun says nothing of its slots, however like a value it may be.
            said[places.start : places.stop] = ["one"] * len(places)
            continue
        for sense in (sense for sense in mention.senses if sense.domain == name):
            if sense.kind == "slot" and sense.slot in candidates.slots:
                slot_hits += [(candidates.slots.index(sense.slot), place) for place in places]
                # A yes/no slot's name is all the spelling that its values have.
                answers = _positions([sense._replace(value=v) for v in ("yes", "no")], candidates)
                value_hits += [(n, at) for n in answers for at in places]
            value_hits += [(n, at) for n in _positions([sense], candidates) for at in places]
    stays = turn.bot.ontology.domain(turn.previous.state.domain).name == name
    asked = turn.previous.slots_of("ask", "suggest") if stays else ()
    reply = tokenize(turn.previous.reply)
    offered = [sense for mention in lexicon.find(reply, typos=False) for sense in mention.senses]
    state = turn.previous.state.values.get(name, {})
    held = [(slot, v) for slot, value in state.items() for v in options(value) or [value]]
    return Reading(
        candidates,
        said,
        value_hits,
        slot_hits,
        [candidates.slots.index(slot) for slot in asked if slot in candidates.slots],
        _positions(offered, candidates),
        [n for pair in held if (n := candidates.index.get(pair)) is not None],  # type: ignore[arg-type]
        _advised(turn, candidates),
    )


def _advised(turn: Turn, candidates: Candidates) -> list[int] | None:
    if turn.understanding.confidence is None or turn.understanding.entities is None:
        return None
    wanted = (e for e in turn.entities if e.role in ("wanted", "carried"))
    return _positions([Sense("value", e.domain, e.slot, str(e.value)) for e in wanted], candidates)


def _positions(senses: Sequence[Sense], candidates: Candidates) -> list[int]:
    own = (sense for sense in senses if sense.domain == candidates.domain.name)
    return [
        n for sense in own if (n := candidates.index.get((sense.slot, sense.value))) is not None
    ]


def batch_of(readings: Sequence[Reading], vectors: WordVectors) -> Batch[Array]:
    """All the readings must share their candidates."""
    candidates = readings[0].candidates
    lengths = np.array([len(reading.words) for reading in readings])
    mask = np.arange(lengths.max()) < lengths[:, None]
    embedded = np.zeros((*mask.shape, vectors.size), np.float32)
    embedded[mask] = vectors([word for reading in readings for word in reading.words])
    values, slots, width = len(candidates.pairs), len(candidates.slots), mask.shape[1]
    advised = marked([reading.advised or () for reading in readings], values)
    has_advice = np.array([reading.advised is not None for reading in readings])
    return Batch(
        candidates.arrays,
        embedded,
        mask,
        marked([reading.value_hits for reading in readings], values, width),
        marked([reading.slot_hits for reading in readings], slots, width),
        marked([reading.asked for reading in readings], slots),
        marked([reading.offered for reading in readings], values),
        marked([reading.held for reading in readings], values),
        (advised * (_FOR - _AGAINST) + _AGAINST) * has_advice[:, None],
    )
