"""Give each number, time and date to a slot."""

from datetime import date, timedelta

from agentkit.builtin.nlu.bounds import (
    AGE_BOUNDS,
    MONEY_WORD,
    between,
    bound_of,
    bounded,
    upper_end,
)
from agentkit.builtin.nlu.clock import CORRECTS, is_bare_hour, value_for
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.negation import NEGATED, is_negated
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.inflection import stem
from agentkit.language.quantities import WEEKDAYS, format_number
from agentkit.language.units import UNITS, Unit
from agentkit.ontology import Slot
from agentkit.records import Range, Role
from agentkit.tables.cells import magnitude

_ENOUGH_EVIDENCE = 2
_MOST_QUANTITIES = 40
_BEFORE_A_HEADCOUNT = r"for|x|we are|were|(?:there|itll) (?:are|be|will be)"
_BEFORE_PRONOUN_ONE = r"(?<!just )the|this|that|an?|any|another|other|which|<value>|\w+est"
_ABOUT_THE_TASK = (
    r"<value>|<name>|<slot>|<domain>|<time>|<number>|book|reserv\w+|any\w*|app(?:ointmen)?t"
)
_COURTESY = r"any|you|all|help|all for|good|nice|great|lovely|paid|freezing|raining"
_SPENDS = r"(?:got|have|spend|pay|afford|stretch|budget)(?: \w+){0,2}"
_RATE = r"(?:an?|per|/) (?:\w+|<slot>)|pn|ph|pw|pa|pp|each|to spend"
_PICKS_A_ROW = r"of (?:them|those|these|the)|on the list"
_VISITS = (
    r"book|reserve|view\w*|see|visit|come|bring|schedule|arrange|app(?:ointmen)?t|take it"
    r"|(?:can|could) (?:i|we)"
)
_UPDATES = r"so|,|ok|okay|fine|now|is|its|are|be|makes?|say|to|for|wait|meant?"
_SECOND_THOUGHT = r"(?:sorry|no|meant?|actually|oops|wait|instead)(?: [^ <]+){0,5}"


def find_amounts(message: Message) -> None:
    for piece in [piece for piece in message.pieces if piece.quantity][:_MOST_QUANTITIES]:
        assert piece.quantity is not None
        if piece.claimed or piece.slots("value") or _is_idle(message, piece):
            continue
        kind = "time" if is_bare_hour(message, piece) else piece.quantity.kind
        upper = upper_end(message, piece)
        slots = [slot for slot in message.domain_at(piece).tracked.values() if slot.type == kind]
        scores = {slot.name: _evidence(message, piece, upper or piece, slot) for slot in slots}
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
    prices = [slot for slot in message.domain.searched if slot.is_money]
    if prices and (free := message.has(r"free(?= <domain>| <value>| ones?)|for free|^free$")):
        message.add(message.covered(free)[-1], prices[0].name, Range(max="0"))


def _is_idle(message: Message, piece: Piece) -> bool:
    """The "one" of "a cheap one", and the "today" of "how are you today"."""
    is_answer = message.asked and len(message.pieces) < 5
    if piece.text in ("one", "a") and message.before(piece, r"<slot>(?: \S+){0,3} for"):
        return message.is_question(message.clause_of(piece))  # "The price for one night?"
    if piece.text == "one":
        has_unit = message.at(piece.index + 1).text in UNITS and not message.before(piece, "that")
        if has_unit or message.after(piece, r"(?:- )?<slot>|or (?:more|<number>)"):
            return False
        is_pronoun = message.before(piece, _BEFORE_PRONOUN_ONE) or message.after(
            piece, r"that|thats|which|with|without|in|near|of"
        )
        return bool(is_pronoun or not (is_answer or message.before(piece, "for|at|just|least")))
    if piece.text == "24/7":
        return True
    if piece.shape == "<number>" or is_answer:
        return False
    if piece.text[-2:] in ("st", "nd", "rd", "th") and message.at(piece.index + 1).is_strange:
        return True
    is_explicit = any(character.isdecimal() for character in piece.text)
    is_chatter = (
        message.strange
        and not is_explicit
        and not (_is_arranging(message) or message.has(_ABOUT_THE_TASK))
    )
    is_courtesy = message.before(piece, _COURTESY) or (
        piece.text == "today" and message.has(r"thanks?|all|everything|bye|goodbye")
    )
    return bool(
        is_chatter or is_courtesy or (piece.text == "yesterday" and not message.has("book"))
    )


