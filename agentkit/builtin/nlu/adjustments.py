"""Change a booking's detail by a difference: "half an hour earlier", "one more night"."""

from agentkit.builtin.nlu.evidence import unit_after
from agentkit.builtin.nlu.message import Message
from agentkit.builtin.nlu.pieces import Piece
from agentkit.language.quantities import format_number
from agentkit.ontology import Slot
from agentkit.tables.cells import magnitude

_JOINS = r"coming (?:too|as well|along)|joining us"
_LEAVES = r"(?:dropped|pulled) out|(?<=\w )cant come"
_NOT_PLAINLY_ONE = r"<number>|are|and|,.*,|i|im|we|were|they|not|isnt|nobody|\?"
_MINUTES_A_DAY = 24 * 60


def find_adjustments(message: Message) -> None:
    for piece in message.open("<number>") if message.domain.booking else ():
        assert piece.quantity is not None
        size, unit = float(piece.quantity.value), unit_after(message, piece)
        way = message.after(piece, r"\S+ (earlier|sooner|later)")
        if way and unit and unit.measures == "minutes":
            _move_time(message, piece, round(size * unit.size) * (1 if way[1] == "later" else -1))
        elif way := message.after(piece, r"(more|extra|less|fewer)(?! than)"):
            _change_count(message, piece, size * (1 if way[1] in ("more", "extra") else -1))
    if message.domain.headcount:
        _count_one_person(message, message.domain.booking[message.domain.headcount])


def _count_one_person(message: Message, slot: Slot) -> None:
    held = message.held_size(message.domain.name, slot)
    if held is None or message.has(_NOT_PLAINLY_ONE):
        return
    joins = message.has(_JOINS)
    if found := joins or message.has(_LEAVES):
        count = format_number(held + (1 if joins else -1))
        message.add(message.covered(found)[0], slot.name, count, "carried")


def _move_time(message: Message, piece: Piece, minutes: int) -> None:
    for slot in (slot for slot in message.domain.booking.values() if slot.type == "time"):
        held = message.held_size(message.domain.name, slot)
        if held is not None and 0 <= (moved := int(held) + minutes) < _MINUTES_A_DAY:
            last = message.at(piece.index + 2)
            message.add(piece, slot.name, f"{moved // 60:02}:{moved % 60:02}", "carried", last)
            return


def _change_count(message: Message, piece: Piece, change: float) -> None:
    domain, noun = message.domain, message.at(piece.index + 2)
    named = [name for name, slot in domain.booking.items() if slot.title == f"{noun.text}s"]
    is_of_people = not noun.text.isalpha() or noun.text in ("person", "coming", "is", "please")
    slot = next(iter(named or noun.slots("slot")), domain.headcount if is_of_people else None)
    held = magnitude("number", str(message.previous.state.get(domain.name, slot or "")))
    if slot and slot in domain.booking and held is not None:
        last = noun if noun.text.isalpha() else piece
        message.add(piece, slot, format_number(held + change), "carried", last)
