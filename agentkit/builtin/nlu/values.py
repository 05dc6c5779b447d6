"""Category values and row names."""

from agentkit.builtin.nlu.features import INDIFFERENT, find_feature, find_yes_or_no
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.negation import (
    DROPPED,
    IN_PASSING,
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
_NEED_NOT_BE = (
    r"(?:(?:doesnt|dont|not) (?:have|need|necessary) to|neednt|need not) be(?: in| an?)?(?: the)?"
)


def find_values(message: Message) -> None:
    for piece in message.open("<value>", "<name>", "<slot>"):
        if piece.shape == "<slot>":
            find_feature(message, piece)
        elif _is_in_passing(message, piece) or _only_qualifies(message, piece):
            piece.claimed = True
        else:
            for sense in _choose_senses(message, piece):
                _add_value(message, piece, sense)
    find_yes_or_no(message)


def _only_qualifies(message: Message, piece: Piece) -> bool:
    """The "spicy" of "medium spicy" is not a second value."""
    earlier = message.at(piece.index - 1)
    is_alike = not {*piece.slots("value")}.isdisjoint(earlier.slots("value"))
    return is_alike and all(sense.value.casefold() != piece.text for sense in piece.senses)


def _is_in_passing(message: Message, piece: Piece) -> bool:
    is_of_something_else = is_common(piece.text) and message.before(piece, _OWNS)
    is_aside = is_of_something_else or message.before(piece, IN_PASSING)
    return bool(is_aside) and not is_refused_later(message, piece)


def _add_value(message: Message, piece: Piece, sense: Sense) -> None:
    if sense.kind == "value" and (message.asks_about_row(piece) or message.before(piece, "how")):
        message.requested.append(sense.slot)
        piece.claimed = True
        return
    role = role_of(message, piece, sense)
    is_yes_or_no = message.domain_at(piece).all_slots[sense.slot].type == "yesno"
    if message.before(piece, _NEED_NOT_BE + f"|{INDIFFERENT}" * is_yes_or_no):
        message.add(piece, sense.slot, DONTCARE)
        return
    if is_yes_or_no and role == "excluded":
        message.add(piece, sense.slot, "yes" if sense.value == "no" else "no")
        return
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
    if role == "wanted" and (message.before(piece, _SECOND_THOUGHT) or _overrides(message, piece)):
        message.take_back(sense.slot, piece)
    message.add(piece, sense.slot, sense.value, role)


def _overrides(message: Message, piece: Piece) -> bool:
    """As in "I live in the north, but we are meeting in the centre"."""
    if message.after(piece, "instead(?! of)") and not message.before(piece, "or|and|<value> ,"):
        return True
    turned = message.before(piece, r"<value>(?: [^ <]+)* (?:but|so)(?: (?!or|also)[^ <]+)*")
    return bool(turned and not message.after(piece, r"(?:\w+ ){0,3}(?:too|also|as well|fine|ok)"))


def _choose_senses(message: Message, piece: Piece) -> list[Sense]:
    """One mention fills one slot: the one that its cue, its neighbour or the question names."""
    senses = [s for s in piece.senses if s.kind in ("value", "name") and s.domain == piece.domain]
    if len(senses) < 2:
        return senses
    domain = message.domain_at(piece)
    beside = [message.at(piece.index + offset) for offset in (1, -1, -2, -3)]
    beyond = [p for p in message.pieces[piece.index + 1 : piece.index + 20] if p.slots("value")][:2]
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
            "to" in slot.cues and not (beyond or beside[1].text.startswith(("leav", "depart"))),
        )

    slot = max(senses, key=evidence).slot
    return [sense for sense in senses if sense.slot == slot]
