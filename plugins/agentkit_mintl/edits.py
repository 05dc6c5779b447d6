"""The edit language: `slot value`, `or` and `not` values, `any`, `null`, then the requests."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from attrs import evolve

from agentkit import DONTCARE, Bot, Tracking, Turn
from agentkit.language.tokens import tokenize
from agentkit.learning.inputs import closed_slots, text_without_names
from agentkit.records import options
from agentkit_mintl.sequences import values
from agentkit_mintl.vocabulary import Vocabulary

_SPELT_BONUS = 3.0
_SURE = 0.7

_Spellings: TypeAlias = dict[tuple[int, ...], str]


@lru_cache(maxsize=16)
def spellings(bot: Bot, domain_name: str, vocabulary: Vocabulary) -> dict[str, _Spellings]:
    """The tokens of each value, for the slots whose values the base model can all spell."""
    domain, found = bot.ontology.domain(domain_name), {}
    for slot in closed_slots(bot, domain):
        spelt = {vocabulary.encode(value.lower()): value for value in bot.values(domain, slot)}
        legible = all(tokens and vocabulary.unknown not in tokens for tokens in spelt)
        if legible and vocabulary.slots([slot.name]):
            found[slot.name] = spelt
    return found


def _spelt_values(turn: Turn, typos: bool) -> dict[tuple[str, str], int]:
    """Where in the message each (slot, value) is written."""
    mentions = turn.bot.lexicon.find(tokenize(text_without_names(turn)), typos)
    plain = (mention for mention in mentions if not mention.of_kind("domain"))
    return {(s.slot, s.value): mention.first for mention in plain for s in mention.of_kind("value")}


def edit_tokens(turn: Turn, vocabulary: Vocabulary) -> list[int]:
    """A value that is said again is written again, so that an edit depends on the message alone."""
    name, old, new = turn.domain.name, turn.previous.state, turn.state
    tokens = [vocabulary[f"domain {name}"]] * (len(turn.bot.ontology.domains) > 1)
    places = _spelt_values(turn, typos=False)
    edits = []
    for slot in spellings(turn.bot, name, vocabulary):
        wanted, changed = new.get(name, slot), new.get(name, slot) != old.get(name, slot)
        excluded = [v for v in new.exclusions(name, slot) if v not in old.exclusions(name, slot)]
        said = [places[slot, v] for v in (*options(wanted), *excluded) if (slot, v) in places]
        edit = []
        if wanted == DONTCARE and changed:
            edit = [vocabulary.marker("any")]
        elif options(wanted) and (changed or (said and not excluded and slot not in new.requested)):
            edit = values(options(wanted), "or", vocabulary)[1:]
        elif changed and not excluded:
            edit = [vocabulary.marker("null")]
        if edit := edit + values(excluded, "not", vocabulary):
            edits.append((min(said, default=math.inf), [*vocabulary.slots([slot]), *edit]))
    tokens += [token for _, edit in sorted(edits) for token in edit]
    if requested := vocabulary.slots(new.requested):
        tokens += [vocabulary.marker("request"), *requested]
    return [*tokens, vocabulary.end]


class EditGuide:
    """Applies an edit as it is decoded, and allows only tokens that keep it well formed.

    A small model can drift to a value that nobody said. So where the message spells some of a
    slot's values it chooses among those, and any other value needs it to be sure.
    """

    def __init__(self, turn: Turn, vocabulary: Vocabulary) -> None:
        self._bot, self._vocabulary = turn.bot, vocabulary
        self._domain = turn.domain
        self._needs_domain = len(turn.bot.ontology.domains) > 1
        self._state = evolve(turn.previous.state, requested=())
        self._edited: list[str] = []
        self._marker = ""
        self._value: tuple[int, ...] | None = None
        self._spelt = _spelt_values(turn, typos=True)
        self._certainty = 1.0
        self.bonuses = dict.fromkeys(vocabulary.slots(s for s, _ in self._spelt), _SPELT_BONUS)
        self.prefix = [vocabulary.marker("edit")]

    @property
    def tracking(self) -> Tracking:
        slots = frozenset((self._domain.name, slot) for slot in self._spellings)
        return Tracking(evolve(self._state, domain=self._domain.name), slots)

    def allowed(self) -> Sequence[int]:
        vocabulary, value = self._vocabulary, self._value
        if self._needs_domain:
            symbols = (f"domain {name}" for name in self._bot.ontology.domains)
            return [vocabulary[symbol] for symbol in symbols if symbol in vocabulary]
        if self._marker == "request":
            unasked = (slot for slot in self._domain.slots if slot not in self._state.requested)
            return [*vocabulary.slots(unasked), vocabulary.end]
        onward = vocabulary.slots(slot for slot in self._spellings if slot not in self._edited)
        onward += [vocabulary.marker("request"), vocabulary.end]
        if value is None:
            return onward
        slot = self._edited[-1]
        spelt = self._spellings[slot]
        spelt = {t: name for t, name in spelt.items() if (slot, name) in self._spelt} or spelt
        letters = list({t[len(value)] for t in spelt if t[: len(value)] == value and t != value})
        if value in spelt:
            markers = ("not",) if self._marker == "not" else ("or", "not")
            return [*letters, *map(vocabulary.marker, markers), *onward]
        is_start = not value and not self._marker
        return [*letters, *map(vocabulary.marker, ("any", "null", "not") if is_start else ())]

    def push(self, token: int, probability: float) -> None:
        vocabulary = self._vocabulary
        if token < vocabulary.base_size and token != vocabulary.end:
            self._value = (*(self._value or ()), token)
            self._certainty *= probability
            return
        self._finish_value()
        name = "" if token == vocabulary.end else vocabulary.name(token)
        if vocabulary.is_kind(token, "domain"):
            self._domain, self._needs_domain = self._bot.ontology.domain(name), False
        elif vocabulary.is_kind(token, "slot") and self._marker == "request":
            self._state = evolve(self._state, requested=(*self._state.requested, name))
        elif vocabulary.is_kind(token, "slot"):
            self._edited.append(name)
            self._marker, self._value = "", ()
        elif name in ("any", "null"):
            place = self._domain.name, self._edited[-1]
            cleared = self._state.with_exclusions(*place, ())
            self._state = cleared.with_value(*place, DONTCARE if name == "any" else None)
        else:
            self.bonuses = {} if name == "request" else self.bonuses
            self._marker, self._value = name, () if name in ("or", "not") else None

    @property
    def _spellings(self) -> dict[str, _Spellings]:
        return spellings(self._bot, self._domain.name, self._vocabulary)

    def _finish_value(self) -> None:
        tokens, certainty = self._value, self._certainty
        self._value, self._certainty = None, 1.0
        if not tokens:
            return
        place = self._domain.name, self._edited[-1]
        state, value = self._state, self._spellings[place[1]][tokens]
        if certainty < _SURE and (place[1], value) not in self._spelt:
            return
        if self._marker == "not":
            state = state.with_value(*place, None) if state.get(*place) == DONTCARE else state
            self._state = state.with_exclusions(*place, (*state.exclusions(*place), value))
        else:
            kept = options(state.get(*place)) if self._marker == "or" else ()
            self._state = state.with_value(*place, tuple(dict.fromkeys((*kept, value))))
