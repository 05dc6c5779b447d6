"""Category values, yes/no features and row names, each with its role in the sentence."""

import re

from agentkit.builtin.nlu.indifference import shrugs
from agentkit.builtin.nlu.message import Message, Piece
from agentkit.language.spelling import is_word
from agentkit.language.tokens import words
from agentkit.lexicon import Sense
from agentkit.records import DONTCARE, Role, options

_BRIDGE = (
    r"(?: (?:a|an|the|any|anything|anywhere|something|somewhere|one|ones|place|places|to|be|being"
    r"|in|on|at|of|for|from|with|it|is|that|thats|which|too|very|so|really|particularly|much|more"
    r"|want|wanna|like|need|fancy|feel|eat|have|having|go|get|do|show|give|me|us|looking|interested"
    r"|into|keen|big|fan|mood|serve|serves|serving|stand|think|i|id|we|<domain>|<slot>|-)){0,7}"
)
_NEGATOR = (
    r"(?<!why )(?<!if )not|non|never|dont|doesnt|didnt|isnt|arent|cant|cannot|wont|shouldnt|mustnt"
    r"|nothing|nowhere|none|neither|nor|without|except|excluding|exclude|avoid|avoiding|skip|minus"
    r"|hates?|dislikes?|besides|(?:other|rather) than|instead of|(?:apart|aside|away) from"
    r"|(?:sick|tired|bored|enough) (?:of|with)|fed up (?:with|of)|allergic to|rule out|outside"
    r"|(?:any\w*|every\w*|all|whatever)(?: (?:<slot>|<domain>|kind|type|of|is|fine|ok|else|,))* (?:but|bar)"
)
_NEGATED = rf"(?:{_NEGATOR}){_BRIDGE}|no(?: more| -)?"
_NEGATED_AFTER = (
    r"(?:<slot> )?(?:(?:is|are) (?:out|off|too \w+|not (?:ok|okay|good|for me|an option|what|my))"
    r"|(?:wont|will not|doesnt|does not) (?:do|work|suit))"
)
_UNAVAILABLE = r"(?:if|since|as|because) (?:\w+ ){0,3}(?:no|not|dont|cant|isnt|arent)(?: \w+){0,3}"
_NOT_NEEDED = (
    rf"(?:dont|do not|doesnt|does not|no|not) (?:really )?(?:need|require|have to){_BRIDGE}"
)
_LIST_LINK = r"(?:<value>|<name>|<slot>)(?: <slot>| <domain>)?(?: ,)? (or|nor|and|,|/)(?: (?:in|the|an?|with))*"
_SECOND_THOUGHT = r"(?:no|sorry|wait|actually|oops|i meant?|or rather|make (?:it|that))"
_ADDS = r"^(?:or|also)(?: \w+){0,4}|(?:also|add|include)(?: \w+){0,2}"
_ADDS_AFTER = r"(?:<slot> )?(?:\w+ ){0,3}(?:too|as well)(?= [.,!?]|$)|(?:<slot> )?(?:is|would) also"


def find_values(message: Message) -> None:
    latest: dict[str, tuple[Piece, Role]] = {}
    for piece in message.open("<value>", "<name>", "<slot>"):
        if piece.shape == "<slot>":
            _find_feature(message, piece)
        elif (sense := _choose_sense(message, piece)) and not message.before(piece, _UNAVAILABLE):
            is_fact = message.asks_about_row(piece) or message.before(piece, "how")
            if is_fact and sense.kind == "value":
                message.requested.append(sense.slot)
                piece.claimed = True
                continue
            if sense.kind == "value" and message.before(
                piece, r"(?:forget|drop)(?: about)?(?: the)?"
            ):
                message.add(piece, sense.slot, DONTCARE)
                continue
            role = _role(message, piece, sense, latest.get(sense.slot))
            if sense.slot in latest and message.before(
                piece, rf"{_SECOND_THOUGHT}(?: [^ <]+){{0,3}}"
            ):
                corrected = latest[sense.slot][0].start
                message.entities[:] = [
                    e for e in message.entities if e.start != corrected or e.role == "excluded"
                ]
            piece.domain = sense.domain
            message.add(piece, sense.slot, sense.value, role)
            latest[sense.slot] = piece, role
    _find_yes_or_no(message)


def _choose_sense(message: Message, piece: Piece) -> Sense | None:
    """One mention fills one slot: the one that its cue word, its neighbour or the question names."""
    senses = [sense for sense in piece.senses if sense.kind in ("value", "name")]
    local = [sense for sense in senses if sense.domain == piece.domain]
    if len(local) < 2:
        return next(iter(local), None)
    domain = message.domain_at(piece)
    beside = [message.at(piece.index + offset) for offset in (1, -1, -2, -3)]
    partner = message.before(piece, r"<value> (?:,|or)") and message.entities[-1:]

    def evidence(sense: Sense) -> tuple[bool, ...]:
        slot = domain.all_slots[sense.slot]
        cues = "|".join(re.escape(" ".join(words(cue))) for cue in slot.cues) or "(?!)"
        held = message.previous.state.get(domain.name, slot.name)
        return (
            bool(message.before(piece, rf"(?:{cues})(?: the)?")),
            slot.name in beside[0].slots("slot"),
            bool(partner and partner[0].slot == slot.name),
            any(slot.name in other.slots("slot") for other in beside[1:]),
            not message.filled(slot.name) and not message.after(piece, rf"(?:{cues}) <value>"),
            slot.name in message.asked,
            sense.kind == "value",
            held == sense.value,
            held is None,
        )

    return max(local, key=evidence)


