"""Whether a value is wanted, turned down, added to earlier ones, or only mentioned in passing."""

import re

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.records import Role, options
from agentkit.terms import Sense

BRIDGE = (
    r"(?: (?:a|an|the|any|anything|anywhere|something|somewhere|one|ones|place|places|to|be|being"
    r"|in|on|at|of|for|from|with|it|is|that|thats|which|too|very|so|really|particularly|much|more"
    r"|thats only|want|wanna|wanting|like|need|fancy|feel|eat|have|having|go|get|do|make|show"
    r"|give|me|us|into"
    r"|looking|interested|keen|big|fan|mood|afford|again|face|bear|stomach|handle|serve|serves"
    r"|serving|stand|think|i|id|we|by|near|about|around|anyone|made|set|built|written"
    r"|(?!interest|mind|bother|fuss)\w{3,}(?:ed|ing)"
    r"|<number> of (?:those|these)|<domain>|<slot>|-)){0,7}"
)
"""The words that may stand between a negation and what it negates."""

_NEGATOR = (
    r"(?<!why )(?<!if )not|non|never|dont|doesnt|didnt|isnt|arent|cant|cannot|wont|shouldnt|mustnt"
    r"|nothing|nowhere|none|neither|nor|without|except|excluding|exclude|avoid|avoiding|skip|minus"
    r"|hates?|dislikes?|besides|(?:other|rather) than|instead of|as opposed to"
    r"|(?:apart|aside|away) from"
    r"|(?:sick|tired|bored|enough) (?:of|with)|fed up (?:with|of)|allergic to|rule out|outside"
    r"|(?:done|finished|through) with|(?:leave|count|cut|filter) out|sans|barring|^bar|veto\w*"
    r"|(?:im|i am|were|gone|so) (?:over|off)(?! to| for| in| at| by| <number>)"
    r"|(?:say |^)no to|pass on"
    r"|(?:last|worst) thing(?: \w+){0,3}|rather \w+ than|detests?|loathes?|despises?|ditch|^strike"
    r"|(?:keep|stay|steer)\w*(?: us| me| well)? (?:out|clear) of"
    r"|(?:any\w*|every\w*|all|whatever)"
    r"(?: (?:<slot>|<domain>|kind|type|of|is|fine|ok|else|,))* (?:but|bar)"
)
# Between these and what they refuse, any few words may stand, unless they turn the sense.
_REFUSES = (
    r"(?<!why )(?<!if )not|never|dont|doesnt|cant|cannot|wont|wouldnt|couldnt|isnt|arent|no longer"
    r"|sick(?: \w+){0,4} of|tired|bored|fed up|had enough|hates?|dislikes?|refuses?|allergic"
    r"|too (?:much|many)|put off|(?:scared|afraid|wary) of|dont (?:think|feel)(?: i| im| we| were)?"
)
_TURNS_THE_SENSE = (
    r"know|mind|care|sure|wait|matter|fuss\w*|bother\w*|worr\w+|picky|particular|decide\w*|choose"
    r"|only|just|if|whether|unless|as long|why|what|how|which|where|problem|believe|remember"
    r"|suppose|beat|wrong|resist|without|than|had|tried|been|have|find|found|no|not|enough"
    r"|preference|important"
    r"|i|im|id|we|were|you|they|and|or|then|now|please|maybe|need|want|looking|prefer|say|said|book"
)
_FREE_GAP = rf"(?: (?!(?:{_TURNS_THE_SENSE})\b)[^\W\d]+){{0,3}}(?: (?:an?|the|any|anything))?"
_ONLY_SEEMS_NEGATED = (
    r"(?:(?:cant|cannot|couldnt|wont|wouldnt|not) (?:\w+ (?:without|wrong with|enough of|no to)"
    r"|stop \w+(?: about| of)?)|never (?:tried|had)|^(?:isnt|arent)|\w+ing so)(?: an?| the| some)?"
)
NEGATED = rf"(?:{_NEGATOR}){BRIDGE}|no(?: more| -| like| want| speak| eat)?"
_REFUSES_IT = (
    r"(?:not|never|except|no more of|(?:anything|anywhere) but|avoid|skip|hated?"
    r"|(?:steer|stay) clear of|sick of"
    r"|no thanks to|(?:dont|do not) (?:want|fancy)) (?:that|those|them|there|it|this|him|her)"
    r"(?: again| <slot>)?(?=(?: please| thanks| lol| either)?(?: [^\w<]|$))"
    r"|(?:it|that) (?:wasnt|isnt|was not|is not) for (?:me|us)|didnt (?:like|enjoy) (?:it|that)"
    r"|so (?:avoid|no)(?= [^\w<]|$)|never again|not again"
    r"|(?:that|those)(?:s| (?:<slot> )?(?:is|are)) (?:out|no good|off|a no)"
    r"|rule (?:that|it|them|those) out|(?:something|somewhere) (?:else|different)"
)
DROPPED = r"(?:forget|drop|scratch|scrap|remove|ignore|never mind)(?: about)?(?: the)?"
IN_PASSING = (
    r"(?:if|since|as|because) (?:\w+ ){0,3}(?:no|not|dont|cant|isnt|arent)(?: \w+){0,3}"
    r"|you (?:dont|do not) have(?: any)?"
    r"|(?:i|we|ive)(?: just| already)? (?:had|tried|ate|did|did the)"
    r"|(?:^|, )(?:just |already )?(?:had|tried|did)(?: an?)?|selling(?: my)?|my old"
)
_NEGATED_AFTER = (
    r"(?:<slot> |<domain> )?(?:too (?:far|dear|pricey|noisy|busy|hard|\w+ for)"
    r"|(?:is|are|s|was|were|sounds?|would be)(?: so| also| really| just| a bit| far| way| much)?"
    r" (?:out|off|too \w+|no good|an? (?:hard |definite )?no(?! - brainer| brainer)|overrated"
    r"|not (?:<slot>|allowed|ok|okay|possible|good|for (?:me|us)|an option|(?:my|our) \w+)"
    r"|bad|awful|terrible|horrible|boring|gross|disgusting|dreadful)"
    r"|(?:is |are )?an?(?: \w+)? (?:no (?:- )?go|non (?:- )?starter|deal (?:- )?breaker)"
    r"|(?:isnt|arent)(?: really)? (?:for (?:me|us)|an option|(?:my|our) \w+)"
    r"|(?:wont|will not|doesnt|does not) (?:do|work|suit|agree|appeal)"
    r"|makes (?:me|us|him|her) (?:sick|ill|queasy|gag)|(?:disagrees with|upsets) (?:me|my|us)"
    r"|gives (?:me|us|him|her) (?:an? )?(?:heartburn|indigestion|hives|rash|headache|\w+ ?ache)"
    r"|a miss|(?:i|we) (?:cant|cannot)(?: do| make)?(?= \W|$)"
    r"|[?,] (?:no way|no thanks|nope|nah|never|ugh|yuck)(?= \W|$))"
)
_LIST_LINK = (
    r"(?:<value>|<name>|<slot>)(?: <slot>| <domain>)?(?: ,)? (or|nor|and|,|/)"
    r"(?: (?:in|the|an?|with))*"
)
_LIST_GOES_ON = r"(?:, <value> )*(?:, )?(?:or|nor|and) <value>"
_ONLY_NO = re.compile(r"(?:(?:wait|oh|sorry|actually|hmm|um|,) )*no")
_ADDS = r"^(?:or|also)(?: \w+){0,4}|(?:also|add|include)(?: \w+){0,2}"
_ADDS_AFTER = (
    r"(?:<slot> )?(?:(?:\w+ ){0,3}(?:as well|too(?= [.,!?]|$| \w+ly| then| though| i\b))"
    r"|(?:is|would|can be|could) also)"
)
_ALLOWS_AFTER = r"(?:<slot> )?(?:is|would be|are) (?:fine|ok|okay|alright|allowed|acceptable)"


