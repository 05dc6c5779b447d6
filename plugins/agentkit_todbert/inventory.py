"""What the dialogue network chooses among."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from attrs import frozen

from agentkit import Act, Bot, Turn
from agentkit.learning.generation import situation


@frozen
class Reply:
    domain: str
    acts: tuple[Act, ...]
    draft: str


@frozen
class Inventory:
    intents: tuple[str, ...]
    slots: tuple[tuple[str, str], ...]
    """Each (domain, slot) that can be requested. The closed ones among them are tracked."""
    plans: tuple[tuple[Act, ...], ...]
    """The sets of acts that replies were seen to perform."""
    replies: tuple[Reply, ...]
    symbols: tuple[str, ...]

    @cached_property
    def acts(self) -> dict[str, int]:
        names = sorted({name for plan in self.plans for name in act_names(plan)})
        return {name: n for n, name in enumerate(names)}

    @cached_property
    def slot_numbers(self) -> dict[tuple[str, str], int]:
        return {place: n for n, place in enumerate(self.slots)}

    @cached_property
    def symbol_numbers(self) -> dict[str, int]:
        return {symbol: n for n, symbol in enumerate(self.symbols)}


def act_names(acts: Iterable[Act]) -> list[str]:
    return [name for act in acts for name in (act.kind, *(f"{act.kind} {s}" for s in act.slots))]


def is_grounded(turn: Turn) -> bool:
    """Whether the core knows this turn's rows and bookings, as the replies learned from did."""
    return bool(turn.domain.table or turn.domain.booking)


def symbols_for(turn: Turn) -> list[str]:
    if not is_grounded(turn):
        return [f"turn {min(turn.previous.turns, 8)}"]
    name = turn.domain.name
    return [
        *(f"now {symbol}" for symbol in situation(turn, ())),
        *(f"due {act}" for act in act_names(turn.due)),
        *(f"last {act.kind}" for act in turn.previous.acts),
        *(f"changed {slot}" for slot in turn.changed),
        *(f"varying {slot}" for slot in turn.lookup.varying if not turn.state.get(name, slot)),
        f"event {turn.lookup.event}",
        f"intent {turn.understanding.intent}",
    ]


def bots_of(turns: Sequence[Turn]) -> tuple[Bot, ...]:
    return tuple(dict.fromkeys(turn.bot for turn in turns))
