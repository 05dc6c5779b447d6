"""The belief span: `slot value`, with `or`, `not`, `any` or `null`, and then the requests.

Every slot is written, always in one order, so that the decoder answers one question at a time.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from attrs import frozen

from agentkit import DONTCARE, Bot, State, Turn
from agentkit.language.tokens import words
from agentkit.learning.generation import marked_slots
from agentkit.learning.inputs import closed_slots
from agentkit.ontology import Domain
from agentkit.records import options

OR, NOT, ANY, NULL = "marker or", "marker not", "marker any", "marker null"
REQUEST, STOP = "marker request", "marker end"
SHOWN_EXCLUSIONS = 3

Spelling = tuple[str, ...]


@frozen(eq=False)
class SpanLanguage:
    slots: Mapping[str, Collection[str]]
    """By domain, the slots that training showed a value for. The core tracks the others."""
    whole_values: bool
    """Whether a listed value is one token, rather than its words."""

    def listed(self, bot: Bot, domain: Domain) -> Mapping[str, Mapping[Spelling, str] | None]:
        """Each modelled slot's values by their tokens, or None for a slot that takes any words."""
        return _listed(self, bot, domain.name)

    def spelling(self, value: str, is_listed: bool) -> Spelling:
        if is_listed and self.whole_values:
            return (f"value {value}",)
        return tuple(f"word {word}" for word in words(value))

    def entries(self, state: State, bot: Bot, domain: Domain) -> dict[str, list[str]]:
        """What follows each slot's symbol. It is empty for a slot that holds nothing."""
        found = {}
        for slot, listed in self.listed(bot, domain).items():
            wanted = state.get(domain.name, slot)
            excluded = state.exclusions(domain.name, slot)[-SHOWN_EXCLUSIONS:]
            found[slot] = [
                *[ANY] * (wanted == DONTCARE),
                *self._each_after(OR, options(wanted), listed is not None)[1:],
                *self._each_after(NOT, excluded, listed is not None),
            ]
        return found

    def span(self, turn: Turn) -> list[str]:
        """The span of `turn.state`, whichever tracker it came from."""
        bot, domain = turn.bot, turn.domain
        tokens = [f"domain {domain.name}"] * (len(bot.ontology.domains) > 1)
        for slot, entry in self.entries(turn.state, bot, domain).items():
            tokens += [f"slot {slot}", *(entry or [NULL])]
        requested = [slot for slot in domain.slots if slot in turn.state.requested]
        return [*tokens, *marked_slots("request", requested), STOP]

    def _each_after(self, marker: str, values: Sequence[str], is_listed: bool) -> list[str]:
        return [token for value in values for token in (marker, *self.spelling(value, is_listed))]


def spannable_slots(bot: Bot, domain: Domain) -> list[str]:
    """Numbers, times and dates need arithmetic and a clock, so they are left to the core."""
    closed = {slot.name for slot in closed_slots(bot, domain)}
    return [name for name, slot in domain.tracked.items() if name in closed or slot.type == "open"]


@lru_cache(maxsize=64)
def _listed(
    language: SpanLanguage, bot: Bot, name: str
) -> dict[str, Mapping[Spelling, str] | None]:
    domain = bot.ontology.domain(name)
    found: dict[str, Mapping[Spelling, str] | None] = {}
    for slot in (domain.tracked[own] for own in spannable_slots(bot, domain)):
        spelt = {language.spelling(value, True): value for value in bot.values(domain, slot)}
        if slot.name in language.slots.get(name, ()) and () not in spelt:
            found[slot.name] = None if slot.type == "open" else spelt
    return found
