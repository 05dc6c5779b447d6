"""One question for each slot: its description, then the last reply and the message."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from agentkit import Turn
from agentkit.environment import now
from agentkit.language.quantities import find_quantities
from agentkit.language.tokens import tokenize
from agentkit.learning.tensors import padded
from agentkit.ontology import Slot

ANSWERS = ("nothing", "dontcare", "offer", "yes", "no", "one")
"""What a message can say of a slot without spelling a value. `one` is as in "just me"."""
SIGNS = (
    *("open", "category", "yesno", "number", "text", "time", "date", "name", "required", "held"),
    *("asked", "asked another", "offered", "just offered", "just confirmed", "had offers"),
    *("message", "capital", "a number", "a time", "a date", "own value", "other value"),
    *("own name", "other name", "option", "option said", "option held"),
)
MAX_PIECES = 160

_REPLY_LETTERS, _DESCRIPTION_LETTERS, _MOST_OPTIONS = 90, 120, 16
_NUMBERS = {sign: n for n, sign in enumerate(SIGNS)}

_Mark = tuple[str, str, int, int]


class Question(NamedTuple):
    turn: Turn
    slot: Slot
    marks: Sequence[_Mark]
    heading: str

    @property
    def size(self) -> int:
        letters = len(self.heading) + len(self.turn.text) + sum(map(len, self.options))
        return letters + min(len(self.turn.previous.reply), _REPLY_LETTERS)

    @property
    def options(self) -> list[str]:
        """A category's values; of a long list, those that the message spells come first."""
        if self.slot.type != "category":
            return []
        values = self.turn.bot.values(self.turn.domain, self.slot)
        if len(values) > _MOST_OPTIONS:
            values = tuple(sorted(values, key=lambda value: not self.spells(value)))
        return list(values[:_MOST_OPTIONS])

    def spells(self, value: str) -> bool:
        return any(mark[:2] == (self.slot.name, value) for mark in self.marks)


class Layout(NamedTuple):
    """Where things stand among a question's pieces."""

    pieces: list[int]
    options: list[int]
    message: int
    offsets: list[tuple[int, int]]
    """Of the message's pieces, in its text."""


class Batch(NamedTuple):
    pieces: Tensor
    mask: Tensor
    segments: Tensor
    signs: Tensor  # question × piece × sign
    answers: Tensor  # question × answer: whether it is possible
    options: Tensor  # question × piece: an option starts here
    starts: Tensor  # question × piece: a span may start here
    ends: Tensor


def questions_of(turn: Turn) -> list[Question]:
    marks = list(_marks(turn))
    slots = turn.domain.all_slots.values()
    return [Question(turn, s, marks, heading(s.title, s.description)) for s in slots]


def heading(*parts: str) -> str:
    return ": ".join(part[:_DESCRIPTION_LETTERS] for part in parts if part)


def _marks(turn: Turn) -> Iterator[_Mark]:
    """(slot or sign, value, start, end) for what is known of the message's words."""
    tokens = tokenize(turn.text)
    for mention in turn.bot.lexicon.find(tokens, typos=False):
        for sense in mention.of_kind("value", "slot"):
            if sense.domain == turn.domain.name:
                yield (
                    sense.slot,
                    sense.value,
                    tokens[mention.first].start,
                    tokens[mention.stop - 1].end,
                )
    for quantity in find_quantities(turn.text, now().date()):
        yield "", f"a {quantity.kind}", quantity.start, quantity.end
    yield from (("", "capital", t.start, t.end) for t in tokens if turn.text[t.start].isupper())


