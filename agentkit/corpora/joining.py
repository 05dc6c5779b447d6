"""Put together a corpus whose dialogues, tables and goals were published apart."""

from collections.abc import Iterable

from attrs import evolve

from agentkit.corpora.records import Corpus, Dialogue
from agentkit.ontology import Domain


def joined(corpora: Iterable[Corpus]) -> list[Corpus]:
    """Parts share a name and a credit. Of two with the same split, the larger corpus's is used."""
    wholes: list[Corpus] = []
    for corpus in corpora:
        places = (n for n, whole in enumerate(wholes) if _are_parts(whole, corpus))
        if (place := next(places, None)) is None:
            wholes.append(corpus)
        else:
            wholes[place] = _join(*sorted((wholes[place], corpus), key=_size, reverse=True))
    return wholes


def _are_parts(one: Corpus, other: Corpus) -> bool:
    return one.has_tables and (one.name, one.credit) == (other.name, other.credit)


def _size(corpus: Corpus) -> int:
    return sum(map(len, corpus.splits.values()))


def _join(main: Corpus, other: Corpus) -> Corpus:
    twins = {dialogue.id: dialogue for split in other.splits.values() for dialogue in split}
    splits = {
        name: tuple(_completed(dialogue, twins.get(dialogue.id)) for dialogue in split)
        for name, split in main.splits.items()
    }
    ontology = main.ontology
    if ontology and other.ontology and other.sheets:
        domains = {n: _widened(d, ontology.domain(n)) for n, d in other.ontology.domains.items()}
        ontology = evolve(ontology, domains=domains)
    sheets = {**main.sheets, **other.sheets}
    return evolve(main, splits={**other.splits, **splits}, ontology=ontology, sheets=sheets)


def _completed(dialogue: Dialogue, twin: Dialogue | None) -> Dialogue:
    if twin is None or len(twin.exchanges) != len(dialogue.exchanges):
        return dialogue
    pairs = zip(dialogue.exchanges, twin.exchanges, strict=True)
    exchanges = tuple(evolve(own, reply=own.reply or its.reply) for own, its in pairs)
    return evolve(dialogue, exchanges=exchanges, goals=dialogue.goals or twin.goals)


def _widened(domain: Domain, other: Domain) -> Domain:
    """Where people ask for far more values than the rows hold, the slot takes them all."""
    slots = {
        name: evolve(slot, values=tuple(sorted({*slot.values, *other.slots[name].values})))
        if slot.type == "category" and len(other.slots[name].values) > 1.9 * len(slot.values)
        else slot
        for name, slot in domain.slots.items()
    }
    return evolve(domain, slots=slots)
