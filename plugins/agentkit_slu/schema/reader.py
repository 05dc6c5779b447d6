"""The schema reader's hook: ask about each slot, then settle which slot each span belongs to."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import safetensors.torch
import torch
from attrs import evolve
from torch import Tensor

from agentkit import DONTCARE, Entity, Turn, Understanding, hookimpl
from agentkit.inference.arrays import in_batches
from agentkit.language.tokens import tokenize
from agentkit.learning.adapters import merge_adapters
from agentkit.learning.hardware import best_device, fast_precision
from agentkit.learning.model_folder import Model
from agentkit.learning.spans import entity_at
from agentkit.learning.tensors import IMPOSSIBLE, load_weights, moved
from agentkit_slu.schema.network import INTENTS, Network
from agentkit_slu.schema.questions import (
    ANSWERS,
    MAX_PIECES,
    SIGNS,
    Layout,
    Question,
    Writer,
    questions_of,
)

_LONGEST_SPAN = 20
_CANDIDATES, _WAYS = 4, 32
_TRUST_IN_VALUES = 4.0
_DOUBT_OF_UNSPELT = 3.0
"""On a new service, the network may pick a listed value that nothing in the message means."""


class Answer(NamedTuple):
    slot: str
    candidates: list[tuple[float, Entity]]
    """With how far each is ahead of `nothing`, as a log ratio."""
    certainty: float
    is_requested: bool
    intents: list[float]


class SchemaReader:
    def __init__(self, network: Network) -> None:
        self.network, self.writer = network, Writer(network.tokenizer)

    @classmethod
    def of(cls, model: Model) -> SchemaReader:
        network = Network(model.base_model)
        load_weights(network, safetensors.torch.load(model.weights))
        merge_adapters(network)
        return cls(network.eval().to(best_device()))

    @hookimpl
    def nlu(self, turns: Sequence[Turn]) -> list[Understanding | None]:
        """It passes on a message that is too long for the encoder."""
        asked = [questions_of(_in_its_domain(t)) if _fits(t) else [] for t in turns]
        questions = [question for own in asked for question in own]
        answers = iter(in_batches(self._answers, questions, lambda question: question.size))
        return [
            _settled(own[0].turn, [*islice(answers, len(own))]) if own else None for own in asked
        ]

    @torch.inference_mode()
    def _answers(self, questions: Sequence[Question]) -> Iterator[Answer]:
        batch, layouts = self.writer.batch(questions)
        with fast_precision():
            scores = [part.cpu() for part in self.network.scores(moved(batch, self.network))]
        unlisted = 1 - batch.signs[..., SIGNS.index("other value")]
        for question, layout, *own in zip(
            questions, layouts, *scores, unlisted, batch.starts, strict=True
        ):
            choices, ends, request, intents, values, is_unlisted, can_start = own
            values = values.masked_fill(~can_start, IMPOSSIBLE)
            leads = choices - choices[0]
            # That some slot's value stands here carries over to new services better than whose.
            if question.slot.type == "open":
                leads[len(ANSWERS) :] += _TRUST_IN_VALUES * values.sigmoid() * is_unlisted
            for option, place in zip(question.options, layout.options, strict=True):
                leads[len(ANSWERS) + place] -= _DOUBT_OF_UNSPELT * (not question.spells(option))
            best = leads.topk(_CANDIDATES)
            ahead = zip(best.values.tolist(), best.indices.tolist(), strict=True)
            found = (
                (lead, _entity(question, layout, n, ends, values > 0))
                for lead, n in ahead
                if lead > 0
            )
            yield Answer(
                question.slot.name,
                [(lead, entity) for lead, entity in found if entity],
                float(choices.softmax(0).max()),
                bool(request > 0),
                intents.softmax(0).tolist(),
            )


def _fits(turn: Turn) -> bool:
    return len(tokenize(turn.text)) <= MAX_PIECES // 2


def _in_its_domain(turn: Turn) -> Turn:
    mentions = turn.bot.lexicon.find(tokenize(turn.text), typos=False)
    named = [sense.domain for mention in mentions for sense in mention.of_kind("domain")]
    if not named or turn.domain.name in named:
        return turn
    return evolve(turn, understanding=Understanding(domain=named[0]))


def _entity(
    question: Question, layout: Layout, choice: int, ends: Tensor, opens: Tensor
) -> Entity | None:
    turn, name, place = question.turn, question.slot.name, choice - len(ANSWERS)
    domain = turn.domain.name
    if place in layout.options:
        value = question.options[layout.options.index(place)]
        spelt = (mark[2:] for mark in question.marks if mark[:2] == (name, value))
        return Entity(domain, name, value, *next(spelt, (0, 0)))
    if place >= 0:
        # A span stops short of the next value, or "from Dover to Calais" would be one.
        following = opens[place + 1 : place + _LONGEST_SPAN].tolist()
        last = place + int(ends[place : place + 1 + [*following, True].index(True)].argmax())
        start, end = (
            layout.offsets[place - layout.message][0],
            layout.offsets[last - layout.message][1],
        )
        return entity_at(turn, domain, name, start, end) if name in turn.domain.tracked else None
    if ANSWERS[choice] == "offer":
        return Entity(domain, name, turn.previous.offers[name], 0, 0, "carried")
    return Entity(
        domain, name, {"dontcare": DONTCARE, "one": "1"}.get(ANSWERS[choice], ANSWERS[choice]), 0, 0
    )


def _assigned(answers: Sequence[Answer]) -> list[Entity]:
    """The likeliest way for each slot to take one value at most, and each word one slot."""
    ways: list[tuple[float, list[Entity]]] = [(0.0, [])]
    for answer in answers:
        ways += [
            (total + lead, [*taken, entity])
            for total, taken in ways
            for lead, entity in answer.candidates
            if not any(e.start < entity.end and entity.start < e.end for e in taken)
        ]
        ways = sorted(ways, key=lambda way: -way[0])[:_WAYS]
    return ways[0][1]


def _settled(turn: Turn, answers: Sequence[Answer]) -> Understanding:
    entities = _assigned(answers)
    intents = (
        fmean(column) for column in zip(*(answer.intents for answer in answers), strict=True)
    )
    ranking = sorted(zip(INTENTS, intents, strict=True), key=lambda pair: -pair[1])
    if ranking[0][0] == "affirm":
        offers, given = turn.previous.offers, {entity.slot for entity in entities}
        agreed = (s for s in turn.previous.slots_of("confirm") if s in offers and s not in given)
        entities += [Entity(turn.domain.name, s, offers[s], 0, 0, "carried") for s in agreed]
    return Understanding(
        intent=ranking[0][0],
        domain=turn.domain.name,
        entities=tuple(sorted(entities, key=lambda entity: entity.start)),
        requested=tuple(answer.slot for answer in answers if answer.is_requested),
        confidence=math.sqrt(min(ranking[0][1], *(answer.certainty for answer in answers))),
        ranking=tuple(ranking),
    )
