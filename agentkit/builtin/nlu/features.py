"""Yes/no slots: wanted, refused, not needed, or asked about."""

import re

from agentkit.builtin.nlu.clauses import shape_of
from agentkit.builtin.nlu.indifference import shrugs
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.negation import (
    BRIDGE,
    NEGATED,
    is_negated,
)
from agentkit.builtin.nlu.pieces import Piece
from agentkit.ontology import Slot
from agentkit.records import DONTCARE
from agentkit.replies.wording import feature

_NOT_NEEDED = rf"(?:dont|doesnt|no|not) (?:really )?(?:need|require|have to){BRIDGE}|skip(?: the)?"
_NOT_NEEDED_AFTER = r"(?:(?:is )?(?:not|isnt) )?(?:needed|required|necessary)|off the list"
INDIFFERENT = (
    r"(?:dont|doesnt|not) (?:mind|care|bothered|fussed"
    r"|matter)(?: (?:if|whether|about|it|its|there|is|has|have|having|no|not|an?|the))*"
)
_ASKS_IF = (
    r"(?:is|are) there(?: \w+)?|(?:what|how) about|^any"
    r"|(?:its|his|her|(?:^|and |whats )the)(?: <slot>.*)?"
)
_ASKS_FOR = (
    r"(?:their|(?:whats|is|are|know|me|about) its"
    r"|(?:(?:remind|tell) me(?: of| about)?|curious about) the)(?: <slot>.*)?"
)
_SEEKS_ANOTHER = re.compile(
    r"\b(?:any\w*|some\w+|ones?|another|others?|which|find|get me|instead|please"
    r"|you (?:have|got))\b"
    r"|<domain>|<value>|<number>|\bwith(?:out)? |(?:what|how) about"
)
_OWNS_NONE = r"(?:i|we|he|she|they) (?:(?:have|has|got) no|(?:dont|doesnt) have (?:an?|any))"
_YES = r"^(?:yes|yeah|yep|yup|sure|definitely|please|i do(?! not)|of course)"
_NO = r"^(?:no|nope|nah|not really|i dont|i do not)"


def find_feature(message: Message, piece: Piece) -> None:
    """Naming a yes/no slot is asking for it, unless the words around it say otherwise."""
    tracked = message.domain_at(piece).tracked
    features = (n for n in piece.slots("slot") if n in tracked and tracked[n].type == "yesno")
    slot = next(features, None)
    if slot is None or shrugs(message, piece) or message.before(piece, f"{INDIFFERENT}|as an?"):
        return
    may_ask = message.has_row and not message.has("<domain>|one")
    asks = message.before(piece, _ASKS_FOR + f"|{_ASKS_IF}" * may_ask) or slot in message.requested
    if asks or _wonders(message, piece) or message.asks_about_row(piece):
        if slot in message.domain.slots:
            message.requested.append(slot)
            piece.claimed = True
        return
    is_listed = message.entities and message.before(piece, r"<feature> (?:or|nor)")
    is_refused = is_negated(message, piece) or _is_done_without(message, piece, tracked[slot])
    if tracked[slot].title.endswith("free") and not piece.text.endswith("free"):
        is_refused = False  # "No steps" is a wish for `step free`.
    needless = message.after(piece, _NOT_NEEDED_AFTER)
    is_needless = message.before(piece, f"{_NOT_NEEDED}|{_OWNS_NONE}")
    if is_needless or (needless and (is_refused or " " in needless[0])):
        message.take_back(slot, piece)
        message.add(piece, slot, DONTCARE)
    elif message.filled(slot) and (piece.is_hint or not is_refused):
        return
    elif is_refused or (is_listed and message.entities[-1].value == "no"):
        if not piece.is_hint or message.before(piece, NEGATED) or message.after(piece, "free"):
            message.take_back(slot, piece)
            message.add(piece, slot, "no")
    else:
        message.add(piece, slot, "yes")
    if piece.claimed:
        piece.shape = "<feature>"  # Its negation is spent: "not furnished in the north".


def _is_done_without(message: Message, piece: Piece, slot: Slot) -> bool:
    """As in "nut free" and "dog free", but not in "parking free"."""
    is_avoidable = feature(slot)[0] in ("allows", "contains")
    return is_avoidable and bool(message.after(piece, r"(?:- )?free|allerg\w+"))


def _wonders(message: Message, piece: Piece) -> bool:
    """Once there is a row, a question about a feature is about that row, unless it seeks others."""
    clause = message.clause_of(piece)
    is_asked = message.has_row and message.is_question(clause)
    return is_asked and not _SEEKS_ANOTHER.search(shape_of(clause))


def find_yes_or_no(message: Message) -> None:
    for name in message.asked[:1]:
        if message.domain.all_slots[name].type != "yesno" or message.filled(name):
            return
        if message.has(_YES):
            message.add(message.at(0), name, "yes")
        elif message.has(_NO):
            # Not needing a feature is not the same as refusing it.
            message.add(message.at(0), name, "no" if name in message.domain.booking else DONTCARE)
