"""Values that no list holds, such as a name to book under or a place to be taken to."""

import re
from itertools import takewhile

from agentkit.builtin.nlu.message import Message, Piece
from agentkit.language.tokens import words
from agentkit.language.vocabulary import is_common
from agentkit.ontology import Slot

MAX_LENGTH = 200

_ENDS_VALUE = frozenset(
    "from to at by for on and please tomorrow leaving arriving after before around with , . ! ? ;"
    " <time> <date> <slot>".split()
)
_LEAD_IN = re.compile(
    r"\s*(?:(?:it['’]?s|it is|i['’]?m|i am|this is|that would be|(?:my|the) \w+ is|under|use|put)\s+)?",
    re.I,
)


def find_free_text(message: Message) -> None:
    """Take what follows a text slot's cue word or its own name."""
    for slot in _text_slots(message):
        cues = "|".join(re.escape(" ".join(words(cue))) for cue in slot.cues) or "(?!)"
        for piece in message.pieces:
            label = message.at(piece.index - 2)
            is_labelled = slot.name in label.slots("slot") and message.before(piece, "is|:|of|=")
            if (
                piece.claimed
                or message.filled(slot.name)
                or not (is_labelled or message.before(piece, cues))
            ):
                continue
            run = list(takewhile(_continues, message.pieces[piece.index : piece.index + 10]))
            content = [p for p in run if p.shape not in ("the", "a", "an", "my", "our")]
            if content and (_is_content(content[0]) or (content[0].senses and content[1:])):
                label.claimed |= bool(is_labelled)
                message.add(run[0], slot.name, _as_typed(message, run), last=run[-1])


def whole_answer(message: Message) -> bool:
    """Take a message that means nothing else as the answer to a question for free text."""
    asked = [slot.name for slot in _text_slots(message) if slot.name in message.asked]
    lead_in = _LEAD_IN.match(message.turn.text)
    run = [piece for piece in message.pieces if lead_in and piece.start >= lead_in.end()]
    while run and run[-1].shape in (".", "!", ",", "please", "thanks"):
        run.pop()
    if not (asked and run) or run[-1].shape == "?" or run[-1].end - run[0].start > MAX_LENGTH:
        return False
    message.add(run[0], asked[0], _as_typed(message, run), last=run[-1])
    return True


def _text_slots(message: Message) -> list[Slot]:
    return [slot for slot in message.domain.booking.values() if slot.type == "text"]


def _continues(piece: Piece) -> bool:
    return not piece.claimed and piece.shape not in _ENDS_VALUE


def _is_content(piece: Piece) -> bool:
    """Tells "to the station" from "to go" and "to book"."""
    is_verb = piece.text in ("book", "reserve", "arrive", "travel", "depart", "order", "head")
    return piece.shape in ("<name>", "<value>") or not (
        is_common(piece.text) or is_verb or piece.senses
    )


def _as_typed(message: Message, run: list[Piece]) -> str:
    known = [sense.value for piece in run for sense in piece.senses if sense.kind == "name"]
    typed = " ".join(message.turn.text[run[0].start : run[-1].end].split())
    return known[0] if known and len(run) <= 2 else typed
