"""The lines that `chat --trace` prints."""

from collections.abc import Iterator

from agentkit.records import STAGES, Act, Range, Turn, Value


def trace_lines(turn: Turn) -> Iterator[str]:
    steps = {step.stage: step for step in turn.trace}
    width = max(len(step.owner) for step in turn.trace)
    for stage, result in zip(STAGES, _results(turn), strict=True):
        step = steps[stage]
        passed = f"  (after {', '.join(step.passed)})" if step.passed else ""
        yield f"  {stage:6} {step.owner:{width}} {step.seconds * 1000:7.1f} ms  {result}{passed}"
    for rejection in turn.rejections:
        yield f"  rejected from {rejection.plugin}, as {rejection.reason}: {rejection.draft}"


def _results(turn: Turn) -> tuple[str, ...]:
    state, lookup = turn.state, turn.lookup
    entities = [
        f"{e.slot}{'≠' if e.role == 'excluded' else '='}{_value(e.value)}" for e in turn.entities
    ]
    held = [
        f"{domain}.{slot}{sign}{_value(value)}"
        for sign, part in (("=", state.values), ("≠", state.excluded))
        for domain, slots in part.items()
        for slot, value in slots.items()
    ]
    found = "no table" if lookup.matches is None else f"{lookup.matches} matching"
    return (
        " ".join([str(turn.understanding.intent), *entities]),
        " ".join([*held, *(f"{slot}?" for slot in state.requested)]) or "empty",
        f"{found}: {lookup.ref.name}" if lookup.ref else found,
        " ".join(map(_act, turn.acts or ())),
        turn.draft,
    )


def _value(value: Value) -> str:
    if isinstance(value, Range):
        return f"{value.min or ''}..{value.max or ''}"
    return value if isinstance(value, str) else "|".join(value)


def _act(act: Act) -> str:
    return f"{act.kind}({', '.join(act.slots)})" if act.slots else act.kind
