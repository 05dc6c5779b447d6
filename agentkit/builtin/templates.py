"""Replies from the ontology's templates and the built-in phrasebook."""

import zlib

from agentkit.hooks import each_turn
from agentkit.records import Turn
from agentkit.replies.phrasebook import wordings


@each_turn
def nlg(turn: Turn) -> str:
    # The wording varies from turn to turn, yet the same conversation always reads the same.
    seed = zlib.crc32(f"{turn.previous.turns} {turn.text}".encode())
    choices = [wordings(act, turn) for act in turn.acts or turn.due]
    return " ".join(drafts[(seed >> n) % len(drafts)] for n, drafts in enumerate(choices))
