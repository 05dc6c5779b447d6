"""Give each number, time and date to a slot, as a value or as a bound."""

import re

from agentkit.builtin.nlu.message import Message, Piece
from agentkit.language.inflection import stem
from agentkit.language.quantities import format_number
from agentkit.language.tokens import words
from agentkit.lexicon import is_money
from agentkit.ontology import Slot
from agentkit.records import Range
from agentkit.replies.wording import is_counted
from agentkit.tables.cells import magnitude

_MONEY_SIGN = r"(?: ?[$€£¥₹])?"
_MONEY_WORD = r"(?:[$€£¥₹]|pounds?|quid|dollars?|bucks|euros?|usd|gbp|eur|pcm|pm)"
_LESS = r"(?:less|fewer|lower|cheaper|smaller|shorter|lighter|earlier|sooner|younger) than|under|below|before|\(<\)"
_MORE = r"(?:more|greater|higher|bigger|larger|longer|heavier|later|newer|<value>) than|over|above|after|exceeding|exceed|\(>\)"
_NOT = r"(?:no|not|nothing|dont|cant|cannot|wont|never|without)(?: [^ ,]+){0,4} "
_AT_MOST = r"up to|at most|max|maximum|within|by|until|limit|afford|spend|(?:latest|tops)"
_AT_LEAST = r"at least|min|minimum|starting(?: at| from)?|since|earliest"
_LINK = rf"(?: (?:of|is|at|about|around|the|=|:|<slot>)){{0,3}}{_MONEY_SIGN}"
_UNIT = rf"(?:(?:<slot>|{_MONEY_WORD}|(?:an?|per|/) \S+|\w+) )?"
_AT_MOST_AFTER = rf"{_UNIT}(?:(?:or|and) (?:less|fewer|under|below|lower|earlier|before|cheaper)|max|maximum|tops|at (?:the )?(?:most|latest))(?! <number>)"
_AT_LEAST_AFTER = rf"{_UNIT}(?:(?:or|and) (?:more|over|above|up|higher|later|after|better)|\+|plus|minimum|onwards?|upwards?|at (?:the )?(?:least|earliest))(?! <number>)"
_CORRECTS = r"(?:make (?:it|that)|change (?:it|that) to|actually|sorry|i meant?|^no|instead)(?: ,)?(?: for)?"
_ROUGHLY = 0.1


def find_amounts(message: Message) -> None:
    for piece in message.pieces:
        is_own_value = piece.shape == "<value>" and piece.slots("value")
        if piece.quantity is None or piece.claimed or is_own_value or _is_idle(message, piece):
            continue
        kind = "time" if _is_bare_hour(message, piece) else piece.quantity.kind
        upper = _upper_end(message, piece)
        slots = [slot for slot in message.domain_at(piece).tracked.values() if slot.type == kind]
        scored = [(_evidence(message, piece, upper or piece, slot), slot) for slot in slots]
        score, slot = max(scored, key=lambda pair: pair[0], default=(0, None))
        if slot is None or score < (2 if kind == "number" else 0):
            continue
        if message.asks_about_row(piece) and slot.name in message.domain.slots:
            message.requested.append(slot.name)
        else:
            _add(message, piece, upper, slot)
        for neighbour in map(message.at, range(piece.index - 3, (upper or piece).index + 3)):
            neighbour.claimed |= slot.name in neighbour.slots("slot")


def _is_idle(message: Message, piece: Piece) -> bool:
    """The "one" of "a cheap one", and the "today" of "how are you today"."""
    if piece.text == "one":
        is_pronoun = message.before(
            piece, r"the|this|that|an?|any|another|other|which|<value>|\w+est"
        )
        is_answer = len(message.pieces) <= 3 and message.asked
        counts = message.after(piece, r"(?:- )?<slot>|or (?:more|<number>)") or message.before(
            piece, "for|at|just|least"
        )
        is_pronoun = is_pronoun or message.after(piece, r"that|thats|which|with|without|in|near|of")
        return bool(is_pronoun and not message.after(piece, "(?:- )?<slot>")) or not (
            counts or is_answer
        )
    if piece.shape != "<date>" or (message.previous.slots_of("ask") and len(message.pieces) < 5):
        return False
    is_chatter = message.strange and not message.has(
        r"<value>|<name>|<slot>|<domain>|<time>|<number>|book|reserv\w+"
    )
    is_underway = (
        message.domain.name in message.previous.bookings.wanted and "yesterday" not in piece.text
    )
    return bool((is_chatter and not is_underway) or message.before(piece, r"you|all|help|all for"))


