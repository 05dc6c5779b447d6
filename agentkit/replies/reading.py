"""Read back which acts a draft performs, whoever wrote it."""

from collections.abc import Iterator, Sequence

from agentkit.records import Act, Turn
from agentkit.replies.acts import in_order
from agentkit.replies.clauses import Clause, clauses_of, contains
from agentkit.replies.phrasebook import question, wordings

BOOKING_WORDS = r"book(?:s|ed|ing|ings)?|reserv\w+|confirm\w*|reference|cancel\w*"

_SAYS_BOOKED = r"book(?:ed|ing)|reserv\w+|confirm\w*|done|all set"
_MARKED_BY_PLACEHOLDER = {
    "help": "@skills",
    "answer": "@answer",
    "no_answer": "@topic",
    "count": "@count",
    "options": "@options",
    "booked": "@reference",
    "standing": "@reference",
    "failed": "@reason",
}
YOU_ARE_WELCOME = r"(?:youre|you are)(?: \w+)? welcome"
_MARKED_BY_WORDS = {
    "greet": r"^(?:hello|hi)",
    "welcome": f"{YOU_ARE_WELCOME}|my pleasure",
    "bye": r"(?:good ?)?bye|have an? \w+ (?:day|night|evening)|enjoy|take care",
}


def acts_of(draft: str, turn: Turn) -> tuple[Act, ...]:
    clauses = clauses_of(draft, turn)
    due = [act for act in turn.due if performs(act, draft, clauses, turn)]
    return in_order([*due, *_chosen_acts(draft, clauses, turn)])


def performs(act: Act, draft: str, clauses: Sequence[Clause], turn: Turn) -> bool:
    """Whether a draft says what one due act requires."""
    domain = turn.domain
    holes = {name for clause in clauses for name in clause.holes}
    denials = [clause for clause in clauses if clause.is_negative and not clause.is_question]
    if any(own in draft for own in domain.replies.get(act.kind, ())) and not act.slots:
        return True
    if act.kind == "booked" and not any(clause.has(_SAYS_BOOKED) for clause in clauses):
        return False
    if act.kind in _MARKED_BY_PLACEHOLDER:
        return _MARKED_BY_PLACEHOLDER[act.kind] in holes
    match act.kind:
        case "inform":
            return holes.issuperset(act.slots)
        case "offer":
            return domain.name_slot in holes
        case "unknown":
            denied = {slot for c in denials for slot in c.slots_named(domain.name, "slot")}
            return denied.issuperset(act.slots)
        case "no_match":
            return any(not clause.has(BOOKING_WORDS) for clause in denials)
        case "exhausted":
            return any(c.has("others?|else|more|another") for c in denials) or any(
                clause.has("only") for clause in clauses
            )
        case "declined" | "cannot_book":
            return any(clause.has(BOOKING_WORDS) for clause in denials)
        case "restarted":
            return any(clause.has(r"(?:re)?start\w*|begin") for clause in clauses)
        case "ask":
            return set(_slots_asked(draft, clauses, turn)).issuperset(act.slots)
        case "confirm":
            detailed = "@details" in holes or holes.issuperset(domain.booking)
            named = turn.lookup.row is None or domain.name_slot in holes
            asks = any(clause.is_question and clause.has(BOOKING_WORDS) for clause in clauses)
            return detailed and named and asks
    return any(clause.is_question for clause in clauses)


def _slots_asked(draft: str, clauses: Sequence[Clause], turn: Turn) -> list[str]:
    domain = turn.domain
    exact = [n for n, slot in domain.tracked.items() if contains(draft, question(slot, domain))]
    questions = [c for c in clauses if c.is_question and not c.is_about_row]
    named = [slot for c in questions for slot in c.slots_named(domain.name, "slot", "value")]
    return exact or [slot for slot in named if slot in domain.tracked]


def _chosen_acts(draft: str, clauses: Sequence[Clause], turn: Turn) -> Iterator[Act]:
    domain, due = turn.domain, {act.kind for act in turn.due}
    holes = [name for clause in clauses for name in clause.holes]
    details = [name for name in holes if name in domain.slots and name not in domain.tracked]
    if set(details) - {domain.name_slot}:
        yield Act("inform", tuple(name for name in details if name != domain.name_slot))
    if domain.name_slot in holes and not (
        turn.lookup.discussed and due & {"inform", "unknown", "confirm", "booked"}
    ):
        yield Act("offer")
    if "@count" in holes:
        yield Act("count")
    if "@wanted" in holes and turn.lookup.matches is None:
        yield Act("noted")
    for kind, pattern in _MARKED_BY_WORDS.items():
        if any(clause.has(pattern) for clause in clauses):
            yield Act(kind)
    if not due & {"confirm", "which"}:
        yield from _questions(draft, clauses, turn)


def _questions(draft: str, clauses: Sequence[Clause], turn: Turn) -> Iterator[Act]:
    domain = turn.domain
    if asked := _slots_asked(draft, clauses, turn):
        yield Act("ask", tuple(asked))
        return
    for clause in (clause for clause in clauses if clause.is_question):
        offered = [s for s in clause.slots_named(domain.name, "slot") if s not in domain.booking]
        if clause.has(BOOKING_WORDS):
            yield Act("propose_booking")
        elif offered and turn.lookup.row:
            yield Act("suggest", tuple(offered))
        elif clause.has("else|more|further|all|additional") and turn.lookup.matches != 0:
            yield Act("anything_else")
        elif turn.lookup.matches == 0 or any(w in draft for w in wordings(Act("ask"), turn)):
            yield Act("ask")
