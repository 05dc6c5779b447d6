"""Name what a message is for, once its values and requests are known."""

import re

from agentkit.builtin.nlu.clauses import opens_a_question
from agentkit.builtin.nlu.message import Message
from agentkit.language.vocabulary import is_common

_BOOK = r"book|booked|booking|reserve|reserved|reservations?"
_YES = (
    r"(?:i )?dont see why not|no (?:problem|worries)|yes|yeah|yea|yep|yup|y|sure|ok|okay|k|alright"
    r"|all right|correct|right|exactly|absolutely|definitely|certainly|of course|confirm(?:ed)?"
    r"|go (?:ahead|on|for it)|you bet|deal|lock it in|thats the (?:one|<number>)|proceed"
    r"|sounds like a plan|do it|please do|why not|that works|i would|i do|👍|^please"
    r"|(?:(?:sounds|looks|thats|that is|that would be|that will be|thatd be|all) )?"
    r"(?:good|great|fine|right|perfect|lovely|correct"
    r"|spot on|bang on|brilliant|ideal|cool|awesome|wonderful|excellent|grand|super|sweet|nice)"
)
_AROUND_YES = (
    rf"{_YES}|{_BOOK}|please|thanks|thank you|(?:very|so) much|cheers|it|that|thats|this|is|the"
    r"|and|do|lets|make|i|id|like|want|to|would|you|can|me|us|for|at|on|one|then|now|just|said"
    r"|all|everything|sounds?|looks?|seems?|be|my|our|oh|ah|really|indeed"
    r"|(?:so|well)(?= \w)|(?:by|with) (?:me|us)|go$|a lot|many|mate|sir|maam|madam|dear|<\w+>"
    r"|[^\w\s?]"
)
# These confirm whatever else is said, so long as none of it is a doubt.
_ORDERS_IT = (
    r"^(?:\w+ , )?(?:yes|yeah|yep|yup|confirmed|approved|agreed)"
    r"|(?:^|[.,!] |so )(?:(?:i|please|kindly|you may|ok|okay|yes|yeah) )*"
    r"(?:go ahead(?: and book)?|proceed|confirm|book|reserve|send)(?: it| that| them| the booking)?"
    r"(?= please| thanks| [.,!]|$)"
    r"|(?:that|it)(?:s| is)(?: all| quite)? (?:correct|right)(?= \W|$)"
)
_DOUBTS = (
    r"\?|but|not?|nah|nope|never|if|unless|when|once|maybe|perhaps|probably|might|should"
    r"|wait|later|earlier|first|before|after|until|instead|other|another|different|change|move"
    r"|cancel\w*|sorry|wrong|mistake|actually|though|however|except|only|too \w+|meant?|need|hmm+"
    r"|unsure|skip|forget|stop|leave|<value>|<name>|<number>|<time>|<date>"
    r"|(?:do|does|did|ca|wo|is|was|are|would|could)nt|cannot"
)
_LONGEST_YES = 14
_PAUSES = (
    r"(?:hang|hold) on|(?:just |give me )?(?:an?|<number>) (?:sec|second|moment|mo|minute)"
    r"|(?:let me|need to|have to|must|better|ill|i will) (?:just )?"
    r"(?:check|ask(?! them)|think|see|speak|talk)|have a think|sleep on it|^wait(?: \W)*$|brb"
)
# The first that matches is the intent.
_OVERRIDING = {
    "restart": r"(?:start|begin)(?:ing)? (?:all )?(?:over|again|afresh|fresh)"
    r"|(?:start|begin)(?:ing)? from (?:scratch|the (?:top|start|beginning)(?! of))"
    r"|restart|reset|(?:forget|clear|scrap) (?:about )?(?:everything|(?:it )?all)|new search",
    "decline": r"(?:dont|do not|not|no need|never|without|wont)(?: (?!mind)[^ ,.<]+){0,4}"
    rf" (?:{_BOOK})|(?:rather than|instead of) (?:{_BOOK})|no (?:{_BOOK})(?! it| for)"
    r"|cancel(?!l?ed)\w*"
    r"|hold off|abort|^stop"
    r"|(?<!sure )(?:not|maybe) (?:yet|right now|now|later)|changed my mind(?= \W|$)"
    r"|^(?:please )?(?:dont|do not)(?: \W)*$",
    "help": r"^help(?: me)?(?: please)?(?: \W)*$|what (?:else )?(?:can|do) you (?:do|help|know)"
    r"|how does (?:this|it) work|(?:who|what) are you(?= \W|$)",
    "booking_status": r"(?:my|our) (?:booking|reservation)|(?:my|the) reference"
    r"|(?:is|was) (?:it|that) (?:booked|reserved)|(?:did|have) (?:i|you) book(?:ed)?",
    "book": (
        rf"{_BOOK}|ill take (?:it|that|this|the|<name>)|sign (?:me|us|<number>) up"
        r"|(?:put|count) (?:me|us) (?:down|in)"
        r"|(?:^|(?:to|ill|i|we|please|ok) )(?:enroll?|order(?! an? | by| them by))"
        r"|(?:set up|arrange|schedule|make) an? (?:showing|viewing|visit|appointment)"
    ),
}
_HOW_MANY = r"how many(?: <value>| <slot>)* (?:<domain>|are there|options|matches|do you have)"
_ALTERNATIVES = (
    r"(?:any\w*|some\w+|what|where|who) (?:else|different)|(?<!for )another"
    r"|others?(?! than| way)(?<!the others)"
    r"|alternatives?|^(?:the )?next(?! to)|different (?:one|<number>|place|<domain>)"
    r"|(?:any|show me|some) more|more (?:options|choices|results|<domain>)|list them"
    r"|(?:dont|do not) (?:like|want) (?:it|that|this)|not (?:that|this)|^more$"
)
_OPTIONS = (
    r"(?:what|which)(?: \w+){0,3} <slot>(?: \w+)?"
    r" (?:do you have|have you got|are there|is there|(?:are|is) available|can i)"
    r"|what are (?:my|the) (?:options|choices)|(?:different|another|other)(?: \w+ of)? <slot>"
    r"|(?:list|show)(?: me)?(?: all)?(?: the)? <slot>|like what"
    r"|what (?:do you have|have you got|is available|is there|are there)(?: \W)*$"
)
_FINISHED = (
    r"(?:good ?)?bye\w*|see (?:you|ya)|cya|good night|farewell|^(?:quit|exit)|^you(?: ,)? too"
    r"|have an? \w+ (?:day|night|<slot>|<time>)|nothing (?:else|more)|(?:dont|not) need anything"
    r"|(?:that|this|it)(?:s| is| was| will be|ll be| should be| would be)"
    r" (?:all|everything|it|enough)"
    r"|(?:im|i am|were) (?:done|all set|finished)|all i need\w*|that(?: will|ll| should) do"
)
_WITHOUT_CONTENT = {
    "pause": _PAUSES,
    "never_mind": r"never ?mind|nvm|forget about it|(?:forget|scrap|scratch|leave) (?:it|that)",
    "bye": _FINISHED,
    "deny": r"^(?:(?:oh|um|hmm|actually|sorry|well|wait) (?:, )?)*"
    r"(?:no|nope|nah|not really|wrong|negative|i dont think so)",
    "thanks": r"thanks?|thankyou|cheers|appreciated?",
    "greet": r"^(?:hi+|hello+|hey+|sup|hiya|howdy|yo|greetings|good (?:morning|<time>))",
}
_SEEKS = (
    r"<domain>|recommend\w*|suggest\w*|(?:looking|search|searching) for|(?:find|show) (?:me|us)"
    r"|somewhere|a place|help me"
)
_GENERAL_QUESTION = (
    r"(?:(?:hey|hi|so|and|ok|btw|also|,|do you know|tell me) )*"
    r"(?:(?:who|whos|why|when did|when was|how (?:do|does|did|tall|old|far))\b"
    r"(?! not| dont| has| serves)"
    r"|(?:whats|hows|(?:what|how) (?:is|was|are|will)) (?:the |a |an |your |my )?(?P<topic>\S+)"
    r"|(?:tell me|write(?: me)?|sing(?: me)?|play(?: me)?|translate) (?:an? |some )?(?P<thing>\S+))"
)
_OF_THE_TASK = (
    rf"<domain>|<name>|{_BOOK}|we|us|any\w*|some\w*|ones?|there|they|he|she|that|this|options?"
    r"|(?<!is )it|(?:do|have|can|could|would) you|can i|which|near\w*|available|instead|where can"
)


