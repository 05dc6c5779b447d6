"""Tell which numbers are times, and which half of the day a time is in."""

import re

from agentkit.builtin.nlu.bounds import MONEY_WORD
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.ontology import Slot
from agentkit.tables.cells import magnitude

CORRECTS = (
    r"(?:make (?:it|that)|change (?:it|that) to|actually|sorry|wait|i meant?|^no|instead)"
    r"(?: ,)?(?: for)?"
)

_NEAR_MINUTES = 120
_BEFORE_A_TIME = (
    r"(?:at|after|before|by)(?: about| around)?|around|(?:push|move|bring|p\w+pone)(?: \w+){0,3} to"
)


def is_bare_hour(message: Message, piece: Piece) -> bool:
    """Whether a number such as the 7 of "at 7" is a time."""
    times = {s.name: s for s in message.domain_at(piece).tracked.values() if s.type == "time"}
    if piece.shape != "<number>" or not times or not _as_clock(piece):
        return False
    names_time = times.keys() & set(message.at(piece.index + 1).slots("slot"))
    has_unit = message.after(piece, rf"(?:- )?<slot>|{MONEY_WORD}") and not names_time
    has_count = message.filled(message.domain.headcount or "")
    if message.at(piece.index + 1).text == "tonight" and has_count:
        return True  # "Two for 7 tonight".
    if has_unit or message.before(piece, "for"):
        return False
    if re.fullmatch(r"\d\d?\.(?:00|15|30|45)", piece.text) and not message.before(piece, "[$€£¥₹]"):
        return message.has_row and not message.has(r"under|over|than|max|up to|<slot>")
    if message.before(piece, CORRECTS):
        latest = list(message.previous.state.values.get(piece.domain, ()))[-1:]
        corrected = (times[name] for name in latest if name in times)
        return any(_within(slot, value_for(message, piece, slot)) for slot in corrected)
    if message.after(piece, "instead|(?:is|works) better"):
        return any(_is_near_held(message, piece, slot) for slot in times.values())
    is_asked = times.keys() & set(message.asked)
    return bool(is_asked or message.before(piece, _BEFORE_A_TIME) or message.after(piece, "ish"))


def _is_near_held(message: Message, piece: Piece, slot: Slot) -> bool:
    """After two people at seven, "8 instead" is the time, and "4 instead" the party."""
    held = message.held_size(piece.domain, slot)
    meant = magnitude("time", value_for(message, piece, slot))
    return held is not None and meant is not None and abs(held - meant) <= _NEAR_MINUTES


def value_for(message: Message, piece: Piece, slot: Slot) -> str:
    """The quantity's value, with a time put in the half of the day that is meant."""
    assert piece.quantity is not None
    value, is_vague = piece.quantity.value, piece.quantity.vague
    if slot.type == "time" and piece.shape == "<number>" and (clock := _as_clock(piece)):
        value, is_vague = clock, "01" <= clock < "12" and piece.text[0] != "0"
    if not is_vague or re.search("morning", message.turn.text, re.I):
        return value
    later = f"{int(value[:2]) + 12}{value[2:]}"
    is_late = re.search("tonight|evening|afternoon", message.turn.text, re.I) or (
        value < "07" and ":" not in piece.text
    )
    held = message.previous.state.get(piece.domain, slot.name)
    is_late = is_late or (isinstance(held, str) and held >= "16" and _within(slot, later))
    return later if is_late or (_within(slot, later) and not _within(slot, value)) else value


def _as_clock(piece: Piece) -> str | None:
    """`7`, `7.30` or `1930` as hours and minutes."""
    digits = piece.text if piece.text[0].isdecimal() else piece.quantity and piece.quantity.value
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:\.?([0-5]\d))?", digits or "")
    if found is None or (len(found[0]) == 3 and found[2] not in ("15", "30", "45")):
        return None
    return f"{int(found[1]):02}:{int(found[2] or 0):02}"


def _within(slot: Slot, value: str) -> bool:
    size, low, high = (magnitude(slot.type, text) for text in (value, slot.min, slot.max))
    return size is not None and (low is None or size >= low) and (high is None or size <= high)
