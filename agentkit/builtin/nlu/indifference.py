"""The ways of saying that any value will do."""

import re

from agentkit.builtin.nlu.clauses import shape_of
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.records import DONTCARE

_INDIFFERENCE = (
    r"(?:dont|do not|doesnt|does not|wouldnt|couldnt|didnt)(?: really| particularly| much)?"
    r" (?:care|mind|matter)"
    r"|no(?: particular| specific| real| strong)? preferences?"
    r"|(?:dont|do not)(?: really)? have (?:an?|any)(?: \w+)? preference"
    r"|(?:not|isnt)(?: too| that| very| really)?"
    r" (?:fussy|fussed|picky|bothered|worried|concerned|particular|important|essential)"
    r"|regardless|no matter|indifferent|makes? no (?:difference|odds)|all the same|take or leave"
    r"|(?:im|i am) easy|dontcare|idc|whatever|whichever|same for (?:me|us)"
    r"|(?:dont|doesnt|does not) bother (?:me|us)|with or without"
)
_SHRUGS_AT = (
    rf"(?:{_INDIFFERENCE}|any|all|either|every|forget|ignore|drop|scrap|scratch|remove|never mind"
    r"|open to|(?:dont|do not) (?:worry|bother)|(?:live|do|manage|cope) without"
    r"|flexible|no (?:particular|specific)|(?:dont|do not) have an?(?: preferred)?)"
    r"(?: (?:about|of|on|for|with|as|to|the|what|which|how|if|whether|it|its|has|is|there|in|kind"
    r"|kinds|type|types|sort|style|part|side|amount|much|regarding|me|us|an?|having"
    r"|<slot>(?: range)? (?:or|and|,(?! the))))*"
)
_SHRUGS_AFTER = (
    r"(?:(?:range|type|or <slot>|and <slot>|or the <slot>|or <value>|or no <slot>|really|,|i|it"
    r"|is|are) )*"
    rf"(?:{_INDIFFERENCE}|(?:not|isnt) an? (?:issue|problem|concern|factor)"
    r"|no (?:object|issue|problem|concern)|irrelevant|immaterial|means? nothing|neither here nor"
    r"|unimportant|optional|can be any\w*|or not)"
    r"(?! (?:about|what(?! else)|which|where|how|the|on|for(?! me| us)))"
)
_BARE = (
    rf"(?:{_INDIFFERENCE})(?! (?:about |what |which |the )*(?:<slot>|<value>|where))"
    r"|(?:any(?!way|more)\w*|(?:^|(?<=[,.] )|(?<=ok )|(?<=oh ))either"
    r"|^all)(?: (?:one|kind|type|of|them|those|these|way"
    r"|at all))*"
    r"(?:(?= [.,!]|$)| (?:is|are|will|would|works|please|goes|really|you))"
    r"|surprise me|up to you|you (?:choose|pick|decide)|your choice|(?:dont|do not) know"
    r"|not sure|dunno"
    r"|^(?:no|nope|nah|not really|none)(?: [.,!])?(?: thanks| i dont| i do not)?(?: [.!])?$"
)
_HAS_A_SHRUG = re.compile(rf"(?<![\w<])(?!whatever|whichever)(?:{_INDIFFERENCE})\b")
_ALSO_WISHES = re.compile(
    r"<value>|<number>|<slot>.*<slot>|<feature>"
    r"|\b(?:long as|provided|providing|just|only|need\w*|want\w*|must|tell|give"
    r"|with(?! or| <slot> or))\b"
)
_DROPS_IT = (
    r"(?:forget|ignore|drop|scrap|scratch|never mind|dont worry about) that"
    r"(?: bit| part| requirement)?(?= \W|$)"
    r"|(?:that|it) (?:doesnt matter|(?:is not|isnt) needed) (?:now|any ?more)"
    r"|so (?:that|it) doesnt matter"
)
_ANY_TIME_OR_SORT = r"any (?:(time)(?: of day)?|(?:kind|sort|type) of (?:place|<domain>))"
_ANY_PLACE = (
    r"(?:anywhere|wherever)(?! else| that| with| to| where| (?:i|we) can| \w+ing| <)"
    rf"|(?:{_INDIFFERENCE})(?: to (?:me|us))? where"
)


