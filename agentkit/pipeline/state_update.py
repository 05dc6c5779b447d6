"""Write what was understood over the state."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from agentkit.records import DONTCARE, Entity, Range, State, Turn, Value, options
from agentkit.tables.cells import magnitude


def apply_understanding(turn: Turn) -> State:
    """The previous state with this turn's entities written over it."""
    found, state = turn.understanding, turn.previous.state
    for (domain, slot), entities in entities_by_slot(turn).items():
        state = _apply(state, domain, slot, entities)
    domain_name = found.domain or state.domain
    order = found.order or (state.order if domain_name == state.domain else None)
    return evolve(state, requested=found.requested or (), domain=domain_name, order=order)


def entities_by_slot(turn: Turn) -> dict[tuple[str, str], list[Entity]]:
    grouped = defaultdict(list)
    for entity in turn.entities:
        domain = turn.bot.ontology.domains.get(entity.domain)
        if domain and entity.slot in domain.tracked:
            grouped[entity.domain, entity.slot].append(entity)
    return grouped


def _apply(state: State, domain: str, slot: str, entities: Sequence[Entity]) -> State:
    wanted = [entity.value for entity in entities if entity.role not in ("excluded", "allowed")]
    allowed = [entity.value for entity in entities if entity.role == "allowed"]
    excluded = [e.value for e in entities if e.role == "excluded" and isinstance(e.value, str)]
    named = [value for value in wanted if isinstance(value, str) and value != DONTCARE]
    ranges = [value for value in wanted if isinstance(value, Range)]
    earlier = state.get(domain, slot)
    if ranges:
        state = state.with_value(
            domain, slot, _merged(ranges, None if entities[-1].role == "carried" else earlier)
        )
    elif named:
        adds = any(entity.role == "added" for entity in entities)
        kept = [value for value in options(earlier) if adds and value not in excluded]
        # "Golf, not polo" corrects a wish, and does not rule out a row that has both.
        excluded = [value for value in excluded if value not in options(earlier)]
        state = state.with_value(domain, slot, tuple(dict.fromkeys((*kept, *named))))
    elif wanted:
        state = state.with_value(domain, slot, None if excluded else DONTCARE)
        state = state.with_exclusions(domain, slot, ())
    elif earlier == DONTCARE:
        state = state.with_value(domain, slot, None)
    standing = (value for value in state.exclusions(domain, slot) if value not in allowed)
    return state.with_exclusions(domain, slot, (*standing, *excluded))


def _merged(ranges: Sequence[Range], earlier: Value | None) -> Range:
    """A new bound keeps the other, earlier one unless they would leave nothing between them."""
    low = next((r.min for r in reversed(ranges) if r.min is not None), None)
    high = next((r.max for r in reversed(ranges) if r.max is not None), None)
    if isinstance(earlier, Range):
        both = Range(low or earlier.min, high or earlier.max)
        # Times and dates are spelt so that they sort as text.
        ends = [magnitude("number", end) or end for end in (both.min, both.max) if end]
        if len(ends) == 2 and type(ends[0]) is type(ends[1]) and ends == sorted(set(ends)):
            return both
    return Range(low, high)
