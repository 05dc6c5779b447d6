"""Find which attributes of a row the user asks for."""

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece

_ASKS = (
    r"(?:whats?|which|tell|know|their|its|his|her"
    r"|(?:give|get|have|send|need|want|like)(?: me| us)? the)(?! about)(?: [^ ]+){0,7}"
    r"|^(?:(?:and|the|any|(?:what|how) about) ?)*|<name>"
)
_NOT_WANTED = r"(?:dont|do not|no) need(?: for)?(?: the| their| its| an?)?|not the"
_WANTS_EVERYTHING = (
    r"(?:tell me|know|hear) more|more (?:info\w*|details?|about)|^details"
    r"|(?:the|its|their|contact) (?:details|info\w*)"
)
_WHERE = (
    r"where(?:s|abouts)|where (?:is|are|it|they|exactly|does (?:it|he|she))|^where(?= \?|$)"
    r"|where (?:can|do) i find (?:it|them)|(?:what|which) (?:street|road)"
    r"|how (?:do|can|would) (?:i|we) (?:get there|find it)"
)
_WHEN = r"^when(?= \?|$)|(?:when|what time) (?:is|are|does|do|will) (?:it|they|that|<name>|the)"
_HOW_TO_CALL = r"(?:can|do|could) i (?:call|ring|reach|contact) (?:it|them|him|her|<name>)"
_MAX_DETAILS = 4


def find_requests(message: Message) -> None:
    for piece in message.open("<slot>"):
        senses = (s for s in piece.senses if s.domain == message.domain.name)
        for slot in _askable(message, [sense.slot for sense in senses])[:1]:
            if _is_request(message, piece, slot):
                message.requested.append(slot)
    if message.has_row:
        message.requested += _implied(message)


def _askable(message: Message, names: list[str]) -> list[str]:
    """Those that are only ever asked about come first: a location is the address, not the area."""
    domain = message.domain
    askable = (n for n in names if n in domain.slots and domain.slots[n].type != "open")
    return sorted(askable, key=domain.tracked.__contains__)


def _implied(message: Message) -> list[str]:
    """Questions that ask for a slot without naming it."""
    domain = message.domain
    if message.has(_WHERE):
        places = message.slots_called("location", "venue", "place", "city", "town", "country")
        return _askable(message, places)[:1]
    if message.has(_HOW_TO_CALL):
        return _askable(message, message.slots_called("phone"))[:1]
    if message.has(r"(?:it|they|that) called") and domain.name_slot:
        return [domain.name_slot]
    if message.requested:
        return []
    if message.has(_WHEN):
        times = [name for name, slot in domain.slots.items() if slot.type in ("date", "time")]
        return [*_askable(message, message.slots_called("day")), *times]
    if message.has(_WANTS_EVERYTHING):
        details = [name for name in domain.slots if name not in (*domain.tracked, domain.name_slot)]
        return details[:_MAX_DETAILS]
    return []


def _is_request(message: Message, piece: Piece, slot: str) -> bool:
    if message.before(piece, _NOT_WANTED):
        return False
    if slot == message.domain.name_slot:
        return not message.filled(slot) and bool(message.before(piece, r"the|its|their"))
    if slot not in message.domain.tracked:
        return not message.before(piece, "<value>")
    neighbours = (message.at(piece.index + offset) for offset in (-1, -2, 1, 2))
    if any(neighbour.slots("value") for neighbour in neighbours) and message.filled(slot):
        return False
    in_list = message.requested and message.before(piece, r"<slot>(?: ,)? (?:,|and)(?: \w+){0,3}")
    is_question = piece.text.startswith("how ") or message.before(piece, r"how(?: many)?")
    if in_list or is_question or message.asks_about_row(piece):
        return True
    about_row = r"|the|(?:is|are) there(?: \w+)?" * message.has_row
    opens_list = message.after(piece, r"(?:,|and)(?: the)? <slot>")
    return bool(opens_list or message.before(piece, _ASKS + about_row)) and not message.filled(slot)
