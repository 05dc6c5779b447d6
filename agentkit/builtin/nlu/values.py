"""Category values, yes/no features and row names."""

import re

from agentkit.builtin.nlu.indifference import shrugs
from agentkit.builtin.nlu.message import Message, shape_of
from agentkit.builtin.nlu.negation import (
    BRIDGE,
    DROPPED,
    IN_PASSING,
    NEGATED,
    is_negated,
    is_refused_later,
    role_of,
)
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.vocabulary import is_common
from agentkit.records import DONTCARE
from agentkit.terms import Sense

_SECOND_THOUGHT = (
    r"(?:no|sorry|wait|actually|oops|i meant?|or rather|make (?:it|that))(?: [^ <]+){0,3}"
)
_OWNS = r"(?:i|we|ive|weve)(?: only| just)?(?: have| got| own| live in)+ an?"
_SECOND_CHOICE = (
    r"if (?:not|none|no|there (?:isnt|is no|is not|arent|are no\w*))|otherwise|failing that"
)
_NEED_NOT_BE = r"(?:doesnt|dont|not) (?:have|need) to be(?: in| an?)?(?: the)?"
_NOT_NEEDED = rf"(?:dont|doesnt|no|not) (?:really )?(?:need|require|have to){BRIDGE}"
_NOT_NEEDED_AFTER = r"(?:(?:is )?(?:not|isnt) )?(?:needed|required|necessary)"
_INDIFFERENT = (
    r"(?:dont|doesnt|not) (?:mind|care|bothered|fussed"
    r"|matter)(?: (?:if|whether|about|it|its|there|is|has|have|having|no|not|an?|the))*"
)
_ASKS_IF = (
    r"(?:is|are) there(?: \w+)?|(?:what|how) about|^any"
    r"|(?:their|its|his|her|(?:^|and |whats )the)(?: <slot>.*)?"
)
_SEEKS_ANOTHER = re.compile(
    r"\b(?:any\w*|some\w+|ones?|another|others?|which|find|get me|instead|please"
    r"|you (?:have|got))\b"
    r"|<domain>|<value>|<number>|\bwith(?:out)? |(?:what|how) about"
)
_OWNS_NONE = r"(?:i|we|he|she|they) (?:(?:have|has|got) no|(?:dont|doesnt) have (?:an?|any))"
_YES = r"^(?:yes|yeah|yep|yup|sure|definitely|please|i do(?! not)|of course)"
_NO = r"^(?:no|nope|nah|not really|i dont|i do not)"


def find_values(message: Message) -> None:
    for piece in message.open("<value>", "<name>", "<slot>"):
        if piece.shape == "<slot>":
            _find_feature(message, piece)
        elif _is_in_passing(message, piece):
            piece.claimed = True
        else:
            for sense in _choose_senses(message, piece):
                _add_value(message, piece, sense)
    _find_yes_or_no(message)


def _is_in_passing(message: Message, piece: Piece) -> bool:
    is_of_something_else = is_common(piece.text) and message.before(piece, _OWNS)
    is_aside = is_of_something_else or message.before(piece, IN_PASSING)
    return bool(is_aside) and not is_refused_later(message, piece)


def _add_value(message: Message, piece: Piece, sense: Sense) -> None:
    if sense.kind == "value" and (message.asks_about_row(piece) or message.before(piece, "how")):
        message.requested.append(sense.slot)
        piece.claimed = True
        return None
    role = role_of(message, piece, sense)
    if message.domain_at(piece).all_slots[sense.slot].type == "yesno":
        if message.before(piece, _INDIFFERENT):
            return message.add(piece, sense.slot, DONTCARE)
        if role == "excluded":
            return message.add(piece, sense.slot, "yes" if sense.value == "no" else "no")
    if role == "excluded" and message.before(piece, _NEED_NOT_BE):
        message.add(piece, sense.slot, DONTCARE)
        return None
    if role == "wanted" and message.before(piece, DROPPED):
        if sense.kind == "value":
            message.add(piece, sense.slot, DONTCARE)
        return None
    second_choice = message.has(_SECOND_CHOICE)
    if (
        message.filled(sense.slot)
        and second_choice
        and piece.index > message.covered(second_choice)[0].index
    ):
        piece.claimed = True
        return None
    if role == "wanted" and (message.before(piece, _SECOND_THOUGHT) or _overrides(message, piece)):
        message.take_back(sense.slot, piece)
    message.add(piece, sense.slot, sense.value, role)


