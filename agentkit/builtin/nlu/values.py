"""Category values, yes/no features and row names."""

from agentkit.builtin.nlu.indifference import shrugs
from agentkit.builtin.nlu.message import Message, cue_pattern
from agentkit.builtin.nlu.negation import BRIDGE, DROPPED, IN_PASSING, NEGATED, role_of
from agentkit.builtin.nlu.pieces import Piece
from agentkit.lexicon import Sense
from agentkit.records import DONTCARE

_SECOND_THOUGHT = (
    r"(?:no|sorry|wait|actually|oops|i meant?|or rather|make (?:it|that))(?: [^ <]+){0,3}"
)
_SECOND_CHOICE = (
    r"if (?:not|none|no|there (?:isnt|is no|is not|arent|are no\w*))|otherwise|failing that"
)
_NOT_NEEDED = rf"(?:dont|doesnt|no|not) (?:really )?(?:need|require|have to){BRIDGE}"
_NOT_NEEDED_AFTER = r"(?:(?:is )?(?:not|isnt) )?(?:needed|required|necessary)"
_INDIFFERENT = r"(?:mind|care|bothered|fussed|matter)(?: \w+){0,5}"
_ASKS_IF = (
    r"(?:is|are) there(?: \w+)?|(?:what|how) about|^any|(?:their|its|his|her|the)(?: <slot>.*)?"
)
_YES = r"^(?:yes|yeah|yep|yup|sure|definitely|please|i do(?! not)|of course)"
_NO = r"^(?:no|nope|nah|not really|i dont|i do not)"


def find_values(message: Message) -> None:
    for piece in message.open("<value>", "<name>", "<slot>"):
        if piece.shape == "<slot>":
            _find_feature(message, piece)
        elif message.before(piece, IN_PASSING):
            piece.claimed = True
        else:
            for sense in _choose_senses(message, piece):
                _add_value(message, piece, sense)
    _find_yes_or_no(message)


def _add_value(message: Message, piece: Piece, sense: Sense) -> None:
    if sense.kind == "value" and (message.asks_about_row(piece) or message.before(piece, "how")):
        message.requested.append(sense.slot)
        piece.claimed = True
        return
    role = role_of(message, piece, sense)
    if role == "wanted" and message.before(piece, DROPPED):
        if sense.kind == "value":
            message.add(piece, sense.slot, DONTCARE)
        return
    second_choice = message.has(_SECOND_CHOICE)
    if (
        message.filled(sense.slot)
        and second_choice
        and piece.index > message.covered(second_choice)[0].index
    ):
        piece.claimed = True
        return
    if message.filled(sense.slot) and message.before(piece, _SECOND_THOUGHT):
        message.entities[:] = [
            entity
            for entity in message.entities
            if entity.slot != sense.slot or entity.role == "excluded" or entity.start == piece.start
        ]
    message.add(piece, sense.slot, sense.value, role)


def _choose_senses(message: Message, piece: Piece) -> list[Sense]:
    """One mention fills one slot: the one that its cue, its neighbour or the question names."""
    senses = [s for s in piece.senses if s.kind in ("value", "name") and s.domain == piece.domain]
    if len(senses) < 2:
        return senses
    domain = message.domain_at(piece)
    beside = [message.at(piece.index + offset) for offset in (1, -1, -2, -3)]
    partner = message.entities[-1:] if message.before(piece, r"<value> (?:,|or)") else []

    def evidence(sense: Sense) -> tuple[bool, ...]:
        name, cues = sense.slot, cue_pattern(domain.all_slots[sense.slot])
        held = message.previous.state.get(domain.name, name)
        return (
            bool(message.before(piece, rf"(?:{cues})(?: the)?")),
            name in beside[0].slots("slot"),
            any(entity.slot == name for entity in partner),
            any(name in other.slots("slot") for other in beside[1:]),
            not message.filled(name) and not message.after(piece, rf"(?:{cues}) <value>"),
            name in message.asked,
            sense.kind == "value",
            held == sense.value,
            held is None,
        )

    slot = max(senses, key=evidence).slot
    return [sense for sense in senses if sense.slot == slot]


def _find_feature(message: Message, piece: Piece) -> None:
    """Naming a yes/no slot is asking for it, unless the words around it say otherwise."""
    tracked = message.domain_at(piece).tracked
    features = (n for n in piece.slots("slot") if n in tracked and tracked[n].type == "yesno")
    slot = next(features, None)
    asks = message.has_row and message.before(piece, _ASKS_IF) and not message.has("<domain>|one")
    is_bare_question = message.has_row and message.has(r"^<slot> \?$")
    if slot is None or asks or is_bare_question or message.asks_about_row(piece):
        return
    is_listed = message.entities and message.before(piece, r"<feature> (?:or|nor)")
    is_negated = message.before(piece, NEGATED + r"|(?:not|dont|doesnt) \w+")
    needless = message.after(piece, _NOT_NEEDED_AFTER)
    if message.before(piece, _NOT_NEEDED) or (needless and (is_negated or " " in needless[0])):
        message.add(piece, slot, DONTCARE)
    elif is_negated or (is_listed and message.entities[-1].value == "no"):
        if not message.before(piece, _INDIFFERENT):
            message.add(piece, slot, "no")
    elif not shrugs(message, piece):
        message.add(piece, slot, "yes")
    if piece.claimed:
        piece.shape = "<feature>"  # Its negation is spent: "not furnished in the north".


def _find_yes_or_no(message: Message) -> None:
    for name in message.asked[:1]:
        if message.domain.all_slots[name].type != "yesno" or message.filled(name):
            return
        if message.has(_YES):
            message.add(message.at(0), name, "yes")
        elif message.has(_NO):
            # Not needing a feature is not the same as refusing it.
            message.add(message.at(0), name, "no" if name in message.domain.booking else DONTCARE)