def _is_bare_hour(message: Message, piece: Piece) -> bool:
    tracked = message.domain_at(piece).tracked
    times = [name for name, slot in tracked.items() if slot.type == "time"]
    if piece.shape != "<number>" or not times or _clock(piece) is None:
        return False
    if message.after(piece, rf"(?:- )?<slot>|{_MONEY_WORD}") and not set(times) & set(
        message.at(piece.index + 1).slots("slot")
    ):
        return False
    is_asked = set(times) & set(message.asked) and not message.before(piece, _CORRECTS)
    latest = list(message.previous.state.values.get(piece.domain, ()))[-1:]
    corrects = (
        set(times) & set(latest)
        and message.before(piece, _CORRECTS)
        and _fits_hours(message, piece)
    )
    return not message.before(piece, "for") and bool(
        is_asked
        or corrects
        or message.before(piece, r"(?:at|after|before|by)(?: about| around)?|around")
    )


def _fits_hours(message: Message, piece: Piece) -> bool:
    slots = (s for s in message.domain_at(piece).tracked.values() if s.type == "time")
    return any(_within(slot, _value(message, piece, slot)) for slot in slots)


def _clock(piece: Piece) -> tuple[int, int] | None:
    """`7`, `7.30` or `1930` as an hour and a minute."""
    digits = piece.text if piece.text[0].isdecimal() else piece.quantity and piece.quantity.value
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:\.?([0-5]\d))?", digits or "")
    if found is None or (len(found[0]) == 3 and found[2] not in ("15", "30", "45")):
        return None
    return int(found[1]), int(found[2] or 0)


def _value(message: Message, piece: Piece, slot: Slot) -> str:
    """The quantity's value, with a time put in the half of the day that is meant."""
    assert piece.quantity is not None
    value, is_vague = piece.quantity.value, piece.quantity.vague
    if slot.type == "time" and piece.shape == "<number>" and (clock := _clock(piece)):
        value, is_vague = (
            f"{clock[0]:02}:{clock[1]:02}",
            1 <= clock[0] < 12 and piece.text[0] != "0",
        )
    if not is_vague:
        return value
    later, text = f"{int(value[:2]) + 12}{value[2:]}", message.turn.text.casefold()
    if "morning" in text:
        return value
    is_late = re.search(r"tonight|evening|afternoon", text) or (
        value < "07" and ":" not in piece.text
    )
    return later if is_late or (_within(slot, later) and not _within(slot, value)) else value


def _within(slot: Slot, value: str) -> bool:
    size, low, high = (magnitude(slot.type, text) for text in (value, slot.min, slot.max))
    return size is not None and (low is None or size >= low) and (high is None or size <= high)


def _upper_end(message: Message, piece: Piece) -> Piece | None:
    link = "(?:and|to|-)" if message.before(piece, f"between{_MONEY_SIGN}") else "(?:to|-|–)"
    found = message.after(piece, rf"{link}{_MONEY_SIGN} (?:{piece.shape}|<time>)")
    upper = message.at(piece.index + len(found[0].split())) if found else None
    return upper if upper and upper.quantity else None