def _evidence(message: Message, piece: Piece, last: Piece, slot: Slot) -> float:
    domain, state = message.domain_at(piece), message.previous.state
    unit = _word_after(message, last)
    given, own = _unit_at(message, unit), slot.measure
    is_alike = given and own and given.measures == own.measures
    earlier = (message.at(piece.index - distance) for distance in range(1, 8))
    nearest = next((p for p in earlier if p.shape in ("<slot>", ",", "and") or p.quantity), piece)
    has_sign = message.before(piece, "[$€£¥₹]") or message.after(last, MONEY_WORD)
    has_sign = has_sign or last.text.endswith(("grand", "tenner", "fiver"))
    held = [n for n in state.values.get(domain.name, ()) if domain.tracked[n].type == slot.type]
    bound = bound_of(message, piece)
    is_bound, is_detail = bound is not None or last is not piece, slot.name in domain.booking
    is_headcount = slot.name == domain.headcount
    counts_another = unit.shape == "<domain>" or any(
        name != slot.name and domain.all_slots[name].type == "number" for name in unit.slots("slot")
    )
    signs = (
        (
            6,
            slot.name in unit.slots("slot")
            or (unit.text in "*★" and "rating" in slot.kinds and unit.text),
        ),
        (6 if is_alike else -6, given and slot.type == "number" and unit.shape != "<slot>"),
        (6, is_alike and unit.shape == "<slot>"),
        (6, unit.is_strange and len(unit.text) > 2 and slot.title.startswith(stem(unit.text))),
        (6, slot.unit and stem(unit.text) == stem(slot.unit.casefold())),
        (-6, counts_another and slot.type == "number" and not _is_year(message, piece, slot)),
        (-3, message.after(last, _PICKS_A_ROW) and not message.before(piece, _BEFORE_A_HEADCOUNT)),
        (-1.5, unit.is_strange and not message.after(last, f"{MONEY_WORD}|{_RATE}|ish|k")),
        (5 if slot.is_money else -5, has_sign),
        (5 if is_headcount else -5, piece.quantity and piece.quantity.of_people),
        (4, slot.name in nearest.slots("slot") and not nearest.claimed),
        (3, slot.is_money and message.after(last, _RATE)),
        (2, slot.is_money and is_bound and message.before(piece, _SPENDS)),
        (3, _is_bare(message, piece) and slot.name == _slot_under_discussion(message, piece)),
        (3, _is_year(message, piece, slot)),
        (3, slot.title == "age" and (bound in AGE_BOUNDS or message.after(last, "years? old"))),
        (3, message.follows_cue(piece, slot, r"(?: [^\W\d]+){0,3}")),
        (3, held[-1:] == [slot.name] and message.before(piece, CORRECTS)),
        (2.5, slot.name in message.asked and (len(message.pieces) <= 8 or is_bound)),
        (2, message.before(piece, r"<number> or") and message.filled(slot.name)),
        (2, is_headcount and message.before(piece, _BEFORE_A_HEADCOUNT)),
        (1, is_bound and not is_detail),
        (1, _suits_column(message, last, slot)),
        (2, is_detail and slot.type != "number" and _is_arranging(message)),
        (0.5, is_detail and not state.get(domain.name, slot.name)),
        (0.25, bound == slot.bound or (is_bound and slot.is_money)),
        (-1, message.filled(slot.name) and not message.before(piece, f"or|{_SECOND_THOUGHT}")),
    )
    return sum(weight for weight, holds in signs if holds)