def _role(message: Message, piece: Piece, sense: Sense, earlier: tuple[Piece, Role] | None) -> Role:
    negation = message.before(piece, _NEGATED)
    held = options(message.previous.state.get(sense.domain, sense.slot))
    # With north in the state, "no south" is a correction that has lost its comma.
    corrects = negation and negation.string == "no" and held and sense.value not in held
    if (negation and not corrects) or message.after(piece, _NEGATED_AFTER):
        return "excluded"
    link = message.before(piece, _LIST_LINK)
    if link and message.entities and message.entities[-1].role == "excluded":
        goes_on = link[1] != "," or message.after(
            piece, r"(?:, <value> )*(?:, )?(?:or|nor|and) <value>"
        )
        if link[1] in ("or", "nor") or (earlier and goes_on):
            return "excluded"
    adds = message.before(piece, _ADDS) or message.after(piece, _ADDS_AFTER)
    return "added" if adds and held else "wanted"


def _find_feature(message: Message, piece: Piece) -> None:
    """Naming a yes/no slot is asking for it, unless the words around it say otherwise."""
    tracked = message.domain_at(piece).tracked
    slot = next(
        (n for n in piece.slots("slot") if n in tracked and tracked[n].type == "yesno"), None
    )
    asks = message.before(
        piece,
        r"(?:is|are) there(?: \w+)?|(?:what|how) about|their|its|the|(?:their|its|the) <slot>.*",
    )
    if (
        slot is None
        or message.asks_about_row(piece)
        or (message.has_row and asks and not message.has("<domain>|one"))
    ):
        return
    link = message.before(piece, r"<slot> (?:or|nor)")
    earlier = message.entities[-1].value if link and message.entities else None
    if message.before(piece, _NOT_NEEDED) or message.after(
        piece, r"(?:is )?(?:not|isnt) (?:needed|required|necessary)"
    ):
        message.add(piece, slot, DONTCARE)
    elif message.before(piece, _NEGATED + r"|(?:not|dont|doesnt) \w+") or earlier == "no":
        if not message.before(piece, r"(?:mind|care|bothered|fussed|matter)(?: \w+){0,5}"):
            message.add(piece, slot, "no")
    elif not shrugs(message, piece):
        message.add(piece, slot, "yes")


def _find_yes_or_no(message: Message) -> None:
    first, slots = message.at(0), message.domain.tracked
    for name in message.asked[:1]:
        if slots[name].type != "yesno" or message.filled(name):
            return
        if message.has(r"^(?:yes|yeah|yep|yup|sure|definitely|please|i do(?! not)|of course)"):
            message.add(first, name, "yes")
        elif message.has(r"^(?:no|nope|nah|not really|i dont|i do not)"):
            # Not needing a feature is not the same as refusing it.
            message.add(first, name, "no" if name in message.domain.booking else DONTCARE)


def find_unknown_values(message: Message) -> tuple[str, ...]:
    """Words in a value's place. Those whose slot is clear become entities, for the core to refuse."""
    domain, unknown = message.domain, []
    own = {w for slot in domain.all_slots.values() for w in words(f"{slot.phrase} {slot.question}")}
    categories = {slot.name for slot in domain.tracked.values() if slot.type == "category"}
    plain = [piece for piece in message.pieces if piece.shape.isalpha() and not piece.claimed]
    strange = [
        p for p in message.strange if len(p.text) > 2 and p.text not in own and not p.claimed
    ]
    for piece in strange[:20]:
        if re.search(r"(?:ing|ed|ly)$|^(?:book|reserv)", piece.text) or message.before(
            piece, _NEGATED
        ):
            continue
        typed, following = message.turn.text[piece.start : piece.end], message.at(piece.index + 1)
        slots = following.slots("slot") if following.text in own or not own else []
        is_answer = len(plain) <= 2 and not message.entities and len(strange) == 1
        if is_answer and is_word(piece.text, message.bot.ontology.language):
            slots = list(message.asked)
        open_slots = [name for name in slots if name in categories and not message.filled(name)]
        describes = following.shape == "<domain>" and message.before(
            piece, r"an?|some|any|<value>|<slot>"
        )
        if open_slots:
            message.add(piece, open_slots[0], typed)
        elif describes or (typed.istitle() and message.before(piece, "in|near|to|from")):
            unknown.append(typed)
    return tuple(unknown)
