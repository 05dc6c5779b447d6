"""What a simulated user sets out to get."""

import random
from collections.abc import Mapping, Sequence
from datetime import timedelta

from attrs import frozen

from agentkit.bot import Bot
from agentkit.environment import now
from agentkit.language.quantities import format_number
from agentkit.language.spelling import everyday_words
from agentkit.ontology import ORDERED_TYPES, Domain, Slot
from agentkit.records import Range, Row, Value, options
from agentkit.tables.cells import canonical, items_of, magnitude


@frozen
class Wish:
    slot: Slot
    value: Value
    excludes: bool = False

    def is_met_by(self, row: Row) -> bool:
        cell = canonical(self.slot, row[self.slot.name]) if row.get(self.slot.name) else None
        if cell is None:
            return False
        if not isinstance(self.value, Range):
            return set(items_of(self.slot, cell)).isdisjoint(options(self.value)) == self.excludes
        bounds = (self.value.min or cell, cell, self.value.max or cell)
        low, size, high = (magnitude(self.slot.type, bound) or 0 for bound in bounds)
        return low <= size <= high


@frozen
class Goal:
    domain: Domain
    row: Row
    """A row that meets every wish, so that the goal can be reached. Empty with no table."""
    wishes: tuple[Wish, ...]
    by_name: bool
    requests: tuple[str, ...]
    details: Mapping[str, str]
    """What to book; empty if the user only wants to know."""


def draw_goal(bot: Bot, domain: Domain, chance: random.Random) -> Goal:
    table = bot.tables.get(domain.name)
    row = table.row(chance.randrange(table.size)) if table else {}
    usable = [
        s for s in domain.searched if row.get(s.name) or (not table and bot.values(domain, s))
    ]
    usable = [
        s
        for s in usable
        if not row or row[s.name] in sayable(bot, domain, s) or s.type != "category" or s.separator
    ]
    # People ask for a feature far more often than for its absence.
    usable = [s for s in usable if row.get(s.name) != "no" or chance.random() < 0.4] or usable
    chosen = chance.sample(usable, min(len(usable), chance.choice((1, 2, 2, 3, 3, 4))))
    by_name = bool(row) and (chance.random() < 0.1 or not chosen)
    wishes = () if by_name else tuple(_wish(bot, domain, slot, row, chance) for slot in chosen)
    askable = [
        s
        for s in domain.slots.values()
        if s.type != "name" or (s.title == "name" and chance.random() < 0.1)
    ]
    weights = [1 if slot in domain.searched else 3 for slot in askable]
    asked = chance.choices(askable, weights, k=chance.choice((0, 1, 1, 2, 3))) if askable else []
    books = chance.random() < 0.5 or domain.only_books
    details = {
        name: draw_detail(bot, domain, s, chance) for name, s in domain.booking.items() if books
    }
    return Goal(domain, row, wishes, by_name, tuple(dict.fromkeys(s.name for s in asked)), details)


def sayable(bot: Bot, domain: Domain, slot: Slot) -> Sequence[str]:
    """A value that also names the domain, like `hotel` among hotels, would read as no wish."""
    values = bot.values(domain, slot)
    return [v for v in values if all(sense.kind != "domain" for sense in bot.lexicon.senses(v))]


def _wish(bot: Bot, domain: Domain, slot: Slot, row: Row, chance: random.Random) -> Wish:
    values = sayable(bot, domain, slot) or bot.values(domain, slot)
    value = canonical(slot, row[slot.name]) or "" if row else chance.choice(values)
    if slot.type in ORDERED_TYPES:
        bound = slot.bound if slot.type == "time" else chance.choice((slot.bound, "min", "max"))
        if bound == "exact":
            return Wish(slot, value)
        return Wish(slot, Range(min=value) if bound == "min" else Range(max=value))
    held = items_of(slot, value)
    value, others = chance.choice(held), [other for other in values if other not in held]
    style = chance.random() if slot.type == "category" and others and not slot.cues else 1
    if style < 0.1:
        return Wish(
            slot, tuple(chance.sample(others, 1 + (len(others) > 3 and style < 0.03))), True
        )
    if style < 0.17:
        return Wish(slot, tuple(chance.sample([value, chance.choice(others)], 2)))
    return Wish(slot, value)


def draw_detail(bot: Bot, domain: Domain, slot: Slot, chance: random.Random) -> str:
    """A booking value within the slot's limits."""
    low, high = magnitude(slot.type, slot.min), magnitude(slot.type, slot.max)
    match slot.type:
        case "number":
            least = int(1 if low is None else low)
            return format_number(chance.randint(least, int(min(high or least + 7, least + 11))))
        case "time":
            first, last = int(low or 8 * 60), int(high or max(20 * 60, low or 0))
            minutes = chance.choice([m for m in range(first, last + 1) if m % 15 == 0] or [first])
            return f"{minutes // 60:02}:{minutes % 60:02}"
        case "date":
            day = (now().date() + timedelta(chance.randint(1, 12))).isoformat()
            return min(max(day, slot.min), slot.max or day)
        case "text":
            return " ".join(chance.sample(everyday_words()[2000:], 2)).title()
    return chance.choice(bot.values(domain, slot))
