"""Rule-based understanding, tracking and policy, driven by the ontology."""

from agentkit.builtin.nlu import understand
from agentkit.builtin.policy import decide
from agentkit.hooks import each_turn
from agentkit.pipeline.state_update import apply_understanding
from agentkit.records import Tracking, Turn

nlu = each_turn(understand)
policy = each_turn(decide)


@each_turn
def dst(turn: Turn) -> Tracking:
    return Tracking(apply_understanding(turn))
