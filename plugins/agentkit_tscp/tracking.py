"""Decode a belief span greedily, within its grammar, and apply it to the state."""

from __future__ import annotations

from collections.abc import Collection, Generator, Mapping, Sequence
from typing import TypeAlias

import torch
from attrs import evolve

from agentkit import DONTCARE, Tracking, Turn
from agentkit.language.tokens import key_of, tokenize
from agentkit.learning.generation import slot_symbols
from agentkit.learning.tensors import moved
from agentkit.records import options
from agentkit_tscp.batches import Example, Numbering, batch_of
from agentkit_tscp.network import Network
from agentkit_tscp.spans import (
    ANY,
    NOT,
    NULL,
    OR,
    REQUEST,
    SHOWN_EXCLUSIONS,
    STOP,
    SpanLanguage,
    Spelling,
)
from agentkit_tscp.vocabulary import END, UNKNOWN, Vocabulary, name_of

_SURE = 0.7
_SURE_TO_CLEAR = {ANY: 0.85, NULL: 0.95}
_FAINT = 0.01
_MOST_VALUES, _LONGEST_OPEN_VALUE, _BELIEFS = 8, 20, 3

_Odds: TypeAlias = Mapping[str, float]
_Steps: TypeAlias = Generator[list[str], _Odds, None]
"""Yields the tokens that may come next, and is sent their probabilities."""


@torch.inference_mode()
def track(
    network: Network, vocabulary: Vocabulary, parsers: Sequence[SpanParser]
) -> list[Tracking]:
    batch = moved(batch_of([parser.example for parser in parsers], vocabulary), network)
    view, state = network.encode(batch.source)
    running = {row: parser.steps() for row, parser in enumerate(parsers)}
    allowed = {row: next(steps) for row, steps in running.items()}
    last = [(END, END)] * len(parsers)
    while running:
        looks, ids = torch.tensor(last, device=state.device).T[:, :, None]
        states = network.span_states(looks, ids, view, state)
        found, state = network.span_probabilities(states, view)[:, 0].cpu(), states[:, 0]
        for row, steps in list(running.items()):
            numbering = parsers[row].numbering
            shares = found[row, [numbering[token] for token in allowed[row]]].double() + 1e-30
            odds = dict(zip(allowed[row], (shares / shares.sum()).tolist(), strict=True))
            last[row] = numbering.look(_best(odds)), numbering[_best(odds)]
            try:
                allowed[row] = steps.send(odds)
            except StopIteration:
                del running[row]
    return [parser.tracking for parser in parsers]


def _best(odds: _Odds) -> str:
    return max(odds, key=odds.__getitem__)


