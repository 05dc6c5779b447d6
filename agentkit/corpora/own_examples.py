"""The examples of its own intents that a new bot keeps, to be trained on without --data."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from attrs import define, evolve, field

from agentkit.bot import EXAMPLES
from agentkit.corpora.json_lines import as_json_lines
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.ontology import Domain, Intent, Ontology, Slot
from agentkit.records import INTENTS

_KEPT_AS = {"all": "train", "train": "train", "dev": "dev"}
_QUESTIONS = 10


@define
class OwnExamples:
    """Several corpora of intents become one, with one domain for all their slots."""

    name: str = ""
    slots: dict[str, Slot] = field(factory=dict)
    intents: dict[str, Intent] = field(factory=dict)
    splits: dict[str, list[Dialogue]] = field(factory=dict)

    def add(self, corpus: Corpus, ontology: Ontology) -> None:
        self.name = self.name or ontology.domain(None).name
        for slot in (slot for own in ontology.domains.values() for slot in own.slots.values()):
            self.slots[slot.name] = _joined(self.slots.get(slot.name, slot), slot)
        for name, intent in ontology.intents.items():
            if name not in self.intents or not self.intents[name].reply:
                self.intents[name] = _with_questions(intent, corpus)
        for split in (split for split in corpus.splits if split in _KEPT_AS):
            self.splits.setdefault(_KEPT_AS[split], []).extend(corpus.splits[split])

    def write(self, folder: Path, others: Mapping[str, Domain]) -> dict[str, Domain]:
        """Returns the bot's domains. Beside others, ours is needed only if it has slots."""
        if not self.intents:
            return dict(others)
        if not self.splits.get("train"):
            raise CorpusError(f"{self.name} has no training examples; give --from those too.")
        (folder / EXAMPLES).mkdir()
        for split, dialogues in self.splits.items():
            renamed = (
                Dialogue(f"{split}-{number}", tuple(map(self._restated, dialogue.exchanges)))
                for number, dialogue in enumerate(dialogues, 1)
            )
            content = as_json_lines(renamed).encode(errors="backslashreplace")
            (folder / EXAMPLES / f"{split}.jsonl").write_bytes(content)
        if others and not self.slots:
            return dict(others)
        domain = others.get(self.name) or Domain(self.name)
        new = {name: slot for name, slot in self.slots.items() if name not in domain.all_slots}
        if new and domain.table:
            raise CorpusError(
                f"The table {self.name!r} has no column for the entity {next(iter(new))!r} in the "
                "examples of the same name; add one, or rename the table."
            )
        return {**others, self.name: evolve(domain, slots={**domain.slots, **new})}

    def _restated(self, exchange: Exchange) -> Exchange:
        if not (meant := exchange.understanding) or not meant.entities:
            return exchange
        entities = tuple(evolve(entity, domain=self.name) for entity in meant.entities)
        return evolve(exchange, understanding=evolve(meant, entities=entities))


def _with_questions(intent: Intent, corpus: Corpus) -> Intent:
    """With a few of its examples in the ontology, even the rules can answer it."""
    if not intent.reply or intent.name in INTENTS:
        return intent
    exchanges = (
        e for split in ("train", "all") for d in corpus.splits.get(split, ()) for e in d.exchanges
    )
    texts = (e.text for e in exchanges if e.understanding and e.understanding.label == intent.name)
    return evolve(intent, examples=tuple(islice(texts, _QUESTIONS)))


def _joined(first: Slot, second: Slot) -> Slot:
    def union(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*ours, *theirs)))

    synonyms = {
        value: union(first.synonyms.get(value, ()), second.synonyms.get(value, ()))
        for value in (*first.synonyms, *second.synonyms)
    }
    values, patterns = union(first.values, second.values), union(first.patterns, second.patterns)
    return evolve(first, values=values, synonyms=synonyms, patterns=patterns)
