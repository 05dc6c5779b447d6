"""Open a corpus, and restate it in a bot's own slot names and values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from agentkit.bot import Bot
from agentkit.corpora.joining import joined
from agentkit.corpora.records import Corpus, Dialogue
from agentkit.corpora.terms import Terms
from agentkit.errors import CorpusError
from agentkit.ontology import Domain
from agentkit.pipeline.registry import Registry
from agentkit.progress import report
from agentkit.records import options
from agentkit.tables.sheet import Sheet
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

    def with_splits(self, **splits: tuple[Dialogue, ...]) -> Dataset:
        return evolve(self, corpus=evolve(self.corpus, splits=splits))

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


def load_datasets(paths: Sequence[Path], bot: Bot) -> list[Dataset]:
    return [restated(corpus, bot) for corpus in joined(_corpus(path, bot) for path in paths)]


def load_dataset(path: Path, bot: Bot) -> Dataset:
    return restated(_corpus(path, bot), bot)


def _corpus(path: Path, bot: Bot) -> Corpus:
    corpus = find_corpus(path, bot.ontology.language)
    if corpus is None:
        raise CorpusError(
            f"No reader knows the format of {path}; see docs/corpora.md for those read."
        )
    return corpus


def restated(corpus: Corpus, bot: Bot) -> Dataset:
    corpus = _within_domains(corpus, bot)
    exchanges = [e for split in corpus.splits.values() for d in split for e in d.exchanges]
    view = _with_corpus_values(bot, corpus)
    terms = Terms(view, corpus.name)
    splits = {
        name: tuple(evolve(d, exchanges=tuple(map(terms.exchange, d.exchanges))) for d in split)
        for name, split in corpus.splits.items()
    }
    has_rows = bool(corpus.sheets) or any(exchange.draft for exchange in exchanges)
    has_rows |= corpus.has_tables and bool(view.tables)
    # Where a corpus lists its values, any other label is a slip. Test labels never add one.
    if corpus.ontology is None:
        view = _with_labelled_values(view, splits.get("train", splits.get("all", ())))
    return Dataset(evolve(corpus, splits=splits), view, has_rows)


def _with_labelled_values(bot: Bot, dialogues: Sequence[Dialogue]) -> Bot:
    """The loop would refuse a value that the bot lacks, and its label would be lost."""
    labelled: dict[tuple[str, str], set[str]] = defaultdict(set)
    for state in (e.state for dialogue in dialogues for e in dialogue.exchanges if e.state):
        for name, slot in ((name, slot) for name, own in state.values.items() for slot in own):
            labelled[name, slot].update(options(state.get(name, slot)))
    domains = dict(bot.ontology.domains)
    for (name, slot), values in labelled.items():
        own = domains[name].slots.get(slot)
        if own and own.type == "category" and (new := values - {*bot.values(domains[name], own)}):
            own = evolve(own, values=(*own.values, *sorted(new)))
            domains[name] = evolve(domains[name], slots={**domains[name].slots, slot: own})
    is_same = domains == bot.ontology.domains
    return bot if is_same else evolve(bot, ontology=evolve(bot.ontology, domains=domains))


def _within_domains(corpus: Corpus, bot: Bot) -> Corpus:
    """Of a corpus about several domains, the dialogues that keep to the bot's."""
    if corpus.ontology is None or len(corpus.ontology.domains) == 1:
        return corpus
    terms = Terms(bot, corpus.name)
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
    if corpus.ontology is None or (corpus.has_tables and bot.tables and not corpus.sheets):
        return bot
    terms = Terms(bot, corpus.name)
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
            renamed = _renamed(sheet, domain, terms)
            tables[domain.name] = Table.of_sheet(domain, renamed, bot.ontology.language)
    return evolve(bot, ontology=evolve(bot.ontology, domains=domains), tables=tables)


def _renamed(sheet: Sheet, domain: Domain, terms: Terms) -> Sheet:
    akin = {
        terms.find_slot(domain, name): cells for name, cells in reversed([*sheet.columns.items()])
    }
    empty = [""] * len(sheet.lines)
    columns = {name: sheet.column(name) or akin.get(name, empty) for name in domain.slots}
    return evolve(sheet, columns=columns)