class Writer:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer, self._lock = tokenizer, threading.Lock()
        self._known: dict[str, Any] = {}
        self._first, self._between = tokenizer("")["input_ids"][0], tokenizer("")["input_ids"][-1]

    def batch(self, questions: Sequence[Question]) -> tuple[Batch, list[Layout]]:
        with self._lock:
            layouts = [self._layout(question) for question in questions]
            self._known.clear()
        pieces = padded([layout.pieces for layout in layouts])
        signs = np.zeros((*pieces.shape, len(SIGNS)), dtype=np.float32)
        places = np.zeros((5, *pieces.shape), dtype=bool)
        for n, (question, layout) in enumerate(zip(questions, layouts, strict=True)):
            _mark(question, layout, signs[n])
            places[0, n, : len(layout.pieces)] = True
            places[1, n, layout.pieces.index(self._between) + 1 :] = True
            places[2, n, layout.options] = True
            if question.slot.type not in ("category", "yesno"):
                tokens = tokenize(question.turn.text)
                for side, ends in enumerate(({t.start for t in tokens}, {t.end for t in tokens})):
                    own = [offset[side] in ends for offset in layout.offsets]
                    places[3 + side, n, layout.message : layout.message + len(own)] = own
        mask, segments, *rest = torch.from_numpy(places)
        answers = torch.tensor([_possible(question) for question in questions])
        return Batch(
            pieces, mask, segments.long(), torch.from_numpy(signs), answers, *rest
        ), layouts

    def _layout(self, question: Question) -> Layout:
        pieces, options = [self._first, *self._split(question.heading).ids], []
        for option in question.options:
            pieces += self._split("/").ids
            options.append(len(pieces))
            pieces += self._split(option).ids[:4] or self._split("?").ids
        reply = question.turn.previous.reply
        ending = reply[-_REPLY_LETTERS:].partition(" ")[2] if len(reply) > _REPLY_LETTERS else reply
        pieces += [self._between, *self._split(ending).ids, self._between]
        message = self._split(question.turn.text)
        whole = [*pieces, *message.ids[:MAX_PIECES], self._between]
        # Some tokenizers count the space before a word as part of it.
        text, offsets = question.turn.text, message.offsets[:MAX_PIECES]
        trimmed = [(end - len(text[start:end].lstrip()), end) for start, end in offsets]
        return Layout(whole, options, len(pieces), trimmed)

    def _split(self, text: str) -> Any:
        if text not in self._known:
            self._known[text] = self._tokenizer(text, add_special_tokens=False).encodings[0]
        return self._known[text]


def _possible(question: Question) -> list[bool]:
    slot, turn = question.slot, question.turn
    is_tracked, is_yesno = slot.name in turn.domain.tracked, slot.type == "yesno"
    is_offered = slot.name in turn.previous.offers
    return [True, is_tracked, is_tracked and is_offered, is_yesno, is_yesno, slot.type == "number"]


def _mark(question: Question, layout: Layout, signs: Any) -> None:
    name, previous = question.slot.name, question.turn.previous
    held, asked = previous.state.get(question.turn.domain.name, name), previous.slots_of("ask")
    everywhere = {
        question.slot.type: True,
        "required": question.slot.ask,
        "held": held is not None,
        "asked": name in asked,
        "asked another": bool(asked) and name not in asked,
        "offered": name in previous.offers,
        "just offered": name in previous.slots_of("offer"),
        "just confirmed": name in previous.slots_of("confirm"),
        "had offers": bool(previous.offers),
    }
    signs[:, [_NUMBERS[sign] for sign, holds in everywhere.items() if holds]] = 1
    signs[layout.message :, _NUMBERS["message"]] = 1
    for option, place in zip(question.options, layout.options, strict=True):
        own = {
            "option": True,
            "option said": question.spells(option),
            "option held": option == held,
        }
        signs[place, [_NUMBERS[sign] for sign, holds in own.items() if holds]] = 1
    for slot, value, start, end in question.marks:
        sign = (
            f"{'own' if slot == name else 'other'} {'value' if value else 'name'}"
            if slot
            else value
        )
        inside = [
            n for n, (a, b) in enumerate(layout.offsets, layout.message) if start < b and a < end
        ]
        signs[inside, _NUMBERS[sign]] = 1
