"""Weigh which slot a number, time or date is meant for, if it is meant for any."""

from itertools import takewhile

from agentkit.builtin.nlu.bounds import (
    AGE_BOUNDS,
    MONEY_WORD,
    bound_of,
)
from agentkit.builtin.nlu.clock import CORRECTS
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.inflection import stem
from agentkit.language.quantities.numbers import COMPANION
from agentkit.language.units import UNITS, Unit
from agentkit.ontology import Slot
from agentkit.tables.cells import magnitude

_TAKES = r"order|reserve|buy|(?:ill|i|we|well|will) take|(?:can|could) (?:i|we) (?:get|have)"
_BEFORE_A_HEADCOUNT = (
    rf"for|x|book|we are|were|(?:there|itll) (?:are|be|will be)|(?:{_TAKES})(?: me| us)?"
)
_PLACES = ("ticket", "tickets", "places", "spots", "portion", "portions")
_CAN_COME = r"can (?:make it|come)|(?:are )?coming"
_SPENDS = r"(?:got|have|spend|pay|afford|stretch|budget)(?: \w+){0,2}"
_RATE = r"(?:an?|per|/) (?:\w+|<slot>)|pn|ph|pw|pa|pp|each|to spend"
_PICKS_A_ROW = r"of (?:them|those|these|the)|on the list"
_VISITS = (
    r"book|reserv\w+|view\w*|see|visit|come|bring|schedule|arrange|app(?:ointmen)?t|take it"
    r"|order|set up|showing|collect|pick (?:it )?up"
    r"|(?:can|could) (?:i|we)"
)
_IS_AGED = rf"(?:(?:he|she|who)(?:s| is)|my (?:{COMPANION}) is|aged?)(?: only| just| nearly)?"
_UPDATES = (
    r"so|only|(?<!not )just|,|ok|okay|fine|now|is|its|are|be|makes?|say|to|for|do|wait|meant?"
)
SECOND_THOUGHT = r"(?:sorry|no|well|meant?|actually|oops|wait|instead)(?: [^ <]+){0,5}"


def evidence(message: Message, piece: Piece, last: Piece, slot: Slot) -> float:
    domain, state = message.domain_at(piece), message.previous.state
    unit = _word_after(message, last)
    given, own = unit_after(message, last), slot.measure
    is_alike = given and own and given.measures == own.measures
    earlier = (message.at(piece.index - distance) for distance in range(1, 8))
    nearest = next((p for p in earlier if p.shape in ("<slot>", ",", "and") or p.quantity), piece)
    is_slang = last.text.endswith(("grand", "tenner", "fiver"))
    has_word = not given and message.after(last, MONEY_WORD)
    has_sign = is_slang or has_word or message.before(piece, "[$€£¥₹]")
    held = [n for n in state.values.get(domain.name, ()) if domain.tracked[n].type == slot.type]
    bound = bound_of(message, piece)
    is_bound, is_detail = bound is not None or last is not piece, slot.name in domain.booking
    is_headcount = slot.name == domain.headcount
    is_year = _is_year(message, piece, slot)
    is_age = not {"age", "ages"}.isdisjoint(slot.title.split())
    counted = [name for name in unit.slots("slot") if domain.all_slots[name].type == "number"]
    counts_another = unit.shape == "<domain>" or (counted and slot.name not in counted)
    signs = (
        (6, slot.name in unit.slots("slot")),
        (6, unit.text in ("*", "★") and "rating" in slot.kinds),
        (6 if is_alike else -6, given and slot.type == "number" and unit.shape != "<slot>"),
        (6, is_alike and unit.shape == "<slot>"),
        (6, unit.is_strange and len(unit.text) > 2 and slot.title.startswith(stem(unit.text))),
        (6, slot.unit and stem(unit.text) == stem(slot.unit.casefold())),
        (-6, counts_another and slot.type == "number" and not (is_alike or is_year)),
        (3 if is_age else -4, piece.shape == "<number>" and message.before(piece, _IS_AGED)),
        (-3, message.after(last, _PICKS_A_ROW) and not message.before(piece, _BEFORE_A_HEADCOUNT)),
        (-1.5, unit.is_strange and not message.after(last, f"{MONEY_WORD}|{_RATE}|ish|k")),
        (5 if slot.is_money else -5, has_sign),
        (5 if is_headcount else -5, piece.quantity and piece.quantity.of_people),
        (4, slot.name in nearest.slots("slot") and not nearest.claimed),
        (3, slot.is_money and message.after(last, _RATE)),
        (2, slot.is_money and is_bound and message.before(piece, _SPENDS)),
        (3, is_bare(message, piece) and slot.name == _slot_under_discussion(message, piece)),
        (3, is_year),
        (3, slot.title == "age" and (bound in AGE_BOUNDS or message.after(last, "years? old"))),
        (3, message.follows_cue(piece, slot, r"(?: [^\W\d]+){0,3}")),
        (3, held[-1:] == [slot.name] and message.before(piece, CORRECTS)),
        (2.5, slot.name in message.asked and (len(message.pieces) <= 8 or is_bound)),
        (2, message.before(piece, r"<number> or") and message.filled(slot.name)),
        (2, is_headcount and message.before(piece, _BEFORE_A_HEADCOUNT)),
        (4, is_headcount and (unit.text in _PLACES or message.after(last, _CAN_COME))),
        (1, is_bound and not is_detail),
        (1, _suits_column(message, last, slot)),
        (2, is_detail and slot.type != "number" and is_arranging(message)),
        (0.5, is_detail and not state.get(domain.name, slot.name)),
        (0.25, bound == slot.bound or (is_bound and slot.is_money != (bound in ("min", "above")))),
        (-1, message.filled(slot.name) and not message.before(piece, f"or|{SECOND_THOUGHT}")),
    )
    return sum(weight for weight, holds in signs if holds)


