"""The kinds of thing that a reply can say, in the order in which it says them."""

from collections.abc import Iterable

from agentkit.records import Act

KINDS = (
    "greet",
    "welcome",
    "repeat",
    "answer",
    "no_answer",
    "help",
    "restarted",
    "no_match",
    "count",
    "options",
    "exhausted",
    "offer",
    "inform",
    "unknown",
    "noted",
    "booked",
    "standing",
    "declined",
    "failed",
    "cannot_book",
    "which",
    "confirm",
    "ask",
    "suggest",
    "propose_booking",
    "anything_else",
    "bye",
)

PROPOSABLE = frozenset(
    "greet welcome help count offer inform noted ask suggest propose_booking anything_else"
    " bye".split()
)
"""What a policy may choose to say. The others report facts, so only the core raises them."""


def in_order(acts: Iterable[Act]) -> tuple[Act, ...]:
    """Sort acts, merging those of one kind."""
    slots: dict[str, dict[str, None]] = {}
    for act in acts:
        slots.setdefault(act.kind, {}).update(dict.fromkeys(act.slots))
    return tuple(Act(kind, tuple(slots[kind])) for kind in KINDS if kind in slots)