def find_indifference(message: Message) -> None:
    for piece in message.open("<slot>"):
        searched = [slot.name for slot in message.domain_at(piece).searched]
        named = [name for name in piece.slots("slot") if name in searched]
        slot = max(named, key=message.asked.__contains__, default=None)
        if slot and shrugs(message, piece):
            piece.claimed = True
            is_last_word = message.before(piece, "any") and message.after(piece, "really|$")
            if is_last_word or message.domain_at(piece).slots[slot].type == "yesno":
                message.take_back(slot, piece)  # "Online or in person makes no difference."
            if not any(entity.slot == slot for entity in message.entities):
                message.add(piece, slot, DONTCARE)
    searched = [slot.name for slot in message.domain.searched]
    asked = [slot for slot in message.asked if slot in searched]
    if found := message.has(_ANY_PLACE):
        places = [slot for slot in message.slots_of_kind("place") if slot in searched]
        _shrug(message, found, places[:1] or asked)
    elif found := message.says(_ANY_TIME_OR_SORT):
        times = [slot.name for slot in message.domain.searched if slot.type == "time"]
        meant = times if found[1] else [s for s in message.slots_of_kind("sort") if s in searched]
        _shrug(message, found, [slot for slot in asked if slot in meant] or meant[:1] or asked)
    elif (found := message.has(_BARE)) and DONTCARE not in [e.value for e in message.entities]:
        _shrug(message, found, [] if _shrug_off_alternatives(message, found) else asked)


def _shrug_off_alternatives(message: Message, found: re.Match[str]) -> bool:
    """In "boy or girl, I don't mind", the shrug is about those, and not what was asked."""
    listed = message.has(r"<value> or (?:an? |the )?<value>")
    slots = message.covered(listed)[0].slots("value") if listed else []
    for name in filter(message.filled, slots):
        named = {entity.value for entity in message.entities if entity.slot == name}
        if named == {*message.bot.values(message.domain, message.domain.all_slots[name])}:
            piece = message.covered(found)[0]
            message.take_back(name, piece)
            message.add(piece, name, DONTCARE)
    return bool(listed)


def shrugs(message: Message, piece: Piece) -> bool:
    """Whether the user names this slot to say that any value will do."""
    if message.before(piece, "no") and message.after(piece, "preference|limit"):
        return True
    asks_for_some = message.before(piece, r"(?:there|you have|got) any") or (
        message.has_row and message.before(piece, "^any") and message.after(piece, r"\?")
    )
    before = message.before(piece, _SHRUGS_AT)
    if message.before(piece, r"(?:cant|cannot|couldnt|not) \w+ without(?: an?| the)?"):
        return False
    is_dropped = (found := message.has(_DROPS_IT)) and message.last_term_before(found) is piece
    is_beside = (before and not asks_for_some) or message.after(piece, _SHRUGS_AFTER)
    return bool(is_beside or is_dropped or _is_in_a_shrug(message, piece))


def _is_in_a_shrug(message: Message, piece: Piece) -> bool:
    """Further off in its clause, a shrug is about the slot if nothing else is wished for."""
    clause = shape_of(message.clause_of(piece)) if message.has(_INDIFFERENCE) else ""
    return bool(_HAS_A_SHRUG.search(clause) and not _ALSO_WISHES.search(clause))


def _shrug(message: Message, found: re.Match[str], slots: list[str]) -> None:
    pieces = message.covered(found)
    for slot in slots:
        if not message.filled(slot):
            message.add(pieces[0], slot, DONTCARE, last=pieces[-1])
