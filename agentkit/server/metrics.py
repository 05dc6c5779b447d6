"""Prometheus metrics. No label holds an id or a user's text."""

from collections.abc import Sequence

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from agentkit.records import Turn
from agentkit.response import Response

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    """Each app has a registry of its own, so that two in one process count apart."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.responses = Counter(
            "agentkit_http_responses", "Responses sent.", ["status"], registry=registry
        )
        self.queued = Gauge("agentkit_queue_length", "Requests being served.", registry=registry)
        self.turn_seconds = Histogram(
            "agentkit_turn_seconds",
            "From a message to its answer, with the queue and the store.",
            registry=registry,
            buckets=_SECONDS,
        )
        self._turns = Counter("agentkit_turns", "Turns stored.", registry=registry)
        self._bookings = Counter("agentkit_bookings", "Bookings made.", registry=registry)
        self._batches = Counter("agentkit_batches", "Batches of turns stored.", registry=registry)
        self._stage_seconds = Counter(
            "agentkit_stage_seconds", "Time in each stage.", ["stage", "owner"], registry=registry
        )
        self._stage_turns = Counter(
            "agentkit_stage_turns",
            "Who answered each stage.",
            ["stage", "owner"],
            registry=registry,
        )

    def count(self, turns: Sequence[Turn]) -> None:
        self._batches.inc()
        self._turns.inc(len(turns))
        self._bookings.inc(sum(Response.of(turn).booking is not None for turn in turns))
        seconds: dict[tuple[str, str], list[float]] = {}
        for step in (step for turn in turns for step in turn.trace):
            seconds.setdefault((step.stage, step.owner), []).append(step.seconds)
        for labels, spent in seconds.items():
            self._stage_seconds.labels(*labels).inc(sum(spent))
            self._stage_turns.labels(*labels).inc(len(spent))
