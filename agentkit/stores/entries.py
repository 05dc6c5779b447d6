"""Convert turns to what a store keeps, and back."""

import hashlib
import json
import re
from datetime import UTC
from typing import Any

import attrs
from attrs import evolve

from agentkit.bot import Bot
from agentkit.environment import now
from agentkit.pipeline.memory import fitted
from agentkit.records import Memory, Turn
from agentkit.response import Response
from agentkit.serialisation import converter
from agentkit.stores.records import Entry, Receipt

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
"""What a database's text cannot hold. The JSON fields keep it, escaped."""

_UNSURE_INTENTS = ("unclear", "other")
_FIELDS: dict[str, Any] = {
    field.name: field
    for field in attrs.fields(attrs.resolve_types(Turn, localns={"Bot": Bot}))
    if field.name not in ("bot", "previous", "conversation")
}


def entry_of(turn: Turn, memory: Memory, message_id: str | None, guest: bool) -> Entry:
    said = {
        name: converter.unstructure(getattr(turn, name), field.type)
        for name, field in _FIELDS.items()
        if getattr(turn, name) != field.default
    }
    return Entry(
        conversation=turn.conversation,
        number=turn.previous.turns + 1,
        time=now().astimezone(UTC).isoformat(timespec="milliseconds"),
        message=_storable(turn.text),
        reply=_storable(turn.reply),
        turn=_json(said),
        memory=_json(converter.unstructure(memory)),
        message_id=message_id,
        confidence=_confidence(turn),
        guest=guest,
    )


def receipt_of(turn: Turn, entry: Entry) -> Receipt | None:
    booking = Response.of(turn).booking
    if booking is None:
        return None
    identity = (turn.bot.ontology.name, turn.conversation, len(turn.bookings.made), booking)
    return Receipt(
        key=hashlib.sha256(repr(identity).encode()).hexdigest()[:32],
        conversation=turn.conversation,
        time=entry.time,
        reference=_storable(booking.reference or ""),
        domain=booking.domain,
        name=booking.name and _storable(booking.name),
        details=_storable(json.dumps(dict(booking.details), ensure_ascii=False)),
    )


def turn_of(entry: Entry, bot: Bot) -> Turn:
    """Of `previous`, only the count of turns is known."""
    said: dict[str, Any] = {
        name: converter.structure(value, _FIELDS[name].type)
        for name, value in json.loads(entry.turn).items()
        if name in _FIELDS
    }
    previous = Memory(turns=entry.number - 1)
    return evolve(Turn(bot, entry.message, previous, entry.conversation, reply=entry.reply), **said)


def memory_of(entry: Entry | None, bot: Bot) -> Memory:
    if entry is None:
        return Memory()
    return fitted(converter.structure(json.loads(entry.memory), Memory), bot)


def _confidence(turn: Turn) -> float | None:
    """The rules give no confidence, but they do show when they were lost."""
    if turn.confidence is not None:
        return float(turn.confidence)
    return 0.0 if turn.understanding.label in _UNSURE_INTENTS or turn.refusals else None


def _storable(text: str) -> str:
    return UNSTORABLE.sub("\ufffd", text)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> object:
    """Sets of slots, and the numpy numbers that models give."""
    return sorted(value) if isinstance(value, set | frozenset) else float(value)
