"""The inventories that a tagger chooses from, and entities as tags and back."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen

from agentkit import DONTCARE, Entity, Range, Turn
from agentkit.language.tokens import Token
from agentkit.learning.spans import SENSES, entity_at

OUTSIDE = 0


@frozen
class Labels:
    """Tag 0 is outside any span; slot n begins with tag 2n + 1 and goes on with 2n + 2."""

    intents: tuple[str, ...]
    domains: tuple[str, ...]
    slots: tuple[str, ...]
    requests: tuple[str, ...]
    words: tuple[str, ...]
    signs: tuple[str, ...]

    @property
    def tags(self) -> int:
        return 2 * len(self.slots) + 1

    @cached_property
    def word_numbers(self) -> dict[str, int]:
        """0 is any other word."""
        return {word: n for n, word in enumerate(self.words, 1)}

    @cached_property
    def sign_numbers(self) -> dict[str, int]:
        return {sign: n for n, sign in enumerate(self.signs)}

    def tagged(self, turn: Turn, tokens: Sequence[Token]) -> tuple[list[int], list[int]]:
        """Each token's tag, and its span's position among SENSES."""
        tags, senses = [OUTSIDE] * len(tokens), [0] * len(tokens)
        for entity in spelt_entities(turn):
            inside = [
                n for n, t in enumerate(tokens) if entity.start < t.end and t.start < entity.end
            ]
            if entity.slot in self.slots and not any(tags[n] for n in inside):
                for n in inside:
                    tags[n] = 2 * self.slots.index(entity.slot) + 1 + (n > inside[0])
                    senses[n] = SENSES.index(_sense(entity, turn))
        return tags, senses

    def entities(
        self,
        turn: Turn,
        domain: str,
        tokens: Sequence[Token],
        tags: Sequence[int],
        senses: Sequence[int],
    ) -> Iterator[Entity]:
        for first, stop in spans_of(tags):
            slot, sense = self.slots[tags[first] // 2], SENSES[senses[first]]
            start, end = tokens[first].start, tokens[stop - 1].end
            if start < end and (entity := entity_at(turn, domain, slot, start, end, sense)):
                yield entity


def spans_of(tags: Sequence[int]) -> Iterator[tuple[int, int]]:
    for first, tag in enumerate(tags):
        if tag % 2:
            stop = first + 1
            while stop < len(tags) and tags[stop] == tag + 1:
                stop += 1
            yield first, stop


def spelt_entities(turn: Turn) -> list[Entity]:
    return [e for e in turn.entities if e.start < e.end and e.role != "carried"]


def _sense(entity: Entity, turn: Turn) -> str:
    value, slot = entity.value, turn.bot.ontology.domain(entity.domain).all_slots.get(entity.slot)
    if isinstance(value, Range):
        return "min" if value.max is None else "max" if value.min is None else "between"
    return value if value == DONTCARE or (slot and slot.type == "yesno") else entity.role
