"""Open a corpus, and restate it in a bot's own slot names and values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import evolve, frozen

from agentkit.bot import Bot
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.language.tokens import key_of
from agentkit.ontology import Domain
from agentkit.pipeline.merging import with_topic
from agentkit.pipeline.registry import Registry
from agentkit.progress import report
from agentkit.records import Act, Entity, State, Understanding, Value
from agentkit.tables.read import Sheet
from agentkit.tables.table import Table

_DEV_SHARE = 10


@frozen
class Dataset:
    """A corpus in a bot's terms. `bot` has the corpus's own rows and values where it has any."""

    corpus: Corpus
    bot: Bot
    has_rows: bool
    """Whether the replies speak of `bot`'s rows, so that they can be learned and scored."""

    def split(self, name: str) -> Sequence[Dialogue]:
        splits = self.corpus.splits
        if dialogues := splits.get(name) or splits.get("all"):
            return dialogues
        found = ", ".join(split for split in splits if splits[split]) or "no dialogues"
        raise CorpusError(f"{self.corpus.name} has no {name} split ({found}); use another.")

    def train_and_dev(self) -> tuple[Sequence[Dialogue], Sequence[Dialogue]]:
        """Without a dev split, a tenth of the training dialogues chooses the checkpoint."""
        train = self.split("train")
        if dev := self.corpus.splits.get("dev"):
            return train, dev
        kept = [d for n, d in enumerate(train, 1) if n % _DEV_SHARE]
        return kept, train[_DEV_SHARE - 1 :: _DEV_SHARE] or kept


def find_corpus(path: Path, language: str) -> Corpus | None:
    if not path.exists():
        raise CorpusError(f"There is no file or folder {path}; check the path.")
    corpus: Corpus | None = Registry().everything.read_corpus(path=path, language=language)
    return corpus


def load_dataset(path: Path, bot: Bot) -> Dataset:
    corpus = find_corpus(path, bot.ontology.language)
    if corpus is None:
        raise CorpusError(
            f"No reader knows the format of {path}; see docs/corpora.md for those read."
        )
    corpus = _within_domains(corpus, bot)
    exchanges = [e for split in corpus.splits.values() for d in split for e in d.exchanges]
    view = _with_corpus_values(bot, corpus)
    terms = _Terms(view, corpus.name)
    splits = {
        name: tuple(evolve(d, exchanges=tuple(map(terms.exchange, d.exchanges))) for d in split)
        for name, split in corpus.splits.items()
    }
    has_rows = bool(corpus.sheets) or any(exchange.draft for exchange in exchanges)
    return Dataset(evolve(corpus, splits=splits), view, has_rows)


def _within_domains(corpus: Corpus, bot: Bot) -> Corpus:
    """Of a corpus about several domains, the dialogues that keep to the bot's."""
    if corpus.ontology is None or len(corpus.ontology.domains) == 1:
        return corpus
    terms = _Terms(bot, corpus.name)
    shared = {name: d for name, d in corpus.ontology.domains.items() if terms.find_domain(name)}
    splits = {
        name: tuple(dialogue for dialogue in split if dialogue.domains <= shared.keys())
        for name, split in corpus.splits.items()
    }
    kept, total = (sum(map(len, own.values())) for own in (splits, corpus.splits))
    if not kept:
        raise CorpusError(
            f"No dialogue of {corpus.name} keeps to this bot's domains; give a domain an alias "
            f"such as {next(iter(corpus.ontology.domains))!r}, or use another corpus."
        )
    if kept < total:
        report(f"Using the {kept:,} of {total:,} dialogues that keep to this bot's domains.")
    return evolve(corpus, splits=splits, ontology=evolve(corpus.ontology, domains=shared))


def _with_corpus_values(bot: Bot, corpus: Corpus) -> Bot:
    if corpus.ontology is None:
        return bot
    terms = _Terms(bot, corpus.name)
    domains, tables = dict(bot.ontology.domains), dict(bot.tables)
    for theirs in corpus.ontology.domains.values():
        domain = terms.domain(theirs.name)
        slots = dict(domain.slots)
        for slot in (slot for slot in theirs.searched if slot.type == "category"):
            own = domain.all_slots[terms.slot(domain, slot.name)]
            values = [terms.value(domain, own.name, value) for value in slot.values]
            known = (*bot.values(domain, own), *map(str, values))
            slots[own.name] = evolve(own, values=tuple(dict.fromkeys(known)))
        domain = domains[domain.name] = evolve(domain, slots=slots)
        if (sheet := corpus.sheets.get(theirs.name)) and domain.name_slot:
            tables[domain.name] = Table.of_sheet(domain, _renamed(sheet, domain, terms))
    return evolve(bot, ontology=evolve(bot.ontology, domains=domains), tables=tables)


def _renamed(sheet: Sheet, domain: Domain, terms: _Terms) -> Sheet:
    akin = {
        terms.find_slot(domain, name): cells for name, cells in reversed([*sheet.columns.items()])
    }
    empty = [""] * len(sheet.lines)
    columns = {name: sheet.column(name) or akin.get(name, empty) for name in domain.slots}
    return evolve(sheet, columns=columns)


@frozen
class _Terms:
    """Translates a corpus's names for things into a bot's."""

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
        senses = self.bot.lexicon.senses(value) if isinstance(value, str) else ()
        wanted = ("value", domain.name, slot)
        same = [
            s.value for s in senses if s[:3] == wanted and key_of(s.value) == key_of(str(value))
        ]
        return next(iter(same), value)

    def exchange(self, exchange: Exchange) -> Exchange:
        state, meant = exchange.state, exchange.understanding
        active = self.domain((state and state.domain) or (meant and meant.domain))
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