def _overrides(message: Message, piece: Piece) -> bool:
    """As in "I live in the north, but we are meeting in the centre"."""
    turned = message.before(piece, r"<value>(?: [^ <]+)* (?:but|so)(?: (?!or|also)[^ <]+)*")
    return bool(turned and not message.after(piece, r"(?:\w+ ){0,3}(?:too|also|as well|fine|ok)"))


def _choose_senses(message: Message, piece: Piece) -> list[Sense]:
    """One mention fills one slot: the one that its cue, its neighbour or the question names."""
    senses = [s for s in piece.senses if s.kind in ("value", "name") and s.domain == piece.domain]
    if len(senses) < 2:
        return senses
    domain = message.domain_at(piece)
    beside = [message.at(piece.index + offset) for offset in (1, -1, -2, -3)]
    beyond = [p for p in message.pieces[piece.index + 1 : piece.index + 20] if p.slots("value")]
    partner = message.entities[-1:] if message.before(piece, r"<value> (?:,|or)") else []

    def evidence(sense: Sense) -> tuple[bool, ...]:
        name, slot = sense.slot, domain.all_slots[sense.slot]
        is_spoken_for = any(message.follows_cue(other, slot) for other in beyond)
        held = message.previous.state.get(domain.name, name)
        return (
            message.follows_cue(piece, slot, "(?: the)?"),
            name in beside[0].slots("slot"),
            any(entity.slot == name for entity in partner),
            any(name in other.slots("slot") for other in beside[1:]),
            not message.filled(name) and not is_spoken_for,
            message.pieces[-1].text in slot.cues,
            name in message.asked,
            sense.kind == "value",
            held == sense.value,
            held is None,
            "to" in slot.cues,
        )

    slot = max(senses, key=evidence).slot
    return [sense for sense in senses if sense.slot == slot]


def _find_feature(message: Message, piece: Piece) -> None:
    """Naming a yes/no slot is asking for it, unless the words around it say otherwise."""
    tracked = message.domain_at(piece).tracked
    features = (n for n in piece.slots("slot") if n in tracked and tracked[n].type == "yesno")
    slot = next(features, None)
    asks = message.has_row and message.before(piece, _ASKS_IF) and not message.has("<domain>|one")
    if slot is None or shrugs(message, piece) or message.before(piece, f"{_INDIFFERENT}|as an?"):
        return
    if asks or _wonders(message, piece) or message.asks_about_row(piece):
        if slot in message.domain.slots:
            message.requested.append(slot)
            piece.claimed = True
        return
    is_listed = message.entities and message.before(piece, r"<feature> (?:or|nor)")
    is_refused = is_negated(message, piece)
    needless = message.after(piece, _NOT_NEEDED_AFTER)
    is_needless = message.before(piece, f"{_NOT_NEEDED}|{_OWNS_NONE}")
    if is_needless or (needless and (is_refused or " " in needless[0])):
        message.add(piece, slot, DONTCARE)
    elif message.filled(slot):
        return
    elif is_refused or (is_listed and message.entities[-1].value == "no"):
        if not (piece.is_hint and not message.before(piece, NEGATED)):
            message.add(piece, slot, "no")
    else:
        message.add(piece, slot, "yes")
    if piece.claimed:
        piece.shape = "<feature>"  # Its negation is spent: "not furnished in the north".


def _wonders(message: Message, piece: Piece) -> bool:
    """Once there is a row, a question about a feature is about that row, unless it seeks others."""
    clause = message.clause_of(piece)
    is_asked = message.has_row and message.is_question(clause)
    return is_asked and not _SEEKS_ANOTHER.search(shape_of(clause))


def _find_yes_or_no(message: Message) -> None:
    for name in message.asked[:1]:
        if message.domain.all_slots[name].type != "yesno" or message.filled(name):
            return
        if message.has(_YES):
            message.add(message.at(0), name, "yes")
        elif message.has(_NO):
            # Not needing a feature is not the same as refusing it.
            message.add(message.at(0), name, "no" if name in message.domain.booking else DONTCARE)
