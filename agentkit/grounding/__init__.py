"""Decide whether a draft may be sent.

Placeholders are true by construction, so the work is in the words around them. A false alarm only
costs a fall back to the next generator, so whatever cannot be shown to be true is rejected.
"""

import re
from collections.abc import Iterator

from agentkit.grounding.bookings import false_bookings
from agentkit.grounding.counts import false_counts
from agentkit.grounding.facts import false_facts, wrong_subjects, wrong_yes_or_no
from agentkit.grounding.words import unsupported_words
from agentkit.records import DONTCARE, Turn, options
from agentkit.replies.clauses import clauses_of
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import placeholder_pattern, placeholders_in
from agentkit.replies.reading import YOU_ARE_WELCOME, acts_of, performs

_UNABLE = r"(?:cannot|cant|can not|unable to|not able to) (?:help|assist|do)"
_ANSWERS_THANKS = f"{YOU_ARE_WELCOME}(?! to)|my pleasure"
_REFUSALS = ("no_match", "no_answer", "unknown", "help", "failed", "cannot_book", "standing")


def objection(draft: str, turn: Turn) -> str | None:
    """Why a draft must not be sent, or None if the KB and the state bear it out."""
    return next(_objections(draft, turn), None)


def unfillable(draft: str, turn: Turn) -> Iterator[str]:
    for name in placeholders_in(draft, turn.domain):
        if not value_of(name, turn):
            yield f"nothing fills [{name}]"


def _objections(draft: str, turn: Turn) -> Iterator[str]:
    yield from unfillable(draft, turn)
    clauses = clauses_of(draft, turn)
    if not any(clause.plain for clause in clauses):
        yield "it says nothing"
    stutters = any(clause.has(r"([a-z]{3,}) \1 \1") for clause in clauses)
    if stutters or len({(clause.plain, clause.holes) for clause in clauses}) < len(clauses):
        yield "it repeats itself"
    if re.search(r"[\[\]{}<>]", placeholder_pattern(turn.domain).sub("", draft)):
        yield "it has a broken placeholder"
    for act in turn.due:
        if not performs(act, draft, clauses, turn):
            yield f"it leaves out {' '.join((act.kind, *act.slots))}"
    is_refusal = turn.refusals or any(act.kind in _REFUSALS for act in turn.due)
    if not is_refusal and any(clause.has(_UNABLE) for clause in clauses):
        yield "it refuses what the bot can do"
    if not _has_thanked(turn) and any(clause.has(_ANSWERS_THANKS) for clause in clauses):
        yield "it answers thanks that nobody gave"
    for clause in clauses:
        for check in (unsupported_words, false_facts, false_bookings, false_counts):
            yield from check(clause, turn)
    yield from wrong_subjects(clauses, turn)
    yield from wrong_yes_or_no(draft, turn)
    yield from _needless_questions(draft, turn)


def _has_thanked(turn: Turn) -> bool:
    said = re.search(r"thank|thx|cheers|appreciat|grateful", turn.text, re.I)
    return bool(said) or turn.understanding.intent in ("thanks", "bye")


def _needless_questions(draft: str, turn: Turn) -> Iterator[str]:
    if turn.acts is not None or turn.lookup.matches == 0:
        return
    reopened = {slot for act in turn.due for slot in act.slots} | {r.slot for r in turn.refusals}
    asked = (slot for act in acts_of(draft, turn) if act.kind == "ask" for slot in act.slots)
    for slot in set(asked) - reopened:
        value = turn.state.get(turn.domain.name, slot)
        if value == DONTCARE or (slot in turn.changed and options(value)):
            yield f"it asks again for the {slot}"
