"""Give each number, time and date to a slot."""

from datetime import date, timedelta

from agentkit.builtin.nlu.bounds import (
    between,
    bound_of,
    bounded,
    upper_end,
)
from agentkit.builtin.nlu.clock import is_bare_hour, value_for
from agentkit.builtin.nlu.evidence import (
    SECOND_THOUGHT,
    evidence,
    is_arranging,
    is_bare,
    unit_after,
)
from agentkit.builtin.nlu.idle import is_idle
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.negation import NEGATED, is_negated
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.inflection import stem
from agentkit.language.quantities import WEEKDAYS, format_number
from agentkit.ontology import Slot
from agentkit.records import Range, Role
from agentkit.tables.cells import magnitude

_ENOUGH_EVIDENCE = 2
_MOST_QUANTITIES = 40


def find_amounts(message: Message) -> None:
    for piece in [piece for piece in message.pieces if piece.quantity][:_MOST_QUANTITIES]:
        assert piece.quantity is not None
        if piece.claimed or _is_a_term(message, piece) or is_idle(message, piece):
            continue
        kind = "time" if is_bare_hour(message, piece) else piece.quantity.kind
        upper = upper_end(message, piece)
        slots = [slot for slot in message.domain_at(piece).tracked.values() if slot.type == kind]
        scores = {slot.name: evidence(message, piece, upper or piece, slot) for slot in slots}
        slot = max(slots, key=lambda slot: scores[slot.name], default=None)
        if slot is None:
            _add_without_slot(message, piece)
        elif kind != "number" or scores[slot.name] >= _ENOUGH_EVIDENCE:
            if message.asks_about_row(piece) and slot.name in message.domain.slots:
                message.requested.append(slot.name)
            elif not _add_stay(message, piece, upper, slot):
                _add(message, piece, upper, slot)
            for neighbour in map(message.at, range(piece.index - 3, (upper or piece).index + 3)):
                short = stem(neighbour.text)
                is_unit = short == stem(slot.unit.casefold()) or (
                    neighbour.is_strange and slot.title.startswith(short)
                )
                neighbour.claimed |= is_unit or slot.name in neighbour.slots("slot")
    _find_free_of_charge(message)


def _find_free_of_charge(message: Message) -> None:
    prices = [slot.name for slot in message.domain.searched if slot.is_money]
    for piece in message.open("<slot>"):
        name = next(iter(piece.slots("slot")), "")
        if name in prices and not piece.is_hint and _is_waived(message, piece):
            message.add(piece, name, Range(max="0"))
    if prices and (free := message.has(r"free(?= <domain>| <value>| ones?)|for free|^free$")):
        message.add(message.covered(free)[-1], prices[0], Range(max="0"))


def _is_waived(message: Message, piece: Piece) -> bool:
    """As in "no deposit", and not in "no price limit"."""
    is_refused = message.before(piece, r"(?:no|without(?: an?| any)?)(?: \w+ly)?")
    return bool(is_refused and message.after(piece, r"$|\W|please|and|to pay"))


def _is_a_term(message: Message, piece: Piece) -> bool:
    """A table may have "Friday" as a value, or "weekends" as a yes/no column."""
    domain = message.domain_at(piece)
    is_feature = any(domain.all_slots[name].type == "yesno" for name in piece.slots("slot"))
    is_day = piece.quantity and piece.quantity.kind == "date" and not piece.quantity.until
    is_booked = is_day and any(slot.type == "date" for slot in domain.booking.values())
    return (is_feature or bool(piece.slots("value"))) and not (is_booked and is_arranging(message))


def _add(message: Message, piece: Piece, upper: Piece | None, slot: Slot) -> None:
    value, bound = _amount(message, piece, upper or piece, slot), bound_of(message, piece)
    until = piece.quantity and piece.quantity.until
    is_detail = slot.name in message.domain_at(piece).booking
    if bound is None and is_bare(message, piece):
        bound = _standing_bound(message, piece, slot)
    is_refused = message.before(piece, NEGATED) and not message.before(piece, "no")
    is_replacing = is_detail and not message.before(piece, "or|and|,")
    if not is_refused and (is_replacing or message.before(piece, SECOND_THOUGHT)):
        message.take_back(slot.name, piece)
    if upper is not None:
        both = between(value, _amount(message, upper, upper, slot), slot)
        message.add(piece, slot.name, both, last=upper)
    elif until:
        # "Tomorrow evening" only hints at the time of a booking, which is asked for anyway.
        if not (is_detail and slot.type == "time") and not is_negated(message, piece):
            message.add(piece, slot.name, Range(value, until))
    elif bound is None and is_refused:
        message.add(piece, slot.name, value, "excluded")
    elif is_detail or message.before(piece, "exactly"):
        message.add(piece, slot.name, value)
    else:
        bound = bound or ("min" if message.before(piece, "from") else slot.bound)
        message.add(piece, slot.name, bounded(value, bound, slot))


def _standing_bound(message: Message, piece: Piece, slot: Slot) -> str | None:
    """In "no more than five, make that four", four is a limit too."""
    said = (e.value for e in reversed(message.entities) if e.slot == slot.name)
    earlier = next(said, message.previous.state.get(piece.domain, slot.name))
    if isinstance(earlier, Range) and None in (earlier.min, earlier.max):
        return "min" if earlier.max is None else "max"
    return None


def _amount(message: Message, piece: Piece, last: Piece, slot: Slot) -> str:
    """In the slot's own unit."""
    value, given = value_for(message, piece, slot), unit_after(message, last)
    if slot.type == "number" and message.after(last, r"(?:\S+ )?" * bool(given) + "and a half"):
        value = format_number(float(value) + 0.5)
    if given and (own := slot.measure) and given.measures == own.measures and given != own:
        return format_number(round(float(value) * given.size / own.size, 2))
    return value


def _add_stay(message: Message, piece: Piece, upper: Piece | None, slot: Slot) -> bool:
    """Read "from Friday to Sunday" or "until Sunday" as a first day and a number of nights."""
    domain = message.domain_at(piece)
    length = next((s for s in domain.booking.values() if s.title in ("nights", "days")), None)
    if (
        length is None
        or slot.type != "date"
        or not (upper or message.before(piece, "un?till?|till?"))
    ):
        return False
    last = upper or piece
    held = message.previous.state.get(domain.name, slot.name)
    first = value_for(message, piece, slot) if upper else str(held)
    start, end = (magnitude("date", day) for day in (first, value_for(message, last, slot)))
    if start is None or end is None:
        return False
    if upper:
        message.add(piece, slot.name, first)
    message.add(last, length.name, str(int(end - start if end > start else (end - start) % 7 or 7)))
    return True


def _add_without_slot(message: Message, piece: Piece) -> None:
    """A date may still name weekdays that a category holds."""
    quantity = piece.quantity
    if quantity is None or quantity.kind != "date" or not magnitude("date", quantity.value):
        return
    first, last = (
        date.fromisoformat(d) for d in (quantity.value, quantity.until or quantity.value)
    )
    days = (first + timedelta(n) for n in range(min((last - first).days + 1, 7)))
    role: Role = "excluded" if message.before(piece, NEGATED) else "carried"
    for day in days:
        for sense in message.bot.lexicon.senses(WEEKDAYS[day.weekday()]):
            if sense.kind == "value" and sense.domain == piece.domain:
                message.add(piece, sense.slot, sense.value, role)
    if not piece.claimed and message.domain.name in message.previous.bookings.wanted:
        message.unknown.append(message.typed(piece))
