"""Check what a clause claims about bookings."""

from collections.abc import Iterator

from agentkit.records import Turn
from agentkit.replies.clauses import Clause
from agentkit.replies.reading import BOOKING_WORDS

_SAYS_DONE = r"all set|^(?:all |that is |thats |it is |its )?done"
_SAYS_BOOKED = (
    rf"booked|reserved|confirmed|reference|made|{_SAYS_DONE}|(?:your|the) (?:book|reserv)\w+ is"
)


def false_bookings(clause: Clause, turn: Turn) -> Iterator[str]:
    if not clause.says(f"{BOOKING_WORDS}|{_SAYS_DONE}"):
        return
    due = {act.kind for act in turn.due}
    is_proposal = clause.is_question or clause.has(r"(?:can|could|to) (?:book|reserve)")
    if clause.has(r"cancel\w*") and not (clause.is_negative and "standing" in due):
        yield "nothing was cancelled"
    if due & {"booked", "standing"}:
        if clause.is_negative and not clause.has(r"change|cancel\w*"):
            yield "it denies a booking that was made"
    elif clause.is_negative:
        if not due & {"declined", "failed", "cannot_book"}:
            yield "no booking was declined"
    elif not turn.domain.booking:
        yield "this domain takes no bookings"
    elif clause.has(_SAYS_BOOKED) or not is_proposal:
        yield "nothing was booked"
