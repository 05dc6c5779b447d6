"""What is wrong with one stage's answer to one turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from agentkit.records import Act, Lookup, Tracking, Turn, Understanding
from agentkit.replies.acts import PROPOSABLE


def _understanding(found: Understanding, turn: Turn) -> Iterator[str]:
    yield from _strange_slots(((e.domain, e.slot) for e in found.entities or ()), turn)
    yield from _strange_requests(found.requested or (), turn)
    if found.domain is not None and found.domain not in turn.bot.ontology.domains:
        yield f"the bot has no domain {found.domain!r}"
    if not all(0 <= e.start <= e.end <= len(turn.text) for e in found.entities or ()):
        yield "an entity's span lies outside the message"
    ranked = [probability for _, probability in found.ranking or ()]
    if ranked != sorted(ranked, reverse=True):
        yield "the ranking is not best first"
    yield from _improbable([found.confidence, *ranked])


def _tracking(found: Tracking, turn: Turn) -> Iterator[str]:
    state = found.state
    held = [(d, s) for part in (state.values, state.excluded) for d in part for s in part[d]]
    yield from _strange_slots([*held, *(found.slots or ())], turn)
    yield from _strange_requests(state.requested, turn)
    beliefs = (belief for values in found.beliefs.values() for belief in values.values())
    yield from _improbable([found.confidence, *beliefs])


def _lookup(found: Lookup, turn: Turn) -> Iterator[str]:
    if (found.matches or 0) < 0:
        yield "the number of matches is negative"
    if found.matches and found.row is None:
        yield "there are matches but no row"
    if (found.row is None) != (found.ref is None):
        yield "a row and its ref must come together"
    if found.row is not None:
        if missing := [slot for slot in turn.domain.slots if slot not in found.row]:
            yield f"the row lacks {', '.join(missing)}; an empty cell is an empty string"
        if not all(isinstance(cell, str) for cell in found.row.values()):
            yield "a cell is not a string"


def _acts(acts: Sequence[Act], turn: Turn) -> Iterator[str]:
    allowed = PROPOSABLE | {act.kind for act in turn.due}
    for act in acts:
        if act.kind not in allowed:
            yield f"a policy cannot propose {act.kind!r}"
        yield from _strange_slots(((turn.domain.name, slot) for slot in act.slots), turn)


def _strange_slots(places: Iterable[tuple[str, str]], turn: Turn) -> Iterator[str]:
    domains = turn.bot.ontology.domains
    for domain, slot in places:
        if domain not in domains or slot not in domains[domain].all_slots:
            yield f"the bot has no slot {domain}.{slot}"


def _strange_requests(requested: Iterable[str], turn: Turn) -> Iterator[str]:
    for slot in requested:
        if not any(slot in domain.all_slots for domain in turn.bot.ontology.domains.values()):
            yield f"the bot has no slot {slot!r} to request"


def _improbable(numbers: Iterable[float | None]) -> Iterator[str]:
    # A tensor or a float32 would pass for a number here, and then fail to be stored as JSON.
    if not all(n is None or (isinstance(n, int | float) and 0 <= n <= 1) for n in numbers):
        yield "a confidence is not a float from 0 to 1"


FAULTS: dict[str, Callable[[Any, Turn], Iterator[str]]] = {
    "nlu": _understanding,
    "dst": _tracking,
    "kb": _lookup,
    "policy": _acts,
}
"""Drafts are left to the grounding check."""
