"""Resolve what points at earlier values: "the same area", "there", "the other way round"."""

from collections.abc import Iterator

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.tokens import key_of
from agentkit.ontology import Domain, Slot
from agentkit.records import Entity, Row, options
from agentkit.tables.cells import canonical

_SAME = r"(?:same|(?:in|on) that)(?: (?:number|amount|group|kind|type) of| \w+)?"
_REVERSED = r"(?:other|opposite) (?:way|direction)|reverse|swap (?:them|those)"
_IS_WRONG = r"(?:is |are )?(?:wrong|incorrect|not right)"
_WANTS_CHANGED = r"change(?: the| my)?|wrong|a different|(?<!for )another"


def find_references(message: Message) -> None:
    for piece in message.open("<slot>"):
        tracked = message.domain_at(piece).tracked
        slot = next((tracked[name] for name in piece.slots("slot") if name in tracked), None)
        if slot and message.before(piece, _SAME):
            piece.claimed = True
            for value in next(_values_elsewhere(message, piece, slot), ()):
                message.add(piece, slot.name, value, "carried")
        elif slot and slot.name in message.domain.booking:
            _take_back(message, piece, slot)
    _find_places(message)
    _find_linked_row(message)
    ends = [_end(message.domain, cue) for cue in ("from", "to")]
    if (found := message.has(_REVERSED)) and all(ends) and not message.has("<value>"):
        held = [message.previous.state.get(message.domain.name, end or "") for end in ends]
        for end, other in zip(ends, reversed(held), strict=True):
            for option in options(other):
                message.add(message.covered(found)[0], end or "", option, "carried")


def _take_back(message: Message, piece: Piece, slot: Slot) -> None:
    """After "the time is wrong", the time is asked for again."""
    is_wrong = message.after(piece, _IS_WRONG) or message.before(piece, _WANTS_CHANGED)
    if is_wrong and not message.has("<number>|<time>|<date>|to \\S+$"):
        for value in options(message.previous.state.get(piece.domain, slot.name)):
            message.add(piece, slot.name, value, "excluded")


def _find_linked_row(message: Message) -> None:
    """ "The venue" is the row that the last one discussed names in one of its cells."""
    domain, last = message.domain, message.turn.previous.state.domain
    table = message.bot.tables.get(domain.name)
    if not table or last in (None, domain.name) or message.has("<name>|<value>|an? <domain>"):
        return
    cells = _current_row(message, message.bot.ontology.domain(last)).values()
    piece = next(message.open("<domain>", "<slot>"), None)
    names = table.known_names(map(key_of, cells)).values()
    for cell in (name for name in names if piece and key_of(name) in map(key_of, cells)):
        assert piece is not None
        message.entities.append(
            Entity(domain.name, domain.name_slot or "", cell, piece.start, piece.start, "carried")
        )
        message.has_row = True


def _find_places(message: Message) -> None:
    places = [slot for slot in message.domain.tracked.values() if slot.cues and slot.type == "text"]
    used = {message.domain.name}
    for piece in [*message.open("<domain>"), *message.open("there", "it")] if places else ():
        slot = _slot_pointed_at(message, piece, places)
        if slot is None or message.filled(slot.name):
            continue
        sources = [sense.domain for sense in piece.senses] or reversed([*message.previous.focus])
        for name in sources:
            source = message.bot.ontology.domain(name)
            if name not in used and (place := _place_of(message, source, slot)):
                message.add(piece, slot.name, place, "carried")
                used.add(name)
                break


def _slot_pointed_at(message: Message, piece: Piece, places: list[Slot]) -> Slot | None:
    if piece.senses and message.at(piece.index + 1).is_strange:
        return None
    for slot in places:
        if message.follows_cue(piece, slot, "(?: (?:the|my|our|that))?"):
            return slot
    if piece.shape == "<domain>" and len(message.pieces) <= 3:
        return next((slot for slot in places if slot.name in message.asked), None)
    is_existential = message.before(piece, "is|are|hi|hello") or message.after(piece, "is|are|will")
    towards = [slot for slot in places if "to" in slot.cues]
    return towards[0] if towards and piece.shape == "there" and not is_existential else None


def _end(domain: Domain, cue: str) -> str | None:
    """The slot for one end of a journey."""
    return next((slot.name for slot in domain.tracked.values() if cue in slot.cues), None)


def _place_of(message: Message, domain: Domain, wanted: Slot) -> str | None:
    """A row is a place by its name. One goes to a journey's start, and on from its end."""
    row = _current_row(message, domain)
    if end := _end(domain, "from" if "to" in wanted.cues else "to"):
        held = options(message.previous.state.get(domain.name, end))
        return row.get(end) or next(iter(held), None)
    return row.get(domain.name_slot or "")


def _current_row(message: Message, domain: Domain) -> Row:
    focus, table = message.previous.focus.get(domain.name), message.bot.tables.get(domain.name)
    ref = table.find_again(focus.current) if table and focus and focus.current else None
    return table.row(ref.position) if table and ref else {}


def _values_elsewhere(message: Message, piece: Piece, slot: Slot) -> Iterator[tuple[str, ...]]:
    """The slot's counterpart in other domains: those named first, then the latest."""
    named = [sense.domain for other in message.open("<domain>") for sense in other.senses]
    recent = [*named, *reversed([*message.previous.focus])]
    spelling = {key_of(v): v for v in message.bot.values(message.domain_at(piece), slot)}
    for name in [*(name for name in recent if name != piece.domain), piece.domain]:
        other = message.bot.ontology.domain(name)
        row = _current_row(message, other)
        for sense in (s for s in piece.senses if s.kind == "slot" and s.domain == name):
            values = options(message.previous.state.get(name, sense.slot))
            if cell := row.get(sense.slot):
                values = (canonical(other.slots[sense.slot], cell) or cell,)
            if values:
                yield tuple(spelling.get(key_of(value), value) for value in values)
