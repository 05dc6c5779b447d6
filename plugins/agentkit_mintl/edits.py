"""The edit language: `slot value`, `or` and `not` values, `any`, `null`, then the requests.

With several domains, an edit opens with the active one, and may go on to others.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from agentkit import DONTCARE, Tracking, Turn
from agentkit.pipeline.state_update import apply_understanding
from agentkit.records import State, Value, options
from agentkit.tables.cells import bounded_by, plain
from agentkit_mintl.choices import LISTED, Choices, Language

_SPELT_BONUS, _HEARD_BONUS = 3.0, 1.5
_SURE = 0.7


def edit_tokens(turn: Turn, language: Language, choices: Choices) -> list[int]:
    """What takes the turn's previous state to its state, as far as its choices can spell."""
    vocabulary, active, tokens = language.vocabulary, turn.domain.name, list[int]()
    has_several = len(turn.bot.ontology.domains) > 1
    for name in dict.fromkeys((active, *turn.state.values, *turn.previous.state.values)):
        edits = sorted(_edits(turn, name, language, choices))
        if edits or name == active:
            tokens += vocabulary.known([f"domain {name}"] * has_several)
            tokens += [token for _, edit in edits for token in edit]
    if requested := vocabulary.slots(turn.state.requested):
        tokens += [vocabulary.marker("request"), *requested]
    return [*tokens, vocabulary.end]


def _edits(
    turn: Turn, name: str, language: Language, choices: Choices
) -> Iterator[tuple[float, list[int]]]:
    """A value that is said again is written again, so that an edit depends on the message alone."""
    vocabulary, new = language.vocabulary, turn.state
    old = State() if language.writes_whole else turn.previous.state

    def joined(values: Sequence[str], marker: str) -> list[int]:
        spelt = filter(None, (choices.spelling(name, slot, value) for value in values))
        return [token for tokens in spelt for token in (vocabulary.marker(marker), *tokens)]

    for slot in choices.slots(name):
        wanted, changed = new.get(name, slot), new.get(name, slot) != old.get(name, slot)
        excluded = [v for v in new.exclusions(name, slot) if v not in old.exclusions(name, slot)]
        places = ((name, slot, value) for value in (*plain(wanted), *excluded))
        said = [choices.said[place] for place in places if place in choices.said]
        is_again = said and name == turn.domain.name and not excluded and slot not in new.requested
        edit = []
        if wanted == DONTCARE and changed:
            edit = [vocabulary.marker("any")]
        elif plain(wanted) and (changed or is_again):
            edit = joined(plain(wanted), "or")[1:]
        elif changed and not excluded:
            edit = [vocabulary.marker("null")]
        if edit := edit + joined(excluded, "not"):
            written = [turn.text.lower().find(value.lower()) for value in plain(wanted)]
            first = min(said or [n for n in written if n >= 0], default=math.inf)
            yield first, [*vocabulary.slots([slot]), *edit]