def is_off_topic(message: Message) -> bool:
    """A general question stays off topic even if it happens to hold one of the bot's values."""
    if _is_mostly_strange(message):
        return True
    found = re.match(_GENERAL_QUESTION, message.shape)
    is_about_the_task = message.has(
        r"(?:i|we) get|<value>.*<value>" + "|it|they|he|she|their|that" * message.has_row
    )
    if (
        found is None
        or is_about_the_task
        or message.has(rf"<domain>|<name>|<slot>|{_BOOK}|who are you|reference")
    ):
        return False
    topic = found["topic"] or found["thing"]
    if topic is None:
        return bool(message.strange)
    return topic.isalpha() and not is_common(topic) and not topic.endswith(("est", "ing"))


def _is_mostly_strange(message: Message) -> bool:
    """A lone term among strange words, in a question that does not sound like one to the bot."""
    terms = [piece for piece in message.pieces if piece.senses or piece.quantity]
    is_loose = len(terms) == 1 and (terms[0].shape != "<slot>" or terms[0].is_hint)
    return (
        is_loose
        and len(message.strange) > 1
        and len(message.clauses) < 3
        and opens_a_question(message.pieces)
        and not message.has(_OF_THE_TASK)
    )


def find_intent(message: Message, chooses: bool) -> str:
    if _is_plain_yes(message) and not chooses:
        return "affirm"
    for intent, pattern in _OVERRIDING.items():
        if message.says(pattern) and not (intent == "booking_status" and _orders(message)):
            return intent
    if message.has(_HOW_MANY) and not message.requested:
        return "count"
    if (found := message.has(_OPTIONS)) and not message.entities:
        message.requested += [s for piece in message.covered(found) for s in piece.slots("slot")][
            :1
        ]
        return "options"
    is_finished = message.says(_FINISHED) or message.has(r"no (?:other|more)")
    if message.says(_ALTERNATIVES) and not (is_finished or chooses):
        return "alternatives"
    if message.entities or chooses or message.requested:
        return "request" if message.requested and len(message.entities) <= 1 else "inform"
    return _intent_without_content(message)