def is_arranging(message: Message) -> bool:
    """Whether a day or a time is more likely that of a visit than one to search by."""
    is_underway = message.domain.name in message.previous.bookings.wanted
    return is_underway or bool(message.says(_VISITS if message.has_row else r"book|reserv\w+"))


def _word_after(message: Message, last: Piece) -> Piece:
    """Where a number's unit would stand."""
    between_unit = message.after(
        last, r"-|\+|of(?= <slot>)|(?:or|,|to|and|-) <number>|or (?:more|less|fewer)|and a half"
    )
    return message.at(last.index + 1 + (len(between_unit[0].split()) if between_unit else 0))


def unit_after(message: Message, last: Piece) -> Unit | None:
    """It may have two words, as "sq ft" does."""
    piece = _word_after(message, last)
    if piece.text in ("pound", "pounds") and _is_weighed(message, last):
        return UNITS["lb"]
    return UNITS.get(piece.text + message.at(piece.index + 1).text) or UNITS.get(piece.text)


def _is_weighed(message: Message, last: Piece) -> bool:
    """Pounds are a weight in "heavier than 10 pounds", but money in "light, under 500 pounds"."""
    earlier = takewhile(
        lambda piece: piece.shape not in (",", "and"),
        (message.at(last.index - distance) for distance in range(1, 5)),
    )
    is_compared = message.before(last, "(?:heavier|lighter) than")
    is_named = any(piece.text.startswith("weigh") for piece in earlier)
    return is_named or bool(is_compared or message.after(last, r"\S+ or (?:heavier|lighter)"))


def is_bare(message: Message, piece: Piece) -> bool:
    """As the 4 of "Dave has dropped out, so 4", which nothing but the context gives a slot."""
    opens = piece.index == 0 or message.before(piece, f"{_UPDATES}|{CORRECTS}")
    ends = message.after(
        piece,
        r"$|[.,!?]|(?:for )?now|then|please|instead|not <number>|in total|for <name>"
        r"|(?:is|would be|works) (?:better|fine)|i (?:suppose|guess)",
    )
    return bool(opens and ends) and piece.shape == "<number>"


def _slot_under_discussion(message: Message, piece: Piece) -> str | None:
    """That of an earlier number in the message, else the one asked for, else the latest given."""
    domain, wanted = message.domain, message.previous.bookings.wanted
    slots = domain.tracked
    held = list(message.previous.state.values.get(domain.name, ()))[-1:]
    is_small = len(piece.text) < 3 or not piece.text.isdecimal()
    counts = (
        domain.name in wanted
        or "<name>" in message.shape
        or message.before(piece, _BEFORE_A_HEADCOUNT)
    )
    names = (
        *(entity.slot for entity in reversed(message.entities)),
        *(name for name in message.asked if name in domain.booking),
        *([domain.headcount or ""] if is_small and counts else ()),
        *(n for n in held if n in domain.booking or _suits_column(message, piece, slots[n])),
    )
    return next((name for name in names if name in slots and slots[name].type == "number"), None)


def _span(message: Message, piece: Piece, slot: Slot) -> tuple[float, float] | None:
    table = message.bot.tables.get(piece.domain)
    return table.span(slot.name) if table else None


def _is_year(message: Message, piece: Piece, slot: Slot) -> bool:
    span = _span(message, piece, slot) if slot.type == "number" and not slot.unit else None
    year = piece.quantity.value if piece.quantity and piece.quantity.until else piece.text
    looks_like_one = len(year) == 4 and "1800" <= year <= "2100"
    return bool(span and looks_like_one and 1500 <= span[0] <= span[1] <= 2100)


def _suits_column(message: Message, piece: Piece, slot: Slot) -> bool:
    span = _span(message, piece, slot)
    size = magnitude(slot.type, piece.quantity.value) if piece.quantity else None
    if span is None or size is None:
        return False
    slack = (span[1] - span[0]) / 2
    return max(span[0] - slack, span[0] / 4) <= size <= span[1] + slack
