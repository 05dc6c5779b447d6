"""The lines that `chat --trace` prints."""

from collections.abc import Iterator

from agentkit.records import Turn
from agentkit.tracing import traced


def trace_lines(turn: Turn) -> Iterator[str]:
    width = max((len(step.owner) for step in turn.trace), default=0)
    for step, result in traced(turn):
        passed = f"  (after {', '.join(step.passed)})" if step.passed else ""
        milliseconds = step.seconds * 1000
        yield f"  {step.stage:6} {step.owner:{width}} {milliseconds:7.1f} ms  {result}{passed}"
    for rejection in turn.rejections:
        yield f"  rejected from {rejection.plugin}, as {rejection.reason}: {rejection.draft}"
