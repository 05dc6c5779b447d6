"""Resolve what points elsewhere: "the second one", "the cheapest", "the same area", "there"."""

from collections.abc import Iterator

import numpy as np

from agentkit.builtin.nlu.message import Message, Piece
from agentkit.language.quantities import format_number
from agentkit.language.tokens import key_of
from agentkit.lexicon import is_money
from agentkit.ontology import Domain, Slot
from agentkit.records import DONTCARE, Order, Range, Row, options
from agentkit.tables.cells import canonical

_PLACES = {word: n for n, word in enumerate("first second third fourth fifth".split(), 1)}
_PLACES |= {"1st": 1, "2nd": 2, "3rd": 3, "original": 1, "last": -1, "latter": -1}
_PLACES |= {"previous": -2, "earlier": -2, "former": -2}
# Whether each word asks for more, and the names of the slots that it can be about.
_RANKS = {
    "cheap": (False, "price"),
    "dear": (True, "price"),
    "pric": (True, "price"),
    "expensive": (True, "price"),
    "big": (True, "size area capacity"),
    "larg": (True, "size area capacity"),
    "small": (False, "size area capacity"),
    "long": (True, "duration length"),
    "short": (False, "duration length"),
    "quick": (False, "duration"),
    "fast": (False, "duration"),
    "light": (False, "weight"),
    "heav": (True, "weight"),
    "new": (True, "year"),
    "old": (False, "year"),
    "near": (False, "distance"),
    "clos": (False, "distance"),
    "b": (True, "rating score stars"),
    "high": (True, ""),
    "low": (False, ""),
    "few": (False, ""),
    "earl": (False, "time"),
    "lat": (True, "time"),
}


def find_choice(message: Message) -> int | None:
    for piece in message.pieces:
        is_ordinal = (
            piece.shape == "<date>" and piece.text[4:] in _PLACES and piece.text[:4] == "the "
        )
        word = (
            piece.text[4:]
            if is_ordinal
            else piece.text + message.at(piece.index + 1).text * piece.text.isdecimal()
        )
        is_pick = message.after(
            piece, r"(?:\w\w )?(?:one|option|choice|place|result|suggestion|<domain>|<number>)"
        )
        is_bare = message.before(piece, "the") and message.after(piece, r"(?:please|again|[.?!]|$)")
        if word in _PLACES and not piece.senses and (is_pick or is_bare) and message.has_row:
            piece.claimed = True
            return _PLACES[word]
        if piece.text.isdecimal() and message.before(piece, "option") and message.has_row:
            piece.claimed = True
            return max(int(piece.text[:4]), 1)
    return -2 if message.has(r"go back|(?:one|<number>) before") and message.has_row else None


def find_ranking(message: Message) -> Order | None:
    """A superlative orders the rows. A comparative bounds them by the row under discussion."""
    for piece in message.pieces:
        if piece.claimed or piece.slots("value") or not (rank := _rank(message, piece)):
            continue
        slot, more, is_superlative = rank
        for neighbour in map(message.at, range(piece.index, piece.index + 3)):
            neighbour.claimed |= neighbour is piece or slot.name in neighbour.slots("slot")
        if not is_superlative and (bound := _beyond_current_row(message, slot, more)):
            message.add(piece, slot.name, bound)
            return None
        return Order(slot.name, more)
    return None


def _rank(message: Message, piece: Piece) -> tuple[Slot, bool, bool] | None:
    degree = piece.text if piece.text in ("most", "least", "more", "less") else ""
    word = message.at(piece.index + 1).text if degree else piece.text
    if not (degree or word.endswith(("er", "est"))) or message.before(
        piece, "at|or|and|the <value>"
    ):
        return None
    base = word if degree else word.removesuffix("est").removesuffix("er").removesuffix("i")
    more, names = _RANKS.get(base) or _RANKS.get(base[:-1] if base[-2:] == "gg" else "", (True, ""))
    if not (degree or base in _RANKS or base == "bigg") or message.after(
        piece, r"(?:\S+ )?than (?:\S )?<"
    ):
        return None
    ordered = [slot for slot in message.domain.searched if slot.type in ("number", "time", "date")]
    named = message.at(piece.index + 1).slots("slot")
    implied = [s.slot for name in names.split() for s in message.bot.lexicon.senses(name)]
    fitting = [slot for slot in ordered if slot.name in named] or [
        slot
        for slot in ordered
        if slot.name in implied or slot.type == names or (names == "price" and is_money(slot))
    ]
    is_superlative = degree in ("most", "least") or piece.text.endswith("est")
    return (fitting[0], more != (degree in ("least", "less")), is_superlative) if fitting else None