def _evidence(message: Message, piece: Piece, last: Piece, slot: Slot) -> float:
    domain, state = message.domain_at(piece), message.previous.state
    following = message.at(last.index + (2 if message.after(last, r"-|\+") else 1))
    if found := message.after(last, r"(?:or|,) <number>|or (?:more|less|fewer)"):
        following = message.at(last.index + len(found[0].split()) + 1)
    earlier = [message.at(piece.index - distance) for distance in range(1, 6)]
    nearest = next((p for p in earlier if p.shape in ("<slot>", ",", "and") or p.quantity), piece)
    cues = "|".join(re.escape(" ".join(words(cue))) for cue in slot.cues) or "(?!)"
    has_sign = message.before(piece, "[$€£¥₹]") or message.after(last, _MONEY_WORD)
    is_rate = message.after(last, r"(?:an?|per|/) (?:\w+|<slot>)")
    held = [n for n in state.values.get(domain.name, ()) if domain.tracked[n].type == slot.type]
    is_bound = _bound(message, piece) is not None or last is not piece
    is_detail = slot.name in domain.booking
    is_brief = len(message.pieces) <= 8 or is_bound
    is_foreign = following.shape == "<slot>" and any(
        domain.all_slots[name].type == "number" for name in following.slots("slot")
    )
    signs = (
        (6, slot.name in following.slots("slot")),
        (6, bool(slot.unit) and stem(following.text) == stem(slot.unit.casefold())),
        (-6, is_foreign and slot.name not in following.slots("slot") and slot.type == "number"),
        (5 if is_money(slot) else -5, has_sign),
        (3, is_money(slot) and is_rate),
        (4, slot.name in nearest.slots("slot") and not nearest.claimed),
        (3, message.before(piece, rf"(?:{cues})(?: \w+){{0,3}}")),
        (3, held[-1:] == [slot.name] and message.before(piece, _CORRECTS)),
        (2.5, slot.name in message.asked and is_brief),
        (2, message.before(piece, r"<number> or") and message.filled(slot.name)),
        (
            2,
            is_detail
            and not slot.unit
            and message.before(piece, r"for|we are|were|(?:there|itll) (?:are|be|will be)"),
        ),
        (0.5, is_detail and not state.get(domain.name, slot.name)),
        (1, is_bound and not is_detail),
        (1, _suits_column(message, last, slot)),
        (0.25, _bound(message, piece) == slot.bound or (is_bound and is_money(slot))),
        (-1, message.filled(slot.name) and not message.before(piece, "or")),
    )
    return sum(weight for weight, holds in signs if holds)


def _suits_column(message: Message, piece: Piece, slot: Slot) -> bool:
    table = message.bot.tables.get(piece.domain)
    span = table.span(slot.name) if table else None
    size = magnitude(slot.type, piece.quantity.value) if piece.quantity else None
    if span is None or size is None:
        return False
    slack = (span[1] - span[0]) / 2
    return max(span[0] - slack, span[0] / 4) <= size <= span[1] + slack


def _bound(message: Message, piece: Piece) -> str | None:
    """`min` or `max`, with `below` and `above` for the strict ones."""
    readings = (
        ("max", message.before(piece, rf"(?:{_NOT}(?:{_MORE})|{_AT_MOST}){_LINK}")),
        ("min", message.before(piece, rf"(?:{_NOT}(?:{_LESS})|{_AT_LEAST}){_LINK}")),
        ("below", message.before(piece, rf"(?:{_LESS}){_LINK}")),
        ("above", message.before(piece, rf"(?:{_MORE}){_LINK}")),
        ("max", message.after(piece, _AT_MOST_AFTER)),
        ("min", message.after(piece, _AT_LEAST_AFTER)),
    )
    return next((bound for bound, found in readings if found), None)


def _add(message: Message, piece: Piece, upper: Piece | None, slot: Slot) -> None:
    value = _value(message, piece, slot)
    bound = _bound(message, piece)
    if upper is not None:
        ends = sorted(
            (value, _value(message, upper, slot)), key=lambda v: magnitude(slot.type, v) or 0
        )
        message.add(piece, slot.name, Range(*ends), last=upper)
    elif bound is None and message.before(piece, r"not(?: for| at| on)?|instead of|rather than"):
        piece.claimed = True
        if slot.name not in message.domain_at(piece).booking:
            message.add(piece, slot.name, value, "excluded")
    elif slot.name in message.domain_at(piece).booking or message.before(piece, "exactly"):
        message.add(piece, slot.name, value)
    elif (
        slot.type == "number"
        and bound is None
        and message.before(piece, rf"(?:about|around|roughly|approximately){_MONEY_SIGN}")
        and abs(float(value)) >= 20
    ):
        ends = sorted(round(float(value) * (1 + side * _ROUGHLY), 2) for side in (-1, 1))
        message.add(piece, slot.name, Range(*map(format_number, ends)))
    else:
        message.add(piece, slot.name, _bounded(value, bound or slot.bound, slot))


def _bounded(value: str, bound: str, slot: Slot) -> str | Range:
    # "More than 2 bedrooms" rules out 2, but nobody minds that "under 900" lets in 900.
    if bound in ("below", "above") and is_counted(slot) and value.isdecimal() and int(value) < 20:
        value = str(int(value) + (1 if bound == "above" else -1))
    if bound == "exact":
        return value
    return Range(max=value) if bound in ("max", "below") else Range(min=value)
