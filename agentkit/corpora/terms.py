"""Translate a corpus's names for things into a bot's."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from attrs import evolve, frozen

from agentkit.bot import Bot
from agentkit.corpora.records import Exchange
from agentkit.errors import CorpusError
from agentkit.language.names import nearest_name
from agentkit.language.tokens import key_of
from agentkit.ontology import Domain
from agentkit.pipeline.merging import with_topic
from agentkit.records import Act, Entity, State, Understanding, Value


@frozen
class Terms:
    bot: Bot
    corpus: str

    def find_domain(self, name: str) -> str | None:
        if name in self.bot.ontology.domains:
            return name
        return next((s.domain for s in self.bot.lexicon.senses(name) if s.kind == "domain"), None)

    def domain(self, name: str | None) -> Domain:
        found = self.find_domain(name) if name else None
        if found or name is None or len(self.bot.ontology.domains) == 1:
            return self.bot.ontology.domain(found)
        raise CorpusError(
            f"{self.corpus} has a domain {name!r} that the bot lacks; add it to a domain's aliases."
        )

    def find_slot(self, domain: Domain, name: str) -> str | None:
        senses = self.bot.lexicon.senses(name)
        found = [s.slot for s in senses if s.kind == "slot" and s.domain == domain.name]
        exact = [slot for slot in domain.all_slots if key_of(slot) == key_of(name)]
        return next(iter(exact or found), None)

    def slot(self, domain: Domain, name: str) -> str:
        if found := name if name in domain.all_slots else self.find_slot(domain, name):
            return found
        raise CorpusError(
            f"{self.corpus} has a slot {name!r} that the bot lacks; add it to a slot's aliases "
            "in ontology.yaml, or make a bot for the corpus with 'agentkit init'."
        )

    def value(self, domain: Domain, slot: str, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(str(self.value(domain, slot, option)) for option in value)
        own = domain.all_slots[slot]
        if own.type == "yesno":
            return next((ours for ours, spelt in own.answers.items() if spelt == value), value)
        if own.type in ("name", "text") and isinstance(value, str):
            return self._names(value, domain.name if own.type == "name" else None)
        senses = self.bot.lexicon.senses(value) if isinstance(value, str) else ()
        wanted = ("value", domain.name, slot)
        same = [
            s.value for s in senses if s[:3] == wanted and key_of(s.value) == key_of(str(value))
        ]
        return next(iter(same), value)

    def exchange(self, exchange: Exchange) -> Exchange:
        state, meant = exchange.state, exchange.understanding
        active = self.domain((state or State()).domain or (meant or Understanding()).domain)
        acts = (Act(a.kind, self._known(active, a.slots)) for a in exchange.acts)
        offers = {
            slot: str(self.value(active, slot, value))
            for name, value in exchange.offers.items()
            for slot in self._known(active, [name])
        }
        return evolve(
            exchange,
            state=state and self._state(state, active),
            understanding=meant and self._understanding(meant, active),
            acts=tuple(acts),
            offers=offers,
        )

    @cached_property
    def _names(self) -> Callable[[str, str | None], str]:
        """Labels spell a row's name in many ways. The table's spelling stands for them all."""

        @cache
        def spelt(label: str, domain: str | None) -> str:
            tables = [own for name, own in self.bot.tracked_names.items() if domain in (None, name)]
            names = [name for own in tables for name in own]
            listed = (sense.value for sense in self.bot.lexicon.senses(label))
            return next((n for n in listed if n in names), nearest_name(label, names) or label)

        return spelt

    def _known(self, domain: Domain, names: Iterable[str]) -> tuple[str, ...]:
        """A reply may speak of things that the bot has no slot for."""
        found = (
            name if name in domain.all_slots else self.find_slot(domain, name) for name in names
        )
        return tuple(filter(None, found))

    def _slots(self, domain: Domain, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.slot(domain, name) for name in names))

    def _state(self, theirs: State, active: Domain) -> State:
        requested = self._slots(active, theirs.requested)
        state = State(requested=requested, domain=active.name, order=theirs.order)
        for name, values in theirs.values.items():
            domain = self.domain(name)
            for slot, value in ((self.slot(domain, s), v) for s, v in values.items()):
                state = state.with_value(domain.name, slot, self.value(domain, slot, value))
        for name, exclusions in theirs.excluded.items():
            domain = self.domain(name)
            for slot, excluded in exclusions.items():
                state = state.with_exclusions(domain.name, self.slot(domain, slot), excluded)
        return state

    def _understanding(self, meant: Understanding, active: Domain) -> Understanding:
        return evolve(
            with_topic(meant),
            domain=meant.domain and self.domain(meant.domain).name,
            entities=meant.entities and tuple(map(self._entity, meant.entities)),
            requested=meant.requested and self._slots(active, meant.requested),
        )

    def _entity(self, entity: Entity) -> Entity:
        """A tag that only the test split has is the corpus's own, and counts as a miss."""
        domain = self.domain(entity.domain)
        slot = next(iter(self._known(domain, [entity.slot])), None)
        if slot is None:
            return evolve(entity, domain=domain.name)
        value = entity.value
        value = str(self.value(domain, slot, value)) if isinstance(value, str) else value
        return evolve(entity, domain=domain.name, slot=slot, value=value)