class SpanParser:
    """Applies a span as it is decoded, and allows only tokens that keep it well formed."""

    def __init__(
        self, turn: Turn, example: Example, language: SpanLanguage, vocabulary: Vocabulary
    ) -> None:
        self.example, self.numbering = example, Numbering(vocabulary, example)
        self._turn, self._language, self._vocabulary = turn, language, vocabulary
        self._domain, self._state = turn.domain, turn.previous.state
        self._copyable = dict.fromkeys(piece.token for piece in example.source)
        self._beliefs: dict[str, dict[str, float]] = {}
        self._confidence = 1.0
        self._token, self._odds = "", dict[str, float]()

    @property
    def tracking(self) -> Tracking:
        bot, listed = self._turn.bot, self._language.listed
        slots = frozenset(
            (n, s) for n, own in bot.ontology.domains.items() for s in listed(bot, own)
        )
        return Tracking(self._state, slots, self._beliefs, self._confidence)

    def steps(self) -> _Steps:
        bot = self._turn.bot
        if len(bot.ontology.domains) > 1:
            yield from self._next([f"domain {name}" for name in self._language.slots])
            self._domain = bot.ontology.domain(name_of(self._token))
        slots = [*self._language.listed(bot, self._domain)]
        turnings = [*([symbol] for symbol in slot_symbols(slots)), [REQUEST, STOP]]
        yield from self._next(turnings[0])
        for slot, onward in zip(slots, turnings[1:], strict=True):
            yield from self._entry(slot, onward)
        requested, is_sure = list[str](), self._odds[self._token] >= _SURE
        while self._token != STOP:
            unasked = slot_symbols(slot for slot in self._domain.slots if slot not in requested)
            yield from self._next([*unasked, STOP])
            requested += [name_of(self._token)] if self._token != STOP else []
        named = {mark for piece in self.example.source for mark in piece.marks}
        credible = tuple(slot for slot in requested if is_sure or f"slot {slot}" in named)
        self._state = evolve(self._state, requested=credible, domain=self._domain.name)

    def _next(self, tokens: Sequence[str]) -> _Steps:
        odds = yield [token for token in dict.fromkeys(tokens) if self.numbering[token] != UNKNOWN]
        self._token, self._odds = _best(odds), dict(odds)
        self._confidence *= odds[self._token]

    def _entry(self, slot: str, onward: list[str]) -> _Steps:
        """All that follows a slot's symbol, and then one of the `onward` tokens."""
        listed = self._language.listed(self._turn.bot, self._domain)[slot]
        spellings = None if listed is None else dict.fromkeys(filter(self._can_write, listed))
        starts = self._continuations(spellings, ())
        yield from self._next([*starts, ANY, NULL, *[NOT] * bool(starts)])
        self._note_beliefs(slot, listed or {})
        if self._token in (ANY, NULL):
            self._clear(slot)
            yield from self._next(onward)
            return
        found: dict[str, list[Spelling]] = {OR: [], NOT: []}
        marker, remaining = OR, _MOST_VALUES
        while self._token not in onward:
            if self._token in found:
                marker = self._token
                yield from self._next(starts)
            remaining -= 1
            more = ([NOT] if marker == NOT else [OR, NOT]) if remaining else []
            spelt, certainty = yield from self._value(spellings, [*onward, *more])
            found[marker] += [spelt] if self._is_credible(slot, spelt, certainty) else []
        if self._is_news(slot, {token for own in found.values() for s in own for token in s}):
            wanted, excluded = (
                [listed[s] if listed else self._open_value(slot, s) for s in own]
                for own in found.values()
            )
            self._apply(slot, wanted, excluded)

    def _value(
        self, spellings: Collection[Spelling] | None, ends: list[str]
    ) -> Generator[list[str], _Odds, tuple[Spelling, float]]:
        spelt, certainty = tuple[str, ...](), 1.0
        while self._token not in ends:
            spelt, certainty = (*spelt, self._token), certainty * self._odds[self._token]
            is_whole = spellings is None or spelt in spellings
            yield from self._next([*self._continuations(spellings, spelt), *ends * is_whole])
        return spelt, certainty

    def _is_news(self, slot: str, written: set[str]) -> bool:
        """Else it is the old entry again, of which a slip in copying must lose nothing."""
        turn = self._turn
        earlier = {*self._language.entries(turn.previous.state, turn.bot, self._domain)[slot]}
        message = (piece for piece in self.example.source if "marker user" in piece.marks)
        is_mentioned = any(piece.token in earlier for piece in message)
        return bool(written) and (is_mentioned or not written <= earlier)

    def _clear(self, slot: str) -> None:
        """A goal lasts until the user changes it, so a doubtful `any` or `null` is ignored."""
        if self._odds[self._token] >= _SURE_TO_CLEAR[self._token]:
            state = self._state.with_exclusions(self._domain.name, slot, ())
            wanted = DONTCARE if self._token == ANY else None
            self._state = state.with_value(self._domain.name, slot, wanted)

    def _can_write(self, spelling: Spelling) -> bool:
        return all(self.numbering[token] != UNKNOWN for token in spelling)

    def _continuations(self, spellings: Collection[Spelling] | None, spelt: Spelling) -> list[str]:
        if spellings is not None:
            return [s[len(spelt)] for s in spellings if s[: len(spelt)] == spelt and s != spelt]
        tokens = (*self._copyable, *self._vocabulary.tokens) * (len(spelt) < _LONGEST_OPEN_VALUE)
        return [token for token in tokens if token.startswith("word ")]

    def _is_credible(self, slot: str, spelt: Spelling, certainty: float) -> bool:
        """A small model can drift to a value that nobody said, so of such a one it must be sure."""
        is_copied = all(token in self._copyable for token in spelt)
        return is_copied or certainty >= _SURE or self._domain.tracked[slot].type == "yesno"

    def _open_value(self, slot: str, spelt: Spelling) -> str:
        """As the ontology or an earlier turn spelt it, or else as the user did."""
        said, text = [name_of(token) for token in spelt], self._turn.text
        held = self._state.values.values()
        known = [*self._domain.tracked[slot].values]
        known += [value for slots in held for wanted in slots.values() for value in options(wanted)]
        tokens = [token for token in tokenize(text) if token.is_word]
        runs = (tokens[n : n + len(said)] for n in range(len(tokens)))
        known += [text[run[0].start : run[-1].end] for run in runs]
        return next((v for v in known if key_of(v) == key_of(said)), " ".join(said))

    def _apply(self, slot: str, wanted: list[str], excluded: list[str]) -> None:
        name = self._domain.name
        unshown = self._state.exclusions(name, slot)[:-SHOWN_EXCLUSIONS]
        state = self._state.with_exclusions(name, slot, (*unshown, *excluded))
        self._state = state.with_value(name, slot, tuple(dict.fromkeys(wanted)))

    def _note_beliefs(self, slot: str, listed: Mapping[Spelling, str]) -> None:
        """The odds of the values that one token settles."""
        values = {(ANY,): DONTCARE, **listed}
        odds = [(p, values[token,]) for token, p in self._odds.items() if (token,) in values]
        if likeliest := sorted((pair for pair in odds if pair[0] >= _FAINT), reverse=True):
            self._beliefs[slot] = {value: p for p, value in likeliest[:_BELIEFS]}
