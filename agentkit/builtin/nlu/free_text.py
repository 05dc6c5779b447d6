"""Values that no list holds, such as a name to book under or a place to be taken to."""

import re
from itertools import takewhile

from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.vocabulary import is_common
from agentkit.ontology import Slot

MAX_LENGTH = 200

_ENDS_VALUE = frozenset(
    "from to at by for on and please instead leaving arriving after before around with , . ! ? ;"
    " <time> <date> <slot>".split()
)
_PREPOSITIONS = ("from", "to", "in", "on", "at", "for")
_VERBS = ("book", "reserve", "arrive", "travel", "depart", "order", "head")
_LEAD_IN = re.compile(
    r"\s*(?:(?:no|sorry|actually),?\s+)*"
    r"(?:(?:it['’]?s|it is|i['’]?m|i am|this is|that would be|(?:my|the) \w+ is|under|use)\s+)?",
    re.I,
)
_NO_ANSWER = (
    r"(?:hang|hold) on|wait|(?:one|<number>|a) (?:sec|second|moment|minute)|let me|not sure"
    r"|dont know|no idea|dunno|for (?:my|me|a)|^(?:what|why|how|who|um+|hm+|er+)"
)


def find_free_text(message: Message) -> None:
    """Take what follows a text slot's cue word or its own name."""
    if message.has(r"^<name>(?: [.!])?$") and message.at(0).slots("name"):
        whole_answer(message)  # Someone may share a row's name.
    elif message.has(r"^my (?:<slot>|name)s? (?:is )?\S+") and message.at(1).text == "name":
        whole_answer(message)
    for slot in _text_slots(message):
        _find_by_pattern(message, slot)
        if not (slot.cues or "<slot>" in message.shape) or message.filled(slot.name):
            continue
        for piece in (piece for piece in message.pieces if not piece.claimed):
            label = message.at(piece.index - 2 - bool(message.before(piece, "should be")))
            link = "is|:|=" if slot.type == "open" else "is|:|=|to|should be"
            is_labelled = slot.name in label.slots("slot") and message.before(piece, link)
            if not (is_labelled or message.follows_cue(piece, slot)):
                continue
            run = list(takewhile(_continues, message.pieces[piece.index : piece.index + 10]))
            if _is_content([p for p in run if p.shape not in ("the", "a", "an", "my", "our")]):
                label.claimed |= bool(is_labelled)
                _add(message, slot.name, run)
                break


def _find_by_pattern(message: Message, slot: Slot) -> None:
    for match in (m for pattern in slot.patterns for m in re.finditer(pattern, message.turn.text)):
        run = [p for p in message.pieces if match.start() <= p.start and p.end <= match.end()]
        is_whole = run and message.typed(run[0], run[-1]) == " ".join(match[0].split())
        if is_whole and not any(piece.claimed for piece in run):
            _add(message, slot.name, run)


def whole_answer(message: Message) -> bool:
    """Take a message that means nothing else as free text that was asked for, or its correction."""
    names = [slot.name for slot in _text_slots(message)]
    asked = [name for name in names if name in message.asked]
    if (
        message.previous.said("confirm")
        and len(names) == 1
        and message.has("^(?:no|sorry|actually)")
    ):
        asked = names if any(message.typed(p).istitle() for p in message.strange) else []
    lead_in = _LEAD_IN.match(message.turn.text)
    run = [piece for piece in message.pieces if lead_in and piece.start >= lead_in.end()]
    while run and run[-1].shape in (".", "!", ",", "please", "thanks"):
        run.pop()
    is_open = asked and message.domain.tracked[asked[0]].type == "open"
    run = run[1:] if is_open and run[1:] and run[0].shape in _PREPOSITIONS else run
    if not (asked and run) or message.has(_NO_ANSWER) or run[-1].shape == "?":
        return False
    return run[-1].end - run[0].start <= MAX_LENGTH and _add(message, asked[0], run)


def _text_slots(message: Message) -> list[Slot]:
    return [slot for slot in message.domain.tracked.values() if slot.type in ("text", "open")]


def _continues(piece: Piece) -> bool:
    return not piece.claimed and piece.shape not in _ENDS_VALUE


def _is_content(run: list[Piece]) -> bool:
    """Tells "to the station" from "to go" and "to book"."""
    if (
        not run
        or not run[0].text[0].isalnum()
        or run[0].text in _VERBS
        or run[0].text in ("wrong", "incorrect")
    ):
        return False
    if run[0].shape == "<domain>":
        return len(run) > 1
    return run[0].shape in ("<name>", "<value>") or not is_common(run[0].text)


def _add(message: Message, slot: str, run: list[Piece]) -> bool:
    names = [sense.value for piece in run for sense in piece.senses if sense.kind == "name"]
    value = (
        names[0]
        if names and (len(run) <= 2 or run[-1].shape == "<name>")
        else message.typed(run[0], run[-1])
    )
    message.add(run[0], slot, value, last=run[-1])
    return True
