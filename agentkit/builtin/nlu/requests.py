"""Find which attributes of a row the user asks for."""

from agentkit.builtin.nlu.message import Message, Piece

_ASKS = (
    r"(?:whats?|which|tell|know|their|its|(?:give|get|have|send|need|want|like)(?: me| us)? the)"
    r"(?! about)(?: [^ ]+){0,7}|^(?:(?:and|the|(?:what|how) about) ?)*|<name>(?: s)?"
)
_NOT_WANTED = r"(?:dont|do not|no) need(?: for)?(?: the| their| its| an?)?|not the"
_WANTS_EVERYTHING = (
    r"(?:tell me|know|hear) more|more (?:info\w*|details?|about)|(?:the|its|their|contact) (?:details|info\w*)"
    r"|^details"
)
_MAX_DETAILS = 4


def find_requests(message: Message) -> None:
    slots = message.domain.slots
    for piece in message.open("<slot>"):
        named = [
            s.slot for s in piece.senses if s.domain == message.domain.name and s.slot in slots
        ]
        named.sort(key=lambda name: name in message.domain.tracked)
        if named and _is_request(message, piece, named[0]):
            message.requested.append(named[0])
    if message.has(
        r"where(?:s|abouts)|where (?:is|are|it|they|exactly)|where (?:can|do) i find (?:it|them)|^where(?= \?|$)"
    ):
        places = [s.slot for s in message.bot.lexicon.senses("location") if s.slot in slots]
        if message.has_row:
            message.requested += sorted(places, key=lambda name: name in message.domain.tracked)[:1]
    if message.has(r"(?:can|do|could) i (?:call|ring|reach|contact) (?:it|them|<name>)"):
        message.requested += [
            s.slot for s in message.bot.lexicon.senses("phone") if s.slot in slots
        ]
    if message.has(r"(?:it|they|that) called") and message.domain.name_slot:
        message.requested.append(message.domain.name_slot)
    if not message.requested and message.has(_WANTS_EVERYTHING):
        details = [name for name in slots if name not in message.domain.tracked]
        message.requested += [name for name in details if slots[name].type != "name"][:_MAX_DETAILS]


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
    opens_list = message.after(piece, r"(?:,|and)(?: the)? <slot>") and not message.filled(slot)
    is_question = piece.text.startswith("how ") or message.before(piece, r"how(?: many)?")
    is_about_row = message.asks_about_row(piece) or (
        message.has_row and message.before(piece, r"(?:is|are) there(?: \w+)?")
    )
    asks = message.before(piece, _ASKS + "|the" * message.has_row) and not message.filled(slot)
    return bool(in_list or opens_list or is_question or is_about_row or asks)
