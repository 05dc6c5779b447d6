"""Numbers, times and dates that are meant for no slot."""

import re

from agentkit.builtin.nlu.clauses import shape_of
from agentkit.builtin.nlu.evidence import is_arranging
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.units import UNITS

_BEFORE_A_COUNTED_ONE = "for|at|just|just the|least|order|buy"
_BEFORE_PRONOUN_ONE = (
    r"(?<!just )the|this|that|an?|any|another|other|which|next|last|<value>"
    r"|\w+est|(?:most|least) \S+"
)
_ABOUT_THE_TASK = re.compile(
    r"<(?:value|name|slot|domain|time|number)>|\b(?:book|reserv|any|app(?:ointmen)?t\b)"
)
_COURTESY = r"any|you|all|help|all for|good|nice|great|lovely|paid|freezing|raining"
_SMALL_TALK = re.compile(r"today|this$|(?:in the|next|last) (?:\w+ing|week|month)|at night")
"""These come up so often in passing that only their own clause can show them to be meant."""


def is_idle(message: Message, piece: Piece) -> bool:
    """The "one" of "a cheap one", and the "today" of "how are you today"."""
    is_answer = bool(message.asked) and len(message.pieces) < 5
    if piece.text in ("one", "a") and message.before(piece, r"<slot>(?: \S+){0,3} for"):
        return message.is_question(message.clause_of(piece))  # "The price for one night?"
    if piece.text == "one":
        return _is_a_pronoun(message, piece, is_answer)
    if piece.text == "24/7":
        return True
    if piece.shape == "<number>" or is_answer:
        return False
    return (
        _is_not_of_a_month(message, piece)
        or _is_chatter(message, piece)
        or bool(message.before(piece, _COURTESY))
        or (piece.text == "today" and bool(message.has(r"thanks?|all|everything|bye|goodbye")))
        or (piece.text == "yesterday" and not message.has("book"))
    )


def _is_a_pronoun(message: Message, piece: Piece, is_answer: bool) -> bool:
    has_unit = message.at(piece.index + 1).text in UNITS and not message.before(piece, "that")
    if has_unit or message.after(piece, r"(?:- )?<slot>|or (?:more|<number>)|<name>|ticket"):
        return False
    is_described = message.after(piece, r"that|thats|which|with|without|in|near|of")
    if is_described or message.before(piece, _BEFORE_PRONOUN_ONE):
        return True
    return not (is_answer or message.before(piece, _BEFORE_A_COUNTED_ONE))


def _is_not_of_a_month(message: Message, piece: Piece) -> bool:
    """As in "my sister's 30th" and "5th Avenue"."""
    if not piece.text.endswith(("st", "nd", "rd", "th")):
        return False
    is_owned = piece.text[:-2].isdecimal() and message.before(piece, r"(?:my|his|her|our)(?: \w+)?")
    return bool(is_owned) or message.at(piece.index + 1).is_strange


def _is_chatter(message: Message, piece: Piece) -> bool:
    clause = [p for p in message.clause_of(piece) if p.shape not in ("<date>", "<time>")]
    context = shape_of(clause) if _SMALL_TALK.search(piece.text) else message.shape
    is_explicit = any(map(str.isdecimal, piece.text))
    is_meant = is_explicit or is_arranging(message) or _ABOUT_THE_TASK.search(context)
    return any(other.is_strange for other in clause) and not is_meant
