"""Whether a value is wanted, turned down, added to earlier ones, or only mentioned in passing."""

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.lexicon import Sense
from agentkit.records import Role, options

BRIDGE = (
    r"(?: (?:a|an|the|any|anything|anywhere|something|somewhere|one|ones|place|places|to|be|being"
    r"|in|on|at|of|for|from|with|it|is|that|thats|which|too|very|so|really|particularly|much|more"
    r"|want|wanna|wanting|like|need|fancy|feel|eat|have|having|go|get|do|make|show|give|me|us|into"
    r"|looking|interested|keen|big|fan|mood|afford|again|face|bear|stomach|handle|serve|serves|serving|stand|think|i|id|we"
    r"|by|near|about|around|anyone|made|set|built|written|(?!interest|mind|bother|fuss)\w{3,}(?:ed|ing)"
    r"|<domain>|<slot>|-)){0,7}"
)
"""The words that may stand between a negation and what it negates."""

_NEGATOR = (
    r"(?<!why )(?<!if )not|non|never|dont|doesnt|didnt|isnt|arent|cant|cannot|wont|shouldnt|mustnt"
    r"|nothing|nowhere|none|neither|nor|without|except|excluding|exclude|avoid|avoiding|skip|minus"
    r"|hates?|dislikes?|besides|(?:other|rather) than|instead of|(?:apart|aside|away) from"
    r"|(?:sick|tired|bored|enough) (?:of|with)|fed up (?:with|of)|allergic to|rule out|outside"
    r"|(?:done|finished|through) with|(?:leave|count|cut|filter) out|sans|barring|^bar|veto\w*"
    r"|(?:im|i am|were|gone|so) (?:over|off)(?! to| for| in| at| by| <number>)"
    r"|(?:say |^)no to|pass on"
    r"|(?:last|worst) thing(?: \w+){0,3}|rather \w+ than|detests?|loathes?|despises?|ditch"
    r"|(?:keep|stay|steer)\w*(?: us| me| well)? (?:out|clear) of"
    r"|(?:any\w*|every\w*|all|whatever)"
    r"(?: (?:<slot>|<domain>|kind|type|of|is|fine|ok|else|,))* (?:but|bar)"
)
NEGATED = rf"(?:{_NEGATOR}){BRIDGE}|no(?: more| -)?"
DROPPED = r"(?:forget|drop|scratch|scrap|remove)(?: about)?(?: the)?"
IN_PASSING = (
    r"(?:if|since|as|because) (?:\w+ ){0,3}(?:no|not|dont|cant|isnt|arent)(?: \w+){0,3}"
    r"|you (?:dont|do not) have(?: any)?|(?:i|we|ive)(?: just| already)? (?:had|tried|ate|did)"
    r"|^(?:just |already )?(?:had|tried)|selling(?: my)?|my old"
)
_NEGATED_AFTER = (
    r"(?:<slot> )?(?:(?:is|are|s|sounds?|would be)(?: so| really| just| a bit)?"
    r" (?:out|off|too \w+|no good|an? (?:hard |definite )?no(?! - brainer| brainer)|overrated"
    r"|not (?:ok|okay|good|for (?:me|us)|an option|(?:my|our) \w+)"
    r"|awful|terrible|horrible|boring|gross|disgusting|dreadful)"
    r"|(?:is |are )?an?(?: \w+)? (?:no (?:- )?go|non (?:- )?starter|deal (?:- )?breaker)"
    r"|isnt (?:for (?:me|us)|an option|(?:my|our) \w+)"
    r"|(?:wont|will not|doesnt|does not) (?:do|work|suit|agree|appeal)"
    r"|makes (?:me|us|him|her) (?:sick|ill|queasy|gag)|(?:disagrees with|upsets) (?:me|my|us)"
    r"|gives (?:me|us|him|her) (?:an? )?(?:heartburn|indigestion|hives|rash|headache|\w+ ?ache)"
    r"|[?,] (?:no way|no thanks|nope|nah|never|ugh|yuck)(?= \W|$))"
)
_LIST_LINK = (
    r"(?:<value>|<name>|<slot>)(?: <slot>| <domain>)?(?: ,)? (or|nor|and|,|/)"
    r"(?: (?:in|the|an?|with))*"
)
_LIST_GOES_ON = r"(?:, <value> )*(?:, )?(?:or|nor|and) <value>"
_ADDS = r"^(?:or|also)(?: \w+){0,4}|(?:also|add|include)(?: \w+){0,2}"
_ADDS_AFTER = r"(?:<slot> )?(?:(?:\w+ ){0,3}(?:too|as well)(?= [.,!?]|$)|(?:is|would) also)"
_ALLOWS_AFTER = r"(?:<slot> )?(?:is|would be|are) (?:fine|ok|okay|alright|allowed|acceptable)"


def role_of(message: Message, piece: Piece, sense: Sense) -> Role:
    state, negation = message.previous.state, message.before(piece, NEGATED)
    held = options(state.get(sense.domain, sense.slot))
    # With north in the state, "no south" is a correction that has lost its comma.
    corrects = negation and negation.string == "no" and held and sense.value not in held
    if (negation and not corrects) or message.after(piece, _NEGATED_AFTER):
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