def is_negated(message: Message, piece: Piece) -> bool:
    if message.before(piece, _ONLY_SEEMS_NEGATED):
        return False
    if message.before(piece, NEGATED) or message.after(piece, _NEGATED_AFTER):
        return True
    found = message.before(piece, rf"(?:{_REFUSES}){_FREE_GAP}")
    is_close = found and len(found[0].split()) <= piece.index - message.clause_of(piece)[0].index
    return bool(is_close) or is_refused_later(message, piece)


def is_refused_later(message: Message, piece: Piece) -> bool:
    """As in "had chinese last night, so not that"."""
    found = message.has(_REFUSES_IT)
    between = message.pieces[piece.index + 1 : message.covered(found)[0].index] if found else []
    is_last = not any(other.shape in ("<value>", "<name>") for other in between)
    is_soft = found and found[0].startswith("some") and not message.before(piece, IN_PASSING)
    return bool(between) and is_last and not is_soft


def role_of(message: Message, piece: Piece, sense: Sense) -> Role:
    state, negation = message.previous.state, message.before(piece, NEGATED)
    held = options(state.get(sense.domain, sense.slot))
    # With north in the state, "no south" is a correction that has lost its comma.
    corrects = negation and _ONLY_NO.fullmatch(negation.string) and held and sense.value not in held
    if is_negated(message, piece) and not corrects:
        return "excluded"
    if not held and state.exclusions(sense.domain, sense.slot) and message.before(piece, "^n?or"):
        return "excluded"
    if len(held) > 1 and message.before(piece, DROPPED):
        return "excluded"
    link = message.before(piece, _LIST_LINK)
    if link and message.entities and (last := message.entities[-1]).role == "excluded":
        goes_on = link[1] != "," or message.after(piece, _LIST_GOES_ON)
        if link[1] in ("or", "nor") or (last.slot == sense.slot and goes_on):
            return "excluded"
    was_excluded = sense.value in state.exclusions(sense.domain, sense.slot)
    if was_excluded and message.after(piece, _ALLOWS_AFTER):
        return "allowed"
    adds = message.before(piece, _ADDS) or message.after(piece, _ADDS_AFTER)
    if adds and held:
        return "added"
    # Only the context shows that a domain's own noun is meant as a value.
    is_noun = any(other.kind == "domain" for other in message.bot.lexicon.senses(piece.text))
    return "carried" if is_noun else "wanted"
