"""Words that stand where a name or a value would, and that the bot does not know.

Saying so is better than answering as if they had not been said.
"""

import re
from itertools import takewhile

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.negation import NEGATED
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.spelling import is_word
from agentkit.language.tokens import words

_MOST_EXAMINED = 20
_NO_VALUE = re.compile(
    r"(?:ing|ed|ly|est)$|^(?:old|young|larg|bigg)er$|^(?:book|reserv|confirm)|^.{1,2}$"
)
_ENDS_A_NAME = frozenset("please for at on and in my our your that this it a an".split())
_HAS = r"(?:is|are|have|has|got|do|serve|offer|allow)(?: it| they| an?| any| \w+){0,2}"
_BEFORE_A_NAME = (
    r"(?<!own )(?<!need )(?<!with )(?<!\ba )<slot> (?:of|for)(?: the)?|(?:tell me|know) about"
    r"|^book(?: me)?|called"
)


def find_unknown_name(message: Message) -> bool:
    """As in "the phone number of Pizza Palace", which must not get another row's."""
    if message.domain.name not in message.bot.tables or message.has("<name>"):
        return False
    for piece in message.pieces:
        if piece.shape[0].isalpha() or piece.shape == "<value>":
            run = list(takewhile(_may_be_in_name, message.pieces[piece.index : piece.index + 5]))
            own = run[1:] if piece.shape == "the" else run
            is_titled = any(p.is_strange and message.typed(p).istitle() for p in own)
            is_plain = (
                len(own) > 1 and own[-1].is_strange and all(p.is_strange or p.senses for p in own)
            )
            is_name = any(p.is_strange for p in own) and (is_titled or is_plain)
            if (
                is_name
                and message.before(piece, _BEFORE_A_NAME)
                and run[0].shape not in ("a", "an")
            ):
                message.unknown.append(message.typed(run[0], run[-1]))
                return True
    return False


def _may_be_in_name(piece: Piece) -> bool:
    return (piece.shape.isalpha() and piece.shape not in _ENDS_A_NAME) or piece.shape == "<value>"


def find_unknown_values(message: Message) -> None:
    """A word whose slot is clear becomes an entity, for the core to refuse with the choices."""
    # Any word may be an open slot's value.
    if not message.strange or any(slot.type == "open" for slot in message.domain.searched):
        return
    domain = message.domain
    own = {w for slot in domain.all_slots.values() for w in words(f"{slot.phrase} {slot.question}")}
    categories = {slot.name for slot in domain.tracked.values() if slot.type == "category"}
    strange = [p for p in message.strange if not (p.claimed or p.text in own)]
    for piece in strange[:_MOST_EXAMINED]:
        if (
            message.asks_about_row(piece)
            and message.after(piece, r"\?|$")
            and message.before(piece, _HAS)
        ):
            message.unknown += [message.typed(piece)] * (not message.requested)
            continue
        if _NO_VALUE.search(piece.text) or message.before(piece, NEGATED):
            continue
        following = message.at(piece.index + 1)
        slots = following.slots("slot") if following.text in own or not own else []
        is_answer = message.has(r"^\w+(?: \w+)?(?: [.!?])?$") and len(strange) == 1
        if (
            is_answer
            and not message.entities
            and is_word(piece.text, message.bot.ontology.language)
        ):
            slots = list(message.asked)
        open_slots = [name for name in slots if name in categories and not message.filled(name)]
        if open_slots:
            message.add(piece, open_slots[0], message.typed(piece))
        elif _is_a_wish(message, piece):
            message.unknown.append(message.typed(piece))


def _is_a_wish(message: Message, piece: Piece) -> bool:
    describes = message.after(piece, "<domain>|ones?|<number>$") and message.before(
        piece, r"an?|some|any|<\w+>"
    )
    is_proper = message.typed(piece).istitle() and message.before(piece, "in|near|to|from|an?")
    return bool(describes or is_proper)