def _beyond_current_row(message: Message, slot: Slot, more: bool) -> Range | None:
    table, focus = message.bot.tables.get(message.domain.name), message.previous.focus
    current = focus[message.domain.name].current if message.domain.name in focus else None
    if table is None or current is None or slot.type != "number" or current.position >= table.size:
        return None
    column = table.column(slot.name)
    size = column[current.position]
    beyond = column[column > size] if more else column[column < size]
    if np.isnan(size):
        return None
    nearest = (
        (beyond.min() if more else beyond.max()) if len(beyond) else size + (1 if more else -1)
    )
    return Range(min=format_number(nearest)) if more else Range(max=format_number(nearest))


def find_carry_over(message: Message) -> None:
    for piece in message.open("<slot>"):
        domain = message.domain_at(piece)
        slot = next((name for name in piece.slots("slot") if name in domain.tracked), None)
        if (
            slot
            and message.before(
                piece, r"(?:same|that)(?: (?:number|amount|group|kind|type) of| \w+)?"
            )
            and message.has("same|in that|on that")
        ):
            piece.claimed = True
            for value in next(_values_elsewhere(message, piece, domain.tracked[slot]), ()):
                message.add(piece, slot, value, "carried")
    places = [slot for slot in message.domain.tracked.values() if slot.cues and slot.type == "text"]
    used = {message.domain.name}
    for piece in [*message.open("<domain>"), *message.open("there", "it")] if places else ():
        is_compound = message.at(piece.index + 1) in message.strange
        slot = None if is_compound else _slot_pointed_at(message, piece, places)
        sources = [s.domain for s in piece.senses] or list(reversed(message.previous.focus))
        for name in (name for name in sources if slot and name not in used):
            if place := _place_of(message, message.bot.ontology.domain(name), slot):
                message.add(piece, slot.name, place, "carried")
                used.add(name)
                break


def _slot_pointed_at(message: Message, piece: Piece, places: list[Slot]) -> Slot | None:
    for slot in places:
        if message.before(
            piece, rf"(?:{'|'.join(map(key_of, slot.cues))})(?: (?:the|my|our|that))?"
        ):
            return slot
    if piece.shape == "<domain>" and len(message.pieces) <= 3:
        return next((slot for slot in places if slot.name in message.asked), None)
    is_existential = message.before(piece, "is|are|hi|hello") or message.after(piece, "is|are|will")
    towards = [slot for slot in places if "to" in slot.cues]
    return towards[0] if towards and piece.shape == "there" and not is_existential else None


def _place_of(message: Message, domain: Domain, wanted: Slot) -> str | None:
    """A row is a place by its name. One goes to a journey's start, and on from its end."""
    row, cue = _current_row(message, domain), "from" if "to" in wanted.cues else "to"
    if end := next((slot.name for slot in domain.tracked.values() if cue in slot.cues), None):
        held = options(message.previous.state.get(domain.name, end))
        return row.get(end) or next(iter(held), None)
    return row.get(domain.name_slot or "")


def _current_row(message: Message, domain: Domain) -> Row:
    focus, table = message.previous.focus.get(domain.name), message.bot.tables.get(domain.name)
    named = table.named(key_of(focus.current.name)) if table and focus and focus.current else []
    position = focus.current.position if focus and focus.current else None
    return table.row(position if position in named else named[0]) if table and named else {}


def _values_elsewhere(message: Message, piece: Piece, slot: Slot) -> Iterator[tuple[str, ...]]:
    """The slot's counterpart in other domains: those named first, then the latest."""
    named = [sense.domain for other in message.open("<domain>") for sense in other.senses]
    recent = [*named, *reversed(message.previous.focus)]
    for name in [*(name for name in recent if name != piece.domain), piece.domain]:
        other = message.bot.ontology.domain(name)
        row = _current_row(message, other)
        for sense in (s for s in piece.senses if s.kind == "slot" and s.domain == name):
            held, cell = message.previous.state.get(name, sense.slot), row.get(sense.slot)
            values = (canonical(other.slots[sense.slot], cell) or cell,) if cell else options(held)
            if (values and held != DONTCARE) or cell:
                spelt = {key_of(v): v for v in message.bot.values(message.domain_at(piece), slot)}
                yield tuple(spelt.get(key_of(value), value) for value in values)