class EditGuide:
    """Applies an edit as it is decoded, and allows only tokens that keep it well formed.

    A small model can drift to a listed value that nobody said, so that needs it to be sure.
    """

    def __init__(self, turn: Turn, language: Language, choices: Choices) -> None:
        self._turn, self._language, self._choices = turn, language, choices
        self._vocabulary = vocabulary = language.vocabulary
        self._domain, self._domains = turn.domain, turn.bot.ontology.domains
        self._opened = [] if len(self._domains) > 1 else [turn.domain.name]
        self._state = evolve(turn.previous.state, requested=())
        for name, slot in self._modelled(self._domains) if language.writes_whole else ():
            self._state = self._state.with_choice(name, slot, None)
        self._edited: list[str] = []
        self._marker = ""
        self._value: tuple[int, ...] | None = None
        self._certainty = 1.0
        said = (slot for _, slot, _ in choices.said)
        self.bonuses = dict.fromkeys(vocabulary.slots(said), _SPELT_BONUS)
        self.prefix = [vocabulary.marker("edit")]

    def favour_heard_slots(self) -> None:
        """With many slots to fill, greedy decoding tends to end an edit a slot too soon."""
        for token in self._vocabulary.slots({entity.slot for entity in self._turn.entities}):
            self.bonuses[token] = self.bonuses.get(token, 0.0) + _HEARD_BONUS

    @property
    def tracking(self) -> Tracking:
        covered = self._domains if self._language.writes_all else self._opened
        return Tracking(evolve(self._state, domain=self._opened[0]), self._modelled(covered))

    def allowed(self) -> Sequence[int]:
        vocabulary, value = self._vocabulary, self._value
        domains = vocabulary.known(f"domain {n}" for n in self._domains if n not in self._opened)
        if not self._opened:
            return domains
        if self._marker == "request":
            askable = self._domains[self._opened[0]].slots
            unasked = (slot for slot in askable if slot not in self._state.requested)
            return [*vocabulary.slots(unasked), vocabulary.end]
        slots = self._choices.slots(self._domain.name)
        onward = vocabulary.slots(slot for slot in slots if slot not in self._edited)
        onward += [*domains, vocabulary.marker("request"), vocabulary.end]
        if value is None:
            return onward
        if value in self._choices.of(self._domain.name, self._edited[-1]):
            links = ("not",) if self._marker == "not" else ("or", "not")
            return [*self._letters(), *map(vocabulary.marker, links), *onward]
        is_start = not value and not self._marker
        markers = ("any", "null", *["not"] * bool(self._letters())) if is_start else ()
        return [*self._letters(), *map(vocabulary.marker, markers)]

    def push(self, token: int, probability: float) -> None:
        vocabulary = self._vocabulary
        if self._value is not None and token in self._letters():
            self._value = (*self._value, token)
            self._certainty *= probability
            return
        self._finish_value()
        name = "" if token == vocabulary.end else vocabulary.name(token)
        if vocabulary.is_kind(token, "domain"):
            self._domain, self._edited, self._marker = self._domains[name], [], ""
            self._opened.append(name)
        elif vocabulary.is_kind(token, "slot") and self._marker == "request":
            self._state = evolve(self._state, requested=(*self._state.requested, name))
        elif vocabulary.is_kind(token, "slot"):
            self._edited.append(name)
            self._marker, self._value = "", ()
        elif name in ("any", "null"):
            place = self._domain.name, self._edited[-1]
            self._state = self._state.with_choice(*place, DONTCARE if name == "any" else None)
        else:
            self.bonuses = {} if name == "request" else self.bonuses
            self._marker, self._value = name, () if name in ("or", "not") else None

    def guess(self, written: Sequence[int]) -> Sequence[int]:
        """The edit that the NLU's reading would make."""
        if written:
            return ()
        read = evolve(self._turn, state=apply_understanding(self._turn))
        return edit_tokens(read, self._language, self._choices)[:-1]

    def _modelled(self, domains: Iterable[str]) -> frozenset[tuple[str, str]]:
        return frozenset((name, slot) for name in domains for slot in self._choices.slots(name))

    def _letters(self) -> list[int]:
        """The tokens that can go on with the value being written."""
        value, spelt = self._value or (), self._choices.of(self._domain.name, self._edited[-1])
        if not value and not self._marker and self._language.writes_all:
            taken = self._ends()
            spelt = {t: own for t, own in spelt.items() if own not in taken} or spelt
        return sorted({t[len(value)] for t in spelt if t[: len(value)] == value and t != value})

    def _ends(self) -> list[Value | None]:
        """One place is not both ends of a journey."""
        slots = (self._domain.tracked[name] for name in self._edited[:-1])
        places = (s.name for s in slots if s.cues and s.type in ("text", "category"))
        return [self._state.get(self._domain.name, name) for name in places]

    def _finish_value(self) -> None:
        tokens, certainty = self._value, self._certainty
        self._value, self._certainty = None, 1.0
        if not tokens:
            return
        place, state = (self._domain.name, self._edited[-1]), self._state
        slot, value = self._domain.tracked[place[1]], self._choices.of(*place)[tokens]
        is_backed = (*place, value) in self._choices.said or tokens[0] >= self._vocabulary.base_size
        is_backed |= slot.type == "yesno" and any(e.slot == slot.name for e in self._turn.entities)
        is_held = value in plain(self._turn.previous.state.get(*place))
        if slot.type in LISTED and certainty < _SURE and not (is_backed or is_held):
            return
        if self._marker == "not":
            state = state.with_value(*place, None) if state.get(*place) == DONTCARE else state
            self._state = state.with_exclusions(*place, (*state.exclusions(*place), value))
        elif kept := options(state.get(*place)) if self._marker == "or" else ():
            self._state = state.with_value(*place, tuple(dict.fromkeys((*kept, value))))
        else:
            self._state = state.with_value(*place, bounded_by(slot, value))
