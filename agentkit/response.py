"""What a caller gets back for one message."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import asdict, evolve, field, frozen

from agentkit.records import Act, Booking, Entity, Turn, Value
from agentkit.serialisation import value_to_json

V = TypeVar("V", bound=Value)


@frozen
class Response:
    reply: str
    intent: str | None
    entities: tuple[Entity, ...]
    state: Mapping[str, Mapping[str, Value]]
    excluded: Mapping[str, Mapping[str, tuple[str, ...]]]
    requested: tuple[str, ...]
    matches: int | None
    booking: Booking | None
    """Set on the turn that books, and only then."""
    stages: Mapping[str, str]
    """The plugin that answered at each stage."""
    confidence: float | None
    turn: Turn = field(repr=False, eq=False)
    """Everything that the stages saw and said."""

    @classmethod
    def of(cls, turn: Turn) -> Response:
        return cls(
            reply=turn.reply,
            intent=turn.understanding.label,
            entities=tuple(
                evolve(e, value=_spelt(e.value, e.domain, e.slot, turn)) for e in turn.entities
            ),
            state={
                domain: {slot: _spelt(value, domain, slot, turn) for slot, value in own.items()}
                for domain, own in turn.state.values.items()
            },
            excluded=turn.state.excluded,
            requested=turn.state.requested,
            matches=turn.lookup.matches,
            booking=turn.booking if Act("booked") in turn.due else None,
            stages={step.stage: step.owner for step in turn.trace},
            confidence=turn.confidence,
            turn=turn,
        )

    def to_json(self) -> dict[str, Any]:
        """The object that `chat --json` prints."""
        return {
            "reply": self.reply,
            "intent": self.intent,
            "entities": [{**asdict(e), "value": value_to_json(e.value)} for e in self.entities],
            "state": _nested(self.state),
            "excluded": _nested(self.excluded),
            "requested": list(self.requested),
            "matches": self.matches,
            "booking": asdict(self.booking) if self.booking else None,
            "stages": dict(self.stages),
            "confidence": self.confidence,
            "conversation": self.turn.conversation,
        }


def _spelt(value: V, domain: str, slot: str, turn: Turn) -> V | str:
    declared = turn.bot.ontology.domain(domain).all_slots.get(slot)
    return declared.answers.get(value, value) if declared and isinstance(value, str) else value


def _nested(domains: Mapping[str, Mapping[str, Value]]) -> dict[str, dict[str, object]]:
    return {
        domain: {slot: value_to_json(value) for slot, value in slots.items()}
        for domain, slots in domains.items()
    }
