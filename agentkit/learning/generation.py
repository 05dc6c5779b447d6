"""What learned generators share: a turn's situation, as symbols that no user's text can produce.

A symbol is a kind, a space and a name, such as `slot phone` or `act ask`.
"""

import math
from collections.abc import Container, Iterable, Sequence

from agentkit.bot import Bot
from agentkit.records import DONTCARE, Act, Turn
from agentkit.replies.acts import KINDS
from agentkit.replies.filling import value_of
from agentkit.replies.placeholders import CORE_PLACEHOLDERS

_FEW_MATCHES = 3
_KB_STATES = tuple(
    f"{matches} matches, {booking} booking"
    for matches in ("unknown", "no", "one", "few", "many")
    for booking in ("no", "failed", "made")
)


def symbols_of(bot: Bot, markers: Iterable[str] = ()) -> list[str]:
    domains = bot.ontology.domains.values()
    slots = dict.fromkeys(slot for domain in domains for slot in domain.all_slots)
    return [
        *(f"marker {name}" for name in markers),
        *(f"kb {name}" for name in _KB_STATES),
        *(f"act {kind}" for kind in KINDS),
        *(f"domain {domain.name}" for domain in domains),
        *slot_symbols((*slots, *CORE_PLACEHOLDERS)),
    ]


def slot_symbols(names: Iterable[str]) -> list[str]:
    return [f"slot {name}" for name in names]


def marked_slots(marker: str, names: Sequence[str]) -> list[str]:
    return [f"marker {marker}", *slot_symbols(names)] if names else []


def act_symbols(acts: Iterable[Act]) -> list[str]:
    return [symbol for act in acts for symbol in (f"act {act.kind}", *slot_symbols(act.slots))]


def situation(turn: Turn, due: Iterable[Act]) -> list[str]:
    """The KB state, then the state's shape, then what is due."""
    domain, row, order = turn.domain, turn.lookup.row or {}, turn.state.order
    searched = [slot.name for slot in domain.searched]
    return [
        f"kb {_kb_state(turn)}",
        *[f"domain {domain.name}"] * (len(turn.bot.ontology.domains) > 1),
        *slot_symbols(turn.constrained),
        *marked_slots("any", [n for n in searched if turn.state.get(domain.name, n) == DONTCARE]),
        *marked_slots("empty", [name for name in searched if row and not row[name]]),
        *marked_slots("order", [order.slot] if order else []),
        *["marker seen"] * turn.lookup.discussed,
        *act_symbols(due),
        "marker then",
    ]


def _kb_state(turn: Turn) -> str:
    count = turn.lookup.matches
    matches = {None: "unknown", 0: "no", 1: "one"}.get(count)
    # Ten of a timetable's thousands of rows are as few as three of a town's hotels.
    table = turn.bot.tables.get(turn.domain.name)
    few = max(_FEW_MATCHES, round(math.sqrt(table.size) / 5) if table else 0)
    matches = matches or ("few" if (count or 0) <= few else "many")
    booking = (
        "made" if Act("booked") in turn.due else "failed" if Act("failed") in turn.due else "no"
    )
    return f"{matches} matches, {booking} booking"


def beyond(acts: Iterable[Act], due: Sequence[Act]) -> list[Act]:
    """The part of `acts` that is chosen rather than due."""
    owed = {act.kind: act.slots for act in due}
    rest = (Act(a.kind, tuple(s for s in a.slots if s not in owed.get(a.kind, ()))) for a in acts)
    return [act for act in rest if act.slots or act.kind not in owed]


def informed(acts: Iterable[Act]) -> list[str]:
    return [slot for act in acts if act.kind == "inform" for slot in act.slots]


def fillable(turn: Turn) -> list[str]:
    """The placeholders that something backs on this turn."""
    return [name for name in (*turn.domain.all_slots, *CORE_PLACEHOLDERS) if value_of(name, turn)]


def can_say(turn: Turn, kinds: Container[str], symbols: Container[str]) -> bool:
    """A generator passes on acts, slots and domains that it was never shown, if it may."""
    acts = (turn.acts or turn.due) if turn.is_checked else ()
    return f"domain {turn.domain.name}" in symbols and all(
        act.kind in kinds and all(symbol in symbols for symbol in slot_symbols(act.slots))
        for act in acts
    )
