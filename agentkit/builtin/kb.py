"""The KB stage: search the table, and keep track of which row is under discussion."""

from contextlib import suppress

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from agentkit.language.tokens import key_of
from agentkit.records import Focus, Lookup, RowRef, Turn, options
from agentkit.tables.table import Mask, Table

_VARIETY_SAMPLE = 2_000
_BROWSABLE = 10_000


def look_up(turn: Turn) -> Lookup:
    table = turn.bot.tables.get(turn.domain.name)
    if table is None:
        return Lookup()
    masks = table.masks(turn.state)
    matching = table.meeting(masks.values())
    everything = np.flatnonzero(matching)
    positions = _first_in_order(everything, table, turn)
    focus = _focus(turn, table, matching)
    lookup = Lookup(len(everything), focus=focus, varying=_varying(table, everything))
    if not len(positions):
        relaxations = {
            name: table.count(mask for other, mask in masks.items() if other != name)
            for name in masks
        }
        lookup = evolve(lookup, relaxations=relaxations)
    position = _chosen(turn, table, focus, positions, matching)
    if position is not None:
        lookup = evolve(lookup, event="chosen")
    elif focus.current:
        position = focus.current.position
        lookup = evolve(lookup, event="exhausted") if _wants_another(turn, focus) else lookup
    elif len(positions):
        position = int(positions[0])
    if position is None:
        return lookup
    return evolve(lookup, row=table.row(position), ref=table.ref(position))


def _first_in_order(positions: NDArray[np.intp], table: Table, turn: Turn) -> NDArray[np.intp]:
    """Only the head of a long list can come up in a conversation, so only it is sorted."""
    order = turn.state.order
    if order is None:
        return positions[:_BROWSABLE]
    sizes = table.column(order.slot)[positions] * (-1 if order.descending else 1)
    if len(sizes) > _BROWSABLE:
        cutoff = np.partition(sizes, _BROWSABLE)[_BROWSABLE]
        head = np.flatnonzero(~np.isnan(sizes) if np.isnan(cutoff) else sizes <= cutoff)
        positions, sizes = (positions[head], sizes[head]) if len(head) else (positions, sizes)
    return positions[np.argsort(sizes, kind="stable")[:_BROWSABLE]]


def _focus(turn: Turn, table: Table, matching: Mask) -> Focus:
    """The earlier focus, less the rows that a changed search or an edited table has left behind."""
    earlier = turn.previous.focus.get(turn.domain.name, Focus())
    if turn.understanding.order:
        return Focus()
    search_changed = any(slot not in turn.domain.booking for slot in turn.changed)

    def kept(ref: RowRef | None) -> RowRef | None:
        found = table.find_again(ref) if ref else None
        return found if found and (matching[found.position] or not search_changed) else None

    return Focus(tuple(filter(None, map(kept, earlier.offered))), kept(earlier.current))


def _wants_another(turn: Turn, focus: Focus) -> bool:
    turned_down = any(
        e.slot == turn.domain.name_slot and e.role == "excluded" for e in turn.entities
    )
    asked = turn.understanding.intent == "alternatives" or turn.understanding.choice is not None
    return turned_down or (asked and not (turn.changed and focus.current is None))


def _chosen(
    turn: Turn, table: Table, focus: Focus, positions: NDArray[np.intp], matching: Mask
) -> int | None:
    """The row that the user picks by name, by its place, by rank or as "another"."""
    offered = [ref.position for ref in focus.offered]
    names = [
        e for e in turn.entities if (e.domain, e.slot) == (turn.domain.name, turn.domain.name_slot)
    ]
    rows = {entity.role: table.named(key_of(str(entity.value))) for entity in names}
    slot = turn.domain.name_slot or ""
    for name in options(turn.state.get(turn.domain.name, slot))[:1]:
        held = table.named(key_of(name))
        if slot in turn.changed or (not (focus.current or rows) and matching[held].any()):
            rows["wanted"] = held
    if named := rows.get("wanted") or rows.get("carried"):
        current = focus.current and focus.current.position
        return max(named, key=lambda row: (row == current, bool(matching[row]), row in offered))
    choice = turn.understanding.choice
    if choice == -2 and focus.current and focus.current.position in offered:
        return offered[max(offered.index(focus.current.position) - 1, 0)]
    if choice is not None:
        listed = (
            offered if offered and choice < 0 else [*offered, *positions[: choice + len(offered)]]
        )
        with suppress(IndexError):
            return int(list(dict.fromkeys(listed))[choice - (choice > 0)])
        return None
    if _wants_another(turn, focus) or turn.understanding.order:
        seen = np.isin(positions, [*offered, *rows.get("excluded", ())])
        # Long runs of offers are remembered only at their ends, so go on from the latest.
        start = int(np.flatnonzero(seen)[-1]) if np.count_nonzero(seen) > 40 else 0
        fresh = positions[start:][~seen[start:]]
        return int(fresh[0]) if len(fresh) else None
    return None


def _varying(table: Table, positions: NDArray[np.intp]) -> tuple[str, ...]:
    sample = positions[:: len(positions) // _VARIETY_SAMPLE + 1]
    slots = (slot.name for slot in table.domain.searched)
    # As bits, empty cells are equal to one another.
    cells = ((name, table.column(name)[sample].view(np.int64)) for name in slots)
    return tuple(name for name, own in cells if (own != own[:1]).any())
