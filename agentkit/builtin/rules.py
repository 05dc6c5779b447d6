"""Rule-based understanding, tracking and policy, driven by the ontology."""

from agentkit.builtin.dst import track
from agentkit.builtin.nlu import understand
from agentkit.builtin.policy import decide
from agentkit.hooks import each_turn

nlu = each_turn(understand)
dst = each_turn(track)
policy = each_turn(decide)
