"""The rule tracker: it believes whatever the NLU stage found."""

from agentkit.pipeline.state_update import apply_understanding
from agentkit.records import Tracking, Turn


def track(turn: Turn) -> Tracking:
    return Tracking(apply_understanding(turn))
