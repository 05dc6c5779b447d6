"""What learned trackers share: the slots they model, the text they read, and its augmentation."""

import random
from collections.abc import Iterable

from attrs import evolve

from agentkit.bot import Bot
from agentkit.language.tokens import key_of, tokenize
from agentkit.ontology import Domain, Slot
from agentkit.records import State, Turn, options

MAX_VALUES = 500
"""A category with more values than this is left to the core's lookup."""


def closed_slots(bot: Bot, domain: Domain) -> list[Slot]:
    """The slots whose values a tracker can choose among."""
    kinds = ("category", "yesno")
    listed = (slot for slot in domain.searched if slot.type in kinds)
    return [slot for slot in listed if 0 < len(bot.values(domain, slot)) <= MAX_VALUES]


def text_without_names(turn: Turn) -> str:
    """The message with each row's name as "it", so that "Thai Garden" is not read as a wish."""
    text = turn.text
    for entity in sorted(turn.entities, key=lambda entity: -entity.start):
        if entity.slot == turn.bot.ontology.domain(entity.domain).name_slot:
            text = f"{text[: entity.start]}it{text[entity.end :]}"
    return text


def with_other_values(turn: Turn, chance: random.Random) -> Turn:
    """Swap the values that a turn spells out for others, so that rare ones are learned too."""
    domain, text, reply = turn.domain, text_without_names(turn), turn.previous.reply
    swaps: dict[tuple[str, str], str] = {}
    spelt = _spelt_out(text, turn)
    for slot in closed_slots(turn.bot, domain):
        held = {
            v for state in (turn.state, turn.previous.state) for v in _held(state, domain, slot)
        }
        free = [v for v in turn.bot.values(domain, slot) if v not in held]
        chance.shuffle(free)
        for value in sorted(held) if slot.type == "category" else ():
            if free and any(found == value for _, _, found in spelt):
                swaps[slot.name, value] = free.pop()
    words = {old: new for (_, old), new in swaps.items()}
    if len(words) < len(swaps):
        return turn
    previous = evolve(
        turn.previous,
        state=_swapped(turn.previous.state, domain, swaps),
        reply=_replaced(reply, _spelt_out(reply, turn), words),
    )
    return evolve(
        turn,
        text=_replaced(text, spelt, words),
        understanding=evolve(turn.understanding, entities=()),
        state=_swapped(turn.state, domain, swaps),
        previous=previous,
    )


def _held(state: State, domain: Domain, slot: Slot) -> tuple[str, ...]:
    return (*options(state.get(domain.name, slot.name)), *state.exclusions(domain.name, slot.name))


def _spelt_out(text: str, turn: Turn) -> list[tuple[int, int, str]]:
    tokens, found = tokenize(text), []
    for mention in turn.bot.lexicon.find(tokens, typos=False):
        start, end = tokens[mention.first].start, tokens[mention.stop - 1].end
        values = [
            s.value for s in mention.of_kind("value") if key_of(s.value) == key_of(text[start:end])
        ]
        found += [(start, end, value) for value in values[:1]]
    return found


def _replaced(text: str, spans: Iterable[tuple[int, int, str]], words: dict[str, str]) -> str:
    for start, end, value in sorted(spans, reverse=True):
        text = f"{text[:start]}{words[value]}{text[end:]}" if value in words else text
    return text


def _swapped(state: State, domain: Domain, swaps: dict[tuple[str, str], str]) -> State:
    for slot in {slot for slot, _ in swaps}:
        wanted, excluded = (
            tuple(swaps.get((slot, value), value) for value in values)
            for values in (
                options(state.get(domain.name, slot)),
                state.exclusions(domain.name, slot),
            )
        )
        state = state.with_exclusions(domain.name, slot, excluded)
        state = state.with_value(domain.name, slot, wanted) if wanted else state
    return state