def _orders(message: Message) -> bool:
    """As in "book it and send me the reference", which is not about an earlier booking."""
    if message.has(r"(?:did|have) (?:i|you) (?:book|make)"):
        return False
    agrees = message.previous.said("propose_booking") and message.has(rf"^(?:{_YES})")
    return bool(agrees or message.has(rf"book|reserve|(?:make|like|need) an? (?:{_BOOK})"))


def _intent_without_content(message: Message) -> str:
    """`other` is everyday words that ask for nothing; `unclear` has words that are unknown."""
    seeks = message.has(_SEEKS)
    for intent, pattern in _WITHOUT_CONTENT.items():
        says_more = seeks or (intent == "deny" and len(message.strange) > 1)
        if message.says(pattern) and (intent == "bye" or not says_more):
            return intent
    is_vague = message.strange and not message.has("<domain>") and message.previous.state.values
    if (
        seeks
        and not is_vague
        and not any(message.domain.all_slots[n].type == "text" for n in message.asked)
    ):
        return "inform"
    plain = [piece.text for piece in message.pieces if piece.text[0].isalnum()]
    return "other" if plain and all(map(is_common, plain)) else "unclear"


def _is_plain_yes(message: Message) -> bool:
    """A yes with any "but" or question attached must never confirm a booking."""
    if message.previous.said("confirm"):
        has_doubts = message.entities or message.requested or message.says(f"{_DOUBTS}|{_PAUSES}")
        if message.has(_ORDERS_IT) and not has_doubts and len(message.pieces) <= _LONGEST_YES:
            return True
        agrees = message.says(_YES) or message.has(_BOOK)
    else:
        agrees = message.says(_YES) if not message.has(f"{_BOOK}|<value>|<name>|<domain>") else None
    rest = re.sub(rf"(?<!\S)(?:{_AROUND_YES})(?!\S)", "", message.shape)
    is_no_answer = message.has(r"^good <time>|^please <|^is (?:that|it|this)")
    return bool(agrees and not (rest.strip() or message.requested or is_no_answer))