def _is_arranging(message: Message) -> bool:
    """Whether a day or a time is more likely that of a visit than one to search by."""
    is_underway = message.domain.name in message.previous.bookings.wanted
    return is_underway or bool(message.has_row and message.says(_VISITS))


def _word_after(message: Message, last: Piece) -> Piece:
    """Where a number's unit would stand."""
    between_unit = message.after(
        last, r"-|\+|of(?= <slot>)|(?:or|,|to|and|-) <number>|or (?:more|less|fewer)"
    )
    return message.at(last.index + 1 + (len(between_unit[0].split()) if between_unit else 0))


def _unit_at(message: Message, piece: Piece) -> Unit | None:
    """It may have two words, as "sq ft" does."""
    return UNITS.get(piece.text + message.at(piece.index + 1).text) or UNITS.get(piece.text)


def _is_bare(message: Message, piece: Piece) -> bool:
    """As the 4 of "Dave has dropped out, so 4", which nothing but the context gives a slot."""
    opens = piece.index == 0 or message.before(piece, _UPDATES)
    ends = message.after(
        piece, r"$|[.,!?]|now|then|please|instead|not <number>|in total|for <name>"
    )
    return bool(opens and ends) and piece.shape == "<number>"


def _slot_under_discussion(message: Message, piece: Piece) -> str | None:
    """That of an earlier number in the message, else the one asked for, else the latest given."""
    domain, wanted = message.domain, message.previous.bookings.wanted
    held = message.previous.state.values.get(domain.name, ())
    counts = [domain.headcount or ""]
    is_small = len(piece.text) < 3 or not piece.text.isdecimal()
    names = (
        *(entity.slot for entity in reversed(message.entities)),
        *(name for name in message.asked if name in domain.booking),
        *(counts if is_small and (domain.name in wanted or "<name>" in message.shape) else ()),
        *list(held)[-1:],
    )
    return next(
        (n for n in names if n in domain.tracked and domain.tracked[n].type == "number"), None
    )


def _span(message: Message, piece: Piece, slot: Slot) -> tuple[float, float] | None:
    table = message.bot.tables.get(piece.domain)
    return table.span(slot.name) if table else None


def _is_year(message: Message, piece: Piece, slot: Slot) -> bool:
    span = _span(message, piece, slot) if slot.type == "number" and not slot.unit else None
    looks_like_one = len(piece.text) == 4 and "1800" <= piece.text <= "2100"
    return bool(span and looks_like_one and 1500 <= span[0] <= span[1] <= 2100)


def _suits_column(message: Message, piece: Piece, slot: Slot) -> bool:
    span = _span(message, piece, slot)
    size = magnitude(slot.type, piece.quantity.value) if piece.quantity else None
    if span is None or size is None:
        return False
    slack = (span[1] - span[0]) / 2
    return max(span[0] - slack, span[0] / 4) <= size <= span[1] + slack


def _add(message: Message, piece: Piece, upper: Piece | None, slot: Slot) -> None:
    def amount(of: Piece) -> str:
        value, given = (
            value_for(message, of, slot),
            _unit_at(message, _word_after(message, upper or of)),
        )
        own = slot.measure if slot.type == "number" else None
        if given and own and given.measures == own.measures and given != own:
            return format_number(round(float(value) * given.size / own.size, 2))
        return value

    value, bound = amount(piece), bound_of(message, piece)
    until = piece.quantity and piece.quantity.until
    is_detail = slot.name in message.domain_at(piece).booking
    is_refused = message.before(piece, NEGATED) and not message.before(piece, "no")
    is_replacing = is_detail and not message.before(piece, "or|and|,")
    if not is_refused and (is_replacing or message.before(piece, _SECOND_THOUGHT)):
        message.take_back(slot.name, piece)
    if upper is not None:
        both = between(value, amount(upper), slot)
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
