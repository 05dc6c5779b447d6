"""Our addition to NBT: where no word of a message is known, compare its meaning as a whole.

"Something to get me fit" is nearer to `Fitness` than to any other value. This needs no training,
so it reaches the words that neither the ontology nor the simulator has.
"""

import re
from functools import lru_cache

import numpy as np
from attrs import evolve

from agentkit import Bot, Tracking, Turn
from agentkit.inference.arrays import Array
from agentkit.language.tokens import words
from agentkit.language.vocabulary import NEGATIONS, is_common
from agentkit.learning.inputs import closed_slots
from agentkit_nbt.vectors import DistilledVectors

_LEAST_LIKENESS, _LEAST_LEAD = 0.4, 0.08
_MOST_WORDS = 25
_ASKS = re.compile(
    r"\?|(?:^|[,.] |and )(?:what|which|where|when|who|how|is|are|does|do|can|would|will)s?\b", re.I
)
_REFUSALS = NEGATIONS | {"hate", "dislike", "avoid", "except", "enough", "sick", "tired", "too"}


class Paraphrases:
    def __init__(self, vectors: DistilledVectors) -> None:
        self._vectors = vectors
        self._meanings = lru_cache(maxsize=64)(self._encode_meanings)

    def heard(self, turn: Turn, tracking: Tracking) -> Tracking:
        """In place of the network's answer, a request or a value that is clearly the nearest."""
        said, domain = words(turn.text), turn.domain.name
        if not _means_nothing_yet(turn) or len(said) > _MOST_WORDS or all(map(is_common, said)):
            return tracking
        focus = turn.previous.focus.get(domain)
        is_request = bool(focus and focus.current and _ASKS.search(turn.text))
        # A sentence's vector is much the same whether it wants a thing or refuses it.
        if not (is_request or _REFUSALS.isdisjoint(said)):
            return tracking
        meanings, vectors = self._meanings(turn.bot, domain, is_request)
        likeness = vectors @ self._vectors.sentences([turn.text])[0]
        best, second = np.argsort(-likeness)[:2]
        lead = float(likeness[best] - likeness[second])
        if best >= len(meanings) or likeness[best] < _LEAST_LIKENESS or lead < _LEAST_LEAD:
            return tracking
        slot, value = meanings[best]
        state = evolve(turn.previous.state, requested=(slot,) * is_request, domain=domain)
        state = state if is_request else state.with_choice(domain, slot, value)
        sure = min(0.5 + lead, 0.9)
        beliefs = {} if is_request else {slot: {value: sure}}
        return Tracking(state, tracking.slots, beliefs, sure, is_paraphrase=True)

    def _encode_meanings(
        self, bot: Bot, name: str, are_requests: bool
    ) -> tuple[list[tuple[str, str]], Array]:
        """After each (slot, value) come rivals, which win where a message is about none of them."""
        domain = bot.ontology.domain(name)
        if are_requests:
            meanings = {(s.name, ""): s.title for s in domain.slots.values() if s.type != "name"}
        else:
            meanings = {
                (slot.name, value): slot.title if slot.type == "yesno" else value
                for slot in closed_slots(bot, domain)
                for value in (["yes"] if slot.type == "yesno" else bot.values(domain, slot))
            }
        texts = [f"{text} {domain.noun}" for text in meanings.values()]
        return [*meanings], self._vectors.sentences([*texts, domain.noun, domain.nouns])


def _means_nothing_yet(turn: Turn) -> bool:
    found = turn.understanding
    if turn.bot.ontology.language != "en":
        return False  # What marks a question or a refusal here is English.
    has_content = found.entities or found.requested or found.order or found.choice or found.topic
    return found.intent in ("unclear", "other", "inform") and not has_content
