"""Name what a message is for, once its values and requests are known."""

import re

from agentkit.builtin.nlu.message import Message
from agentkit.language.vocabulary import is_common

_BOOK = r"book|booked|booking|reserve|reserved|reservations?"
_YES = (
    r"yes|yeah|yea|yep|yup|y|sure|ok|okay|k|alright|all right|correct|right|exactly|absolutely"
    r"|definitely|certainly|of course|confirm(?:ed)?|go (?:ahead|on|for it)|do it|please do|why not"
    r"|(?:sounds|looks|thats|that is|that would be|thatd be|all) (?:good|great|fine|right|perfect|lovely)"
    r"|that works|perfect|great|fine|lovely|good|i would|i do|👍|^please"
)
_AROUND_YES = (
    rf"{_YES}|{_BOOK}|please|thanks|thank you|(?:very|so) much|cheers|it|that|thats|this|is|the|and|do"
    r"|lets|make|i|id|like|want|to|would|you|can|me|us|for|at|on|one|then|now|just|said|<\w+>|[^\w\s?]"
)
# The first that matches is the intent.
_OVERRIDING = {
    "restart": r"(?:start|begin)(?:ing)? (?:all )?(?:over|again|afresh|fresh|from (?:scratch|the \w+))"
    r"|restart|reset|(?:forget|clear|scrap) (?:about )?(?:everything|(?:it )?all)|new search",
    "decline": rf"(?:dont|do not|not|no need|never|without|rather not|wont)(?: (?!mind)[^ ,.<]+){{0,4}} (?:{_BOOK})"
    rf"|no (?:{_BOOK})(?! it| for)|cancel\w*|(?:not|maybe) (?:yet|right now|now|later)|hold off|abort|^stop"
    r"|changed my mind(?= \W|$)",
    "help": r"^help(?: me)?(?: please)?(?: \W)*$|what (?:else )?(?:can|do) you (?:do|help|know)|how does (?:this|it) work"
    r"|(?:who|what) are you",
    "book": rf"{_BOOK}|ill take (?:it|that|this|the|<name>)|sign (?:me|us) up",
}
_ALTERNATIVES = (
    r"(?:anything|something|anywhere|somewhere|what|where|any) (?:else|different)|another|others?(?! than)"
    r"|alternatives?|^(?:the )?next(?! to)|different (?:one|<number>|place|<domain>)|(?:any|show me|some) more"
    r"|more (?:options|choices|results|<domain>)|(?:dont|do not) (?:like|want) (?:it|that|this)|not (?:that|this)|^more$"
)
_OPTIONS = (
    r"(?:what|which)(?: \w+){0,3} <slot>(?: \w+)? (?:do you have|have you got|are there|is there|(?:are|is) available|can i)"
    r"|what are (?:my|the) (?:options|choices)|(?:different|another|other)(?: \w+ of)? <slot>|(?:list|show)(?: me)?(?: all)?(?: the)? <slot>"
    r"|what (?:do you have|have you got|is available|is there|are there)(?: \W)*$|like what"
)
_FINISHED = (
    r"(?:good ?)?bye\w*|see (?:you|ya)|cya|good night|farewell|have an? \w+ (?:day|night|<slot>)|^(?:quit|exit)"
    r"|(?:that|this|it)(?:s| is| was| will be|ll be| should be| would be) (?:all|everything|it|enough)"
    r"|nothing (?:else|more)|(?:dont|not) need anything|(?:im|i am|were) (?:done|all set|finished)|all i need\w*"
    r"|that(?: will|ll| should) do|^you(?: ,)? too"
)
_WITHOUT_CONTENT = {
    "never_mind": r"never ?mind|nvm|forget (?:it|that|about it)|(?:scrap|scratch|leave|ignore) (?:it|that)",
    "bye": _FINISHED,
    "deny": r"^(?:(?:oh|um|hmm|actually|sorry|well|wait) (?:, )?)*(?:no|nope|nah|n|not really|wrong|negative|dont$|i dont think so)",
    "thanks": r"thanks?|thankyou|thx|ty|cheers|ta|appreciated?",
    "greet": r"^(?:hi|hello|hey|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening))",
}
_SEEKS = r"recommend\w*|suggest\w*|(?:looking|search|searching) for|(?:find|show) (?:me|us)|somewhere|a place|help me"
_GENERAL_QUESTION = (
    r"(?:(?:hey|hi|so|and|ok|btw|also|,|do you know|tell me) )*"
    r"(?:(?:who|whos|why|when did|when was|how (?:do|does|did|tall|old|far))\b(?! not| dont| has| serves)"
    r"|(?:whats|hows|(?:what|how) (?:is|was|are|will)) (?:the |a |an |your |my )?(?P<topic>\S+)"
    r"|(?:tell me|write(?: me)?|sing(?: me)?|play(?: me)?|translate) (?:an? |some )?(?P<thing>\S+))"
)


def is_off_topic(message: Message) -> bool:
    """A general question stays off topic even if it happens to hold one of the bot's values."""
    found = re.match(_GENERAL_QUESTION, message.shape)
    if found is None or message.has(rf"<domain>|<name>|<slot>|{_BOOK}|who are you"):
        return False
    topic = found["topic"] or found["thing"]
    if topic is None:
        return bool(message.strange)
    return topic.isalpha() and not is_common(topic) and not topic.endswith("est")


def find_intent(message: Message, chooses: bool) -> str:
    if _is_plain_yes(message) and not chooses:
        return "affirm"
    for intent, pattern in _OVERRIDING.items():
        if message.has(pattern):
            return intent
    if (
        message.has(
            r"how many(?: <value>| <slot>)* (?:<domain>|are there|options|matches|do you have|places)"
        )
        and not message.requested
    ):
        return "count"
    if (found := message.has(_OPTIONS)) and not message.entities:
        listed = message.pieces[message.shape.count(" ", 0, found.start()) :]
        message.requested += [slot for piece in listed for slot in piece.slots("slot")][:1]
        return "options"
    is_finished = message.has(_FINISHED) or message.has(r"no (?:other|more)")
    if message.has(_ALTERNATIVES) and not (is_finished or chooses):
        return "alternatives"
    if message.entities or chooses:
        return "request" if message.requested and len(message.entities) <= 1 else "inform"
    if message.requested:
        return "request"
    for intent, pattern in _WITHOUT_CONTENT.items():
        if message.has(pattern) and not (intent != "bye" and message.has(f"<domain>|{_SEEKS}")):
            return intent
    if message.has(f"<domain>|{_SEEKS}") and not _awaits_free_text(message):
        return "inform"
    plain = [piece.text for piece in message.pieces if piece.text[0].isalnum()]
    return "other" if plain and all(map(is_common, plain)) else "unclear"


def _is_plain_yes(message: Message) -> bool:
    """A yes with any "but" or question attached must never confirm a booking."""
    says_book = message.previous.said("confirm") and message.has(_BOOK)
    rest = re.sub(rf"(?<!\S)(?:{_AROUND_YES})(?!\S)", "", message.shape)
    is_answer = message.has(_YES) and (
        message.previous.said("confirm") or not message.has(f"{_BOOK}|<value>|<name>|<domain>")
    )
    return bool((says_book or is_answer) and not rest.strip() and not message.requested)


def _awaits_free_text(message: Message) -> bool:
    return any(message.domain.tracked[name].type == "text" for name in message.asked)
