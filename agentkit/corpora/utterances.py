"""A corpus of single utterances, each with an intent and perhaps spans, whatever its format."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from agentkit.corpora.files import Malformed, by_split, name_of
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.ontology import Domain, Intent, Ontology, Slot
from agentkit.records import Entity, Understanding


class Span(NamedTuple):
    slot: str
    value: str
    start: int
    end: int


class Utterance(NamedTuple):
    text: str
    intent: str
    spans: Sequence[Span] | None = None
    """None where spans are not labelled."""


def utterance(text: str, intent: str, spans: Sequence[Span] | None = None) -> Utterance:
    if not text.strip():
        raise Malformed(f"there is an intent, {intent!r:.60}, but no text")
    if not intent.strip():
        raise Malformed(f"{text!r:.60} has no intent")
    return Utterance(text, intent.strip(), spans)


def open_slot(name: str) -> Slot:
    return Slot(name, "open", ask=False)


def corpus_of(
    path: Path,
    language: str,
    parts: Iterable[tuple[str | None, Iterable[Utterance]]],
    slots: Mapping[str, Slot] | None = None,
    replies: Mapping[str, str] | None = None,
) -> Corpus:
    """`slots` and `replies` (by intent) give what the source knows beyond its examples."""
    name, splits, replies = name_of(path), by_split(parts), replies or {}
    everything = list(chain(*splits.values()))
    if not everything:
        raise CorpusError(f"{path} has no examples; add some, each with its intent.")
    tagged = sorted({span.slot for found in everything for span in found.spans or ()})
    domain = Domain(name, slots={slot: open_slot(slot) for slot in tagged} | dict(slots or {}))
    labels = sorted({found.intent for found in everything} | set(replies))
    intents = {label: Intent(label, replies.get(label, "")) for label in labels}
    dialogues = {
        split: tuple(_dialogue(f"{split}-{n}", found, name) for n, found in enumerate(own, 1))
        for split, own in splits.items()
    }
    return Corpus(name, dialogues, Ontology(name, {name: domain}, language, intents=intents))


def _dialogue(name: str, found: Utterance, domain: str) -> Dialogue:
    entities = None if found.spans is None else tuple(Entity(domain, *s) for s in found.spans)
    meaning = Understanding(found.intent, entities=entities)
    return Dialogue(name, (Exchange(found.text, understanding=meaning),))
