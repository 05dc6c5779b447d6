"""The slots that an edit can set, and the values that it can give each on one turn."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import TypeAlias

from attrs import frozen

from agentkit import Bot, Turn
from agentkit.environment import now
from agentkit.language.names import names_within
from agentkit.language.quantities import find_quantities
from agentkit.language.tokens import tokenize
from agentkit.learning.inputs import closed_slots, text_without_names
from agentkit.ontology import Domain, Slot
from agentkit.tables.cells import plain
from agentkit_mintl.vocabulary import Vocabulary

Spellings: TypeAlias = dict[tuple[int, ...], str]

LISTED = ("category", "yesno")


@frozen(eq=False)
class Language:
    vocabulary: Vocabulary
    writes_all: bool = False
    """Names, numbers, times and booking details too, which are otherwise left to the core."""
    writes_whole: bool = False
    """The whole state on every turn, in place of its changes."""


@lru_cache(maxsize=32)
def writable(bot: Bot, domain_name: str, language: Language) -> dict[str, Spellings]:
    """Each slot with its listed values, unless the base model cannot spell them all."""
    domain, vocabulary, found = bot.ontology.domain(domain_name), language.vocabulary, {}
    slots = closed_slots(bot, domain)
    if language.writes_all:
        others = (s for s in domain.tracked.values() if s.type not in ("date", "open"))
        slots += [s for s in others if s.type not in LISTED or s.name in domain.booking]
    for slot in slots:
        spelt = {vocabulary.encode(value.lower()): value for value in bot.values(domain, slot)}
        if all(map(vocabulary.is_legible, spelt)) and vocabulary.slots([slot.name]):
            found[slot.name] = spelt
    return found


class Choices:
    """A value is spelt out, or is `same` and a domain: whatever that domain has in its place."""

    def __init__(self, turn: Turn, language: Language) -> None:
        self._turn, self._language, self._vocabulary = turn, language, language.vocabulary
        self._text = turn.text if language.writes_all else text_without_names(turn)
        self._known: dict[tuple[str, str], Spellings] = {}

    def slots(self, domain: str) -> dict[str, Spellings]:
        return writable(self._turn.bot, domain, self._language)

    def of(self, domain: str, slot: str) -> Spellings:
        """Where the message spells some of a slot's listed values, the others are left out."""
        if (domain, slot) not in self._known:
            own = self._turn.bot.ontology.domain(domain)
            listed = self.slots(domain)[slot]
            said = {t: value for t, value in listed.items() if (domain, slot, value) in self.said}
            spelt = {self._vocabulary.encode(v.lower()): v for v in self._unlisted(own, slot)}
            legible = {t: value for t, value in spelt.items() if self._vocabulary.is_legible(t)}
            self._known[domain, slot] = {**(said or listed), **legible, **self._pointers(own, slot)}
        return self._known[domain, slot]

    def spelling(self, domain: str, slot: str, value: str) -> tuple[int, ...] | None:
        """A value that the message spells is copied, and any other pointed at if it can be."""
        found = [tokens for tokens, own in self.of(domain, slot).items() if own == value]
        is_said = (domain, slot, value) in self.said or value.lower() in self._text.lower()
        return found[0 if is_said or self._language.writes_whole else -1] if found else None

    @cached_property
    def said(self) -> dict[tuple[str, str, str], int]:
        """Where in the message each (domain, slot, value) starts."""
        bot, tokens = self._turn.bot, tokenize(self._text)
        found: dict[tuple[str, str, str], int] = {}
        for domain, names in bot.tracked_names.items() if self._language.writes_all else ():
            slot = bot.ontology.domain(domain).name_slot or ""
            found |= {(domain, slot, name): 0 for name in names_within(self._text, names)}
        for mention in bot.lexicon.find(tokens):
            if self._language.writes_all or not mention.of_kind("domain"):
                senses = mention.of_kind("value", "name")
                found |= {sense[1:]: tokens[mention.first].start for sense in senses}
        return found

    @cached_property
    def named(self) -> list[tuple[str, str]]:
        """The (domain, name) of each row that the message names, in order."""
        tracked = self._turn.bot.tracked_names
        places = sorted(self.said, key=self.said.__getitem__)
        return [(domain, value) for domain, _, value in places if value in tracked.get(domain, ())]

    def _unlisted(self, domain: Domain, name: str) -> Iterator[str]:
        turn, slot = self._turn, domain.tracked[name]
        if self._language.writes_whole:
            yield from plain(turn.previous.state.get(domain.name, name))
        if slot.type in ("name", "text"):
            named = (*self.named, *self._offered)
            yield from (v for own, v in named if slot.type == "text" or own == domain.name)
        if slot.type == "text":
            yield from (str(e.value) for e in turn.entities if e.slot == name)
            yield from (value for _, own, value in self.said if own == name)
        if slot.type in ("number", "time"):
            yield from (value for kind, value in self._amounts if kind == slot.type)

    @cached_property
    def _offered(self) -> list[tuple[str, str]]:
        bot = self._turn.bot
        mentions = bot.lexicon.find(tokenize(self._turn.previous.reply), typos=False)
        senses = (sense for mention in mentions for sense in mention.of_kind("name"))
        return [
            (sense.domain, sense.value) for sense in senses if sense.domain in bot.tracked_names
        ]

    @cached_property
    def _amounts(self) -> list[tuple[str, str]]:
        """A time of day that could be either half's is offered as both."""
        turn, today = self._turn, now().date()
        said = find_quantities(turn.text, today)
        offered = [q for q in find_quantities(turn.previous.reply, today) if q.kind == "time"]
        found: list[tuple[str, str]] = [(q.kind, q.value) for q in (*said, *offered) if not q.until]
        found += [("time", f"{int(q.value[:2]) + 12}{q.value[2:]}") for q in said if q.vague]
        tracked = ((e, turn.bot.ontology.domain(e.domain).tracked) for e in turn.entities)
        read = ((own[e.slot].type, plain(e.value)) for e, own in tracked if e.slot in own)
        return found + [(kind, value) for kind, values in read for value in values]

    def _pointers(self, domain: Domain, name: str) -> Spellings:
        if not self._language.writes_all:
            return {}
        vocabulary, found = self._vocabulary, Spellings()
        for other in self._turn.previous.focus:
            source = self._turn.bot.ontology.domain(other)
            value = self._counterpart(source, domain, domain.tracked[name])
            if value and f"domain {other}" in vocabulary:
                found[vocabulary.marker("same"), vocabulary[f"domain {other}"]] = value
        return found

    def _counterpart(self, source: Domain, domain: Domain, slot: Slot) -> str | None:
        before = self._turn.previous
        held, current = before.state.values.get(source.name, {}), before.focus[source.name].current
        if source.name == domain.name:
            return current.name if current and slot.type == "name" else None
        if slot.type == "text" and source.name in self._turn.bot.tracked_names:
            return next(
                iter(plain(held.get(source.name_slot or ""))), current.name if current else None
            )
        for own in source.tracked.values():
            is_a_time = own.type == slot.type == "time" and own.name in source.booking
            if own.type not in ("name", "text") and (own.title == slot.title or is_a_time):
                table = self._turn.bot.tables.get(source.name)
                ref = table and current and table.find_again(current)
                cell = table.row(ref.position).get(own.name) if table and ref else None
                value = next(iter(plain(held.get(own.name))), cell)
                is_listed = value in self._turn.bot.values(domain, slot)
                return value if is_listed or slot.type not in LISTED else None
        return None
