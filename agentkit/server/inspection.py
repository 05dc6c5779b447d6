"""What the web page shows beside a turn."""

import numpy as np
from attrs import asdict

from agentkit.records import Row, Turn
from agentkit.tracing import traced, value_text

ROWS_SHOWN = 8


def inspection(turn: Turn) -> dict[str, object]:
    domain, rows = turn.domain, _rows(turn)
    return {
        "stages": [{**asdict(step), "result": result} for step, result in traced(turn)],
        "rejections": [asdict(rejection) for rejection in turn.rejections],
        "beliefs": _beliefs(turn),
        "columns": [slot.title for slot in domain.slots.values()],
        "rows": [[row.get(name, "") for name in domain.slots] for row in rows],
        "current": 0 if turn.lookup.row else None,
    }


def _beliefs(turn: Turn) -> dict[str, dict[str, float]]:
    """The tracker's own. Whatever else the state holds is certain."""
    tracked = turn.tracking.beliefs if turn.tracking else {}
    beliefs = {slot: dict(values) for slot, values in tracked.items() if values}
    domain = turn.domain.name
    for slot, value in turn.state.values.get(domain, {}).items():
        if value_text(value) not in beliefs.get(slot, {}):
            beliefs[slot] = {value_text(value): 1.0}
    for slot, values in turn.state.excluded.get(domain, {}).items():
        beliefs.setdefault(slot, {}).update({f"not {value}": 1.0 for value in values})
    return beliefs


def _rows(turn: Turn) -> list[Row]:
    """The row under discussion, then the first of the other matches."""
    lookup, table = turn.lookup, turn.bot.tables.get(turn.domain.name)
    matching = np.flatnonzero(table.meeting(table.masks(turn.state).values())) if table else ()
    rows = [table.row(int(position)) for position in matching[:ROWS_SHOWN]] if table else []
    if lookup.row:
        rows = [lookup.row, *(row for row in rows if row != lookup.row)]
    return rows[:ROWS_SHOWN]
