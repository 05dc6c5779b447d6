"""What each stage made of a turn, in a line: for `chat --trace` and the web page."""

from collections.abc import Iterator

from agentkit.records import STAGES, Act, Range, Step, Turn, Value


def traced(turn: Turn) -> Iterator[tuple[Step, str]]:
    steps = {step.stage: step for step in turn.trace}
    results = zip(STAGES, _results(turn), strict=True)
    return ((steps[stage], result) for stage, result in results if stage in steps)


def _results(turn: Turn) -> tuple[str, ...]:
    state, lookup = turn.state, turn.lookup
    entities = [
        f"{e.slot}{'≠' if e.role == 'excluded' else '='}{value_text(e.value)}"
        for e in turn.entities
    ]
    held = [
        f"{domain}.{slot}{sign}{value_text(value)}"
        for sign, part in (("=", state.values), ("≠", state.excluded))
        for domain, slots in part.items()
        for slot, value in slots.items()
    ]
    found = "no table" if lookup.matches is None else f"{lookup.matches} matching"
    return (
        " ".join([str(turn.understanding.label), *entities]),
        " ".join([*held, *(f"{slot}?" for slot in state.requested)]) or "empty",
        f"{found}: {lookup.ref.name}" if lookup.ref else found,
        " ".join(map(_act, turn.acts or ())),
        turn.draft,
    )


def value_text(value: Value) -> str:
    if isinstance(value, Range):
        return f"{value.min or ''}..{value.max or ''}"
    return value if isinstance(value, str) else "|".join(value)


def _act(act: Act) -> str:
    return f"{act.kind}({', '.join(act.slots)})" if act.slots else act.kind
