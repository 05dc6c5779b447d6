"""The ways of saying that any value will do."""

from agentkit.builtin.nlu.message import Message, Piece
from agentkit.records import DONTCARE

_INDIFFERENCE = (
    r"(?:dont|do not|doesnt|does not|wouldnt|couldnt|didnt)(?: really| particularly| much)? (?:care|mind|matter)"
    r"|no(?: particular| specific| real| strong)? preferences?|(?:dont|do not)(?: really)? have (?:an?|any)(?: \w+)? preference"
    r"|(?:not|isnt)(?: too| that| very| really)? (?:fussy|fussed|picky|bothered|worried|concerned|particular|important)"
    r"|regardless|no matter|indifferent|makes no difference|dontcare|idc|whatever|whichever"
)
_SHRUGS_AT = (
    rf"(?:{_INDIFFERENCE}|any|all|either|every|forget|ignore|drop|remove|never mind|open to|flexible"
    r"|no (?:particular|specific))"
    r"(?: (?:about|of|on|for|with|as|to|the|what|which|how|if|whether|it|its|has|is|there|in|kind|kinds"
    r"|type|types|sort|style|part|side|much|regarding|<slot>(?: range)? (?:or|and|,)))*"
)
_SHRUGS_AFTER = (
    r"(?:(?:range|type|or <slot>|and <slot>|or the <slot>|really|,|i|it|is|are) )*"
    rf"(?:{_INDIFFERENCE}|(?:not|isnt) an? (?:issue|problem|concern|factor)|no (?:object|issue|problem|concern)"
    r"|irrelevant|unimportant|optional|can be any\w*|or not)(?! (?:about|what|which|where|how|the|on|for))"
)
_BARE = (
    rf"(?:{_INDIFFERENCE})(?! (?:about |what |which |the )*(?:<slot>|<value>|where))"
    r"|(?:any\w*|either|all)(?: (?:one|kind|type|of|them|those|these|way|at all))*"
    r"(?:(?= [.,!]|$)| (?:is|are|will|would|works|please|goes|really|you))"
    r"|surprise me|up to you|you (?:choose|pick|decide)|your choice|(?:dont|do not) know|not sure|dunno"
    r"|^(?:no|nope|nah|not really|none)(?= [.,!]|$)(?: [.,!])?(?: thanks| i dont| i do not)?(?: [.!])?$"
)
_ANY_PLACE = rf"(?:anywhere|wherever)(?! else| that| with| <)|(?:{_INDIFFERENCE}) where"


def find_indifference(message: Message) -> None:
    for piece in message.open("<slot>"):
        searched = [slot.name for slot in message.domain_at(piece).searched]
        slot = next((name for name in piece.slots("slot") if name in searched), None)
        if slot and shrugs(message, piece):
            piece.claimed = True
            if not message.filled(slot):
                message.add(piece, slot, DONTCARE)
    searched = [slot.name for slot in message.domain.searched]
    if found := message.has(_ANY_PLACE):
        places = [s.slot for s in message.bot.lexicon.senses("location") if s.slot in searched]
        _shrug(message, found.span(), places[:1] or [s for s in message.asked if s in searched])
    elif (found := message.has(_BARE)) and DONTCARE not in [e.value for e in message.entities]:
        _shrug(message, found.span(), [slot for slot in message.asked if slot in searched])


def _shrug(message: Message, span: tuple[int, int], slots: list[str]) -> None:
    first, last = (message.at(message.shape.count(" ", 0, offset)) for offset in span)
    for slot in slots:
        if not message.filled(slot):
            message.add(first, slot, DONTCARE, last=last)


def shrugs(message: Message, piece: Piece) -> bool:
    """Whether the user names this slot to say that any value will do."""
    no_preference = message.before(piece, r"no|(?:dont|not) have an?") and message.after(
        piece, "preference"
    )
    before = message.before(piece, _SHRUGS_AT)
    asks_for_some = message.before(piece, r"(?:there|have|got) any") and not message.before(
        piece, "can have any"
    )
    return bool(
        (before and not asks_for_some) or no_preference or message.after(piece, _SHRUGS_AFTER)
    )
