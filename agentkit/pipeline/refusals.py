"""Take out of the state the values that the bot cannot accept, and say which they were."""

from attrs import evolve

from agentkit.environment import now
from agentkit.ontology import ORDERED_TYPES, Domain, Slot
from agentkit.records import DONTCARE, Range, Refusal, State, Turn, Value, ends, options
from agentkit.tables.cells import magnitude

_MINUTES_A_DAY = 24 * 60


def without_refused_values(turn: Turn) -> Turn:
    state, earlier, refusals = turn.state, turn.previous.state, []
    booking = turn.domain.booking
    # The details of a booking under way are checked on every turn, since time passes.
    is_booking = turn.domain.name in turn.previous.bookings.wanted
    is_booking |= turn.understanding.intent == "book"
    rechecked = booking if is_booking or booking.keys() & turn.changed else {}
    for domain in turn.bot.ontology.domains.values():
        for name, slot in domain.tracked.items():
            value, before = state.get(domain.name, name), earlier.get(domain.name, name)
            is_doubtful = value != before or rechecked.get(name) is slot
            if value is not None and is_doubtful and not _can_take(value, slot, domain, turn):
                state = state.with_value(domain.name, name, None if value == before else before)
                refusals.append(Refusal(_quote(value, name, turn), name))
    return evolve(turn, state=state, refusals=tuple(refusals))


def _quote(value: Value, slot: str, turn: Turn) -> str:
    if isinstance(value, str) and value != DONTCARE:
        return value
    return " or ".join(turn.text[e.start : e.end] for e in turn.entities if e.slot == slot)


def _can_take(value: Value, slot: Slot, domain: Domain, turn: Turn) -> bool:
    is_detail = slot.name in domain.booking
    if is_detail and (not isinstance(value, str) or value == DONTCARE):
        return False
    if slot.type in ("category", "yesno"):
        known = turn.bot.values(domain, slot)
        return not isinstance(value, Range) and all(option in known for option in options(value))
    if slot.type not in ORDERED_TYPES:
        return True
    sizes = [magnitude(slot.type, bound) for bound in ends(value)]
    lowest, highest = magnitude(slot.type, slot.min), magnitude(slot.type, slot.max)
    for size in sizes:
        if size is None or (lowest is not None and size < lowest):
            return False
        if highest is not None and size > highest:
            return False
        if is_detail and slot.type == "time" and size >= _MINUTES_A_DAY:
            return False
        if is_detail and slot.type == "number" and not slot.unit:
            return size.is_integer() and (size > 0 or lowest is not None)
    return not (is_detail and slot.type != "number" and _is_past(slot, domain, turn.state))


def _is_past(slot: Slot, domain: Domain, state: State) -> bool:
    moment = now()
    today, clock = moment.date().isoformat(), f"{moment:%H:%M}"
    held = {s.type: state.get(domain.name, s.name) for s in reversed([*domain.booking.values()])}
    held[slot.type] = state.get(domain.name, slot.name)
    day, time = held.get("date"), held.get("time")
    if slot.type == "date":
        return isinstance(day, str) and day < today
    return day == today and isinstance(time, str) and time < clock
