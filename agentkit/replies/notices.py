"""Sentences that the core adds to any generator's reply, because only it knows the facts."""

import re

from agentkit.environment import now
from agentkit.language.inflection import join
from agentkit.ontology import ORDERED_TYPES
from agentkit.records import Act, Refusal, Turn
from agentkit.replies.wording import labelled, list_values, show
from agentkit.tables.cells import magnitude

_QUOTED_LENGTH = 40


def with_notices(reply: str, turn: Turn) -> str:
    """Put refusals first, and ways out of a failed search before the closing question."""
    refusals = [_explain(refusal, turn) for refusal in turn.refusals[:3]]
    question = re.search(r"(?<=[.!] )[^.!]*\?$", reply)
    cut = question.start() if question else len(reply)
    parts = (*(refusals or [_aside(turn)]), reply[:cut].strip(), _ways_out(turn), reply[cut:])
    return " ".join(part for part in parts if part)


def _aside(turn: Turn) -> str:
    intent, is_idle = turn.understanding.intent, not (turn.changed or turn.state.requested)
    if intent == "pause":
        return "Take your time."
    is_lost = intent in ("unclear", "other") and not turn.understanding.topic
    return "Sorry, I didn't follow that." * (is_lost and is_idle and Act("repeat") not in turn.due)


def _ways_out(turn: Turn) -> str:
    if Act("no_match") not in turn.due or len(turn.constrained) < 2:
        return ""
    slots = turn.domain.slots
    ways = [
        f"{count:,} {'regardless of' if slots[name].type == 'yesno' else 'with a different'} "
        + slots[name].title
        for name, count in turn.lookup.relaxations.items()
        if count
    ]
    return f"I do have {join(ways, 'or')}." if ways else "Changing just one thing would not help."


def _explain(refusal: Refusal, turn: Turn) -> str:
    quoted = f'"{refusal.value[:_QUOTED_LENGTH]}"'
    slot = turn.domain.all_slots.get(refusal.slot or "")
    if slot is None:
        return f"I have no information about {quoted}."
    if slot.type not in ORDERED_TYPES:
        known = list_values(turn.bot.values(turn.domain, slot), limit=8)
        if not known:
            return f"I need one {slot.title}, and can't take {quoted}."
        return f"I don't know the {slot.title} {quoted}; I know {known}."
    size = magnitude(slot.type, refusal.value)
    if size is None:
        example = {"date": f"{now():%d %B}".lstrip("0"), "time": "19:30", "number": "4"}[slot.type]
        return f"I need one clear {slot.type}, such as {example}, and can't take {quoted}."
    lowest, highest = magnitude(slot.type, slot.min), magnitude(slot.type, slot.max)
    if lowest is not None and size < lowest:
        why = f"the {'least' if slot.type == 'number' else 'earliest'} is {show(slot, slot.min)}"
    elif highest is not None and size > highest:
        why = f"the {'most' if slot.type == 'number' else 'latest'} is {show(slot, slot.max)}"
    else:
        why = (
            "it must be a whole number above 0" if slot.type == "number" else "that is in the past"
        )
    value = show(slot, refusal.value)
    return f"I can't take {labelled(slot, value) if slot.type == 'number' else value}: {why}."
