"""Fill a draft's placeholders from the KB and the state."""

import re
from collections.abc import Sequence

from agentkit.language.inflection import article, singular
from agentkit.records import DONTCARE, Turn
from agentkit.replies import wording
from agentkit.replies.placeholders import placeholder_pattern


def value_of(name: str, turn: Turn) -> str | None:
    """What a placeholder stands for on this turn, or None if nothing backs it."""
    if name.startswith("@") and name not in turn.domain.all_slots:
        return _core_value(name, turn)
    slot, row = turn.domain.all_slots.get(name), turn.lookup.row
    if slot is None:
        return None
    if row is not None and name in row:
        return wording.show(slot, row[name]) if row[name] else None
    wanted = turn.state.get(turn.domain.name, name)
    return None if wanted is None or wanted == DONTCARE else wording.show(slot, wanted)


def fill(draft: str, turn: Turn) -> str:
    """Replace placeholders in one pass, so that a cell which looks like one stays text."""
    pieces = placeholder_pattern(turn.domain).split(draft)
    for index in range(1, len(pieces), 2):
        name = pieces[index]
        value = pieces[index] = value_of(name, turn) or f"[{name}]"
        pieces[index - 1] = re.sub(
            r"\b([Aa])n? $", rf"\g<1>{article(value)[1:]} ", pieces[index - 1]
        )
        if value.endswith((".", "!", "?")):
            pieces[index + 1] = pieces[index + 1].removeprefix(".")
    return _agree_with_one("".join(pieces), turn)


def _agree_with_one(text: str, turn: Turn) -> str:
    if "1 " not in text:
        return text
    counted = [slot.title for slot in turn.domain.all_slots.values() if wording.is_counted(slot)]
    for noun in (*counted, turn.domain.nouns):
        text = re.sub(
            rf"(?<![\d.,])\b1 {re.escape(noun)}\b", lambda m: f"1 {singular(m[0][2:])}", text
        )
    return text


def _core_value(name: str, turn: Turn) -> str | None:
    matches, booking = turn.lookup.matches, turn.booking
    match name:
        case "@count":
            return None if matches is None else f"{matches:,}"
        case "@wanted":
            return wording.describe_search(turn.domain, turn.state, matches)
        case "@options":
            return _options(turn)
        case "@skills":
            return wording.describe_skills(turn.bot)
        case "@details":
            return wording.describe_details(turn.domain, booking.details) if booking else None
        case "@reference":
            return booking.reference if booking else None
        case "@reason":
            return turn.booking_failure
        case "@answer":
            return turn.answer or None
        case "@topic":
            return _topic(turn)
    return None


def _topic(turn: Turn) -> str | None:
    slots, topic = turn.domain.all_slots, turn.understanding.topic
    given = (
        (slots[e.slot], wording.show(slots[e.slot], e.value))
        for e in turn.entities
        if e.slot in slots
    )
    return topic and f'"{wording.describe_topic(topic)}" {wording.modifiers(given)}'.strip()


def _options(turn: Turn) -> str | None:
    """The values that the other constraints leave open for the slot that was asked about."""
    name = next((act.slots[0] for act in turn.due if act.kind == "options"), None)
    if name is None:
        return None
    table, slot = turn.bot.tables.get(turn.domain.name), turn.domain.all_slots[name]
    values: Sequence[str] = ()
    if table is not None and name in turn.domain.slots:
        others = (mask for other, mask in table.masks(turn.state).items() if other != name)
        values = table.values(name, table.meeting(others)) or table.values(name)
    return wording.list_values(values or turn.bot.values(turn.domain, slot)) or "nothing yet"
