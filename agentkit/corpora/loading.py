"""Open a corpus, and restate it in a bot's own slot names and values."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from agentkit.bot import Bot
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.language.tokens import key_of
from agentkit.ontology import Domain
from agentkit.pipeline.registry import Registry
from agentkit.records import Act, State, Value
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
            f"No reader knows the format of {path}; see docs/training.md for those read."
        )
    exchanges = [e for split in corpus.splits.values() for d in split for e in d.exchanges]
    view = _with_corpus_values(bot, corpus)
    terms = _Terms(view, corpus.name)
    splits = {
        name: tuple(evolve(d, exchanges=tuple(map(terms.exchange, d.exchanges))) for d in split)
        for name, split in corpus.splits.items()
    }
    has_rows = bool(corpus.sheets) or any(exchange.draft for exchange in exchanges)
    return Dataset(evolve(corpus, splits=splits), view, has_rows)


def _with_corpus_values(bot: Bot, corpus: Corpus) -> Bot:
    if corpus.ontology is None:
        return bot
    terms = _Terms(bot, corpus.name)
    domains, tables = dict(bot.ontology.domains), dict(bot.tables)
    for theirs in corpus.ontology.domains.values():
        domain = terms.domain(theirs.name)
        slots = dict(domain.slots)
        for slot in theirs.searched:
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

    def domain(self, name: str | None) -> Domain:
        domains = self.bot.ontology.domains
        named = [s.domain for s in self.bot.lexicon.senses(name or "") if s.kind == "domain"]
        if name is None or name in domains or named or len(domains) == 1:
            return self.bot.ontology.domain(name if name in domains else next(iter(named), None))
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
        senses = self.bot.lexicon.senses(value) if isinstance(value, str) else ()
        wanted = ("value", domain.name, slot)
        same = [
            s.value for s in senses if s[:3] == wanted and key_of(s.value) == key_of(str(value))
        ]
        return next(iter(same), value)

    def exchange(self, exchange: Exchange) -> Exchange:
        theirs, active = exchange.state, self.domain(exchange.state.domain)
        requested = tuple(dict.fromkeys(self.slot(active, name) for name in theirs.requested))
        state = State(requested=requested, domain=active.name, order=theirs.order)
        for name, values in theirs.values.items():
            domain = self.domain(name)
            for slot, value in ((self.slot(domain, s), v) for s, v in values.items()):
                state = state.with_value(domain.name, slot, self.value(domain, slot, value))
        for name, exclusions in theirs.excluded.items():
            domain = self.domain(name)
            for slot, excluded in exclusions.items():
                state = state.with_exclusions(domain.name, self.slot(domain, slot), excluded)
        acts = (Act(a.kind, tuple(self.slot(active, s) for s in a.slots)) for a in exchange.acts)
        return evolve(exchange, state=state, acts=tuple(acts))
