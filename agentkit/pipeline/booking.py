"""The one step that books: it collects the details, asks for confirmation, then calls the hook."""

import hashlib
from collections.abc import Callable
from typing import TypeAlias

from attrs import evolve

from agentkit.errors import BookingRefused
from agentkit.records import Act, Booking, Turn

Book: TypeAlias = Callable[[Booking, str], str]
"""Takes a confirmed booking and its idempotency key, and returns the reference."""


def dry_run(booking: Booking, key: str) -> str:
    """Books nothing: for training, simulation and evaluation."""
    return key[:8].upper()


def advance_booking(turn: Turn, book: Book) -> Turn:
    """Set `bookings`, and make `due` the booking step if there is one."""
    domain, intent, before = turn.domain, turn.understanding.intent, turn.previous.bookings
    turn = evolve(turn, bookings=evolve(before, pending=None))
    if not domain.booking:
        return _step(turn, "cannot_book", wanted=False) if intent == "book" else turn
    proposal = _proposal(turn)
    made = [booking for booking in before.made if booking.domain == domain.name]
    if intent == "booking_status" and domain.name not in before.wanted:
        return _standing(turn, made[-1]) if made else _step(turn, "declined", wanted=False)
    if _backs_out(turn):
        if domain.name in before.wanted or turn.previous.said("propose_booking") or not made:
            return _step(turn, "declined", wanted=False)
        return _standing(turn, made[-1])
    if domain.name not in before.wanted:
        same_row = [booking for booking in made if booking.name == proposal.name]
        same_row *= not _opens_tableless_domain(turn)
        repeats = intent == "affirm" and turn.previous.said("booked", "standing")
        if same_row and not _asks_to_book(turn) and (repeats or _gives_details(turn)):
            return _standing(turn, same_row[-1])
        if not (_asks_to_book(turn) or _gives_details(turn) or _opens_tableless_domain(turn)):
            return turn
    if twin := next((b for b in made if evolve(b, reference=None) == proposal), None):
        return _standing(turn, twin)
    if not _has_something_to_book(turn):
        return _step(turn, None)
    given = proposal.details.keys()
    if missing := [n for n, slot in domain.booking.items() if given.isdisjoint((n, slot.unless))]:
        return _step(turn, "ask", slots=(missing[0],))
    is_confirmed = proposal == before.pending and intent == "affirm" and not turn.refusals
    if is_confirmed or (turn.books_at_once and book is dry_run):
        return _book(turn, proposal, book)
    turn = _step(turn, "confirm", proposal)
    return evolve(turn, bookings=evolve(turn.bookings, pending=proposal))


def _book(turn: Turn, proposal: Booking, book: Book) -> Turn:
    earlier = len(turn.bookings.made)
    identity = (turn.bot.ontology.name, turn.conversation, earlier, proposal)
    try:
        reference = book(proposal, hashlib.sha256(repr(identity).encode()).hexdigest()[:32])
    except BookingRefused as refusal:
        reason = str(refusal) or "it was turned down"
        return evolve(_step(turn, "failed", proposal, wanted=False), booking_failure=reason)
    booking = evolve(proposal, reference=reference)
    turn = _step(turn, "booked", booking, wanted=False)
    return evolve(turn, bookings=evolve(turn.bookings, made=(*turn.bookings.made, booking)))


def _standing(turn: Turn, booking: Booking) -> Turn:
    """A booking that was made cannot be changed here, so the state goes back to agree with it."""
    state = turn.state
    for name, value in booking.details.items():
        state = state.with_value(booking.domain, name, value)
    return _step(evolve(turn, state=state), "standing", booking, wanted=False)


def _step(
    turn: Turn,
    kind: str | None,
    booking: Booking | None = None,
    wanted: bool = True,
    slots: tuple[str, ...] = (),
) -> Turn:
    name = turn.domain.name
    domains = tuple(other for other in turn.bookings.wanted if other != name) + (name,) * wanted
    due = (Act(kind, slots),) if kind else ()
    return evolve(turn, due=due, booking=booking, bookings=evolve(turn.bookings, wanted=domains))


def _proposal(turn: Turn) -> Booking:
    domain, ref = turn.domain, turn.lookup.ref
    values = {name: turn.state.get(domain.name, name) for name in domain.booking}
    details = {name: value for name, value in values.items() if isinstance(value, str)}
    return Booking(domain.name, details, ref.name if ref else None)


def _asks_to_book(turn: Turn) -> bool:
    intent = turn.understanding.intent
    return intent == "book" or (intent == "affirm" and turn.previous.said("propose_booking"))


def _gives_details(turn: Turn) -> bool:
    touched = {*turn.changed, *(refusal.slot for refusal in turn.refusals)}
    given = {slot.type for name, slot in turn.domain.booking.items() if name in touched}
    # In "something cheap for tonight", the day is worth keeping but is no order to book.
    is_passing = given == {"date"} and not touched.isdisjoint(turn.domain.slots)
    return bool(given) and not is_passing


def _opens_tableless_domain(turn: Turn) -> bool:
    return turn.domain.only_books and turn.previous.state.domain != turn.domain.name


def _backs_out(turn: Turn) -> bool:
    intent, underway = turn.understanding.intent, turn.domain.name in turn.bookings.wanted
    if intent == "decline":
        return True
    if turn.changed or turn.refusals or turn.lookup.event or not underway:
        return False
    # After a refused value, "never mind" takes back the value and not the booking.
    return intent == "bye" or (
        intent in ("deny", "never_mind") and not turn.previous.said("refuse")
    )


def _has_something_to_book(turn: Turn) -> bool:
    lookup, domain = turn.lookup, turn.domain
    if lookup.matches is None:
        return True
    answered = any(turn.state.get(domain.name, slot.name) for slot in domain.searched)
    narrowed = answered or bool(turn.constrained) or lookup.event == "chosen"
    return lookup.row is not None and (lookup.discussed or narrowed)
