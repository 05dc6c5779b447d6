"""Replies from the ontology's templates and the built-in phrasebook."""

from agentkit.hooks import each_turn
from agentkit.records import Turn
from agentkit.replies.phrasebook import templated


@each_turn
def nlg(turn: Turn) -> str:
    return templated(turn)
