"""The dialogue acts of Google's corpora, SGD and the simulated dialogues, in our terms."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from agentkit.records import Act
from agentkit.replies.acts import in_order

# A turn has several acts and one intent: the first of these that applies.
_INTENTS = {
    "affirm": {"AFFIRM", "AFFIRM_INTENT", "SELECT"},
    "deny": {"NEGATE", "NEGATE_INTENT"},
    "alternatives": {"REQUEST_ALTS"},
    "request": {"REQUEST"},
    "inform": {"INFORM", "INFORM_INTENT"},
    "thanks": {"THANK_YOU"},
    "bye": {"GOODBYE", "GOOD_BYE"},
    "greet": {"GREETING"},
}
_KINDS = {
    "REQUEST": "ask",
    "OFFER": "offer",
    "SELECT": "offer",
    "CONFIRM": "confirm",
    "INFORM": "inform",
    "OFFER_INTENT": "propose_booking",
    "NOTIFY_SUCCESS": "booked",
    "NOTIFY_FAILURE": "failed",
    "NEGATE": "no_match",
    "REQ_MORE": "anything_else",
    "INFORM_COUNT": "count",
    "GOODBYE": "bye",
}
_WITH_SLOTS = ("ask", "offer", "confirm", "inform")


class Action(NamedTuple):
    act: str
    slot: str
    values: Sequence[str]


def intent_of(acts: Collection[str]) -> str | None:
    """None for a turn that has no acts labelled."""
    applying = (intent for intent, names in _INTENTS.items() if not names.isdisjoint(acts))
    return next(applying, "other" if acts else None)


def reply_acts(actions: Iterable[Action]) -> tuple[Act, ...]:
    kinds = ((_KINDS[act], slot) for act, slot, _ in actions if act in _KINDS)
    return in_order(
        Act(kind, (slot,) if slot and kind in _WITH_SLOTS else ()) for kind, slot in kinds
    )


def offers_of(actions: Iterable[Action]) -> dict[str, str]:
    """Of several values offered for one slot, the first."""
    offers: dict[str, str] = {}
    for act, slot, values in actions:
        if values and _KINDS.get(act) in ("offer", "confirm"):
            offers.setdefault(slot, values[0])
    return offers
