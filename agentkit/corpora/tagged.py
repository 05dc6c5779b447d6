"""Folders of `seq.in`, `label` and, optionally, `seq.out`, as ATIS and SNIPS are published."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from agentkit.corpora.files import each_record
from agentkit.corpora.records import Corpus, Dialogue, Exchange
from agentkit.errors import CorpusError
from agentkit.ontology import Domain, Intent, Ontology, Slot
from agentkit.records import Entity, Understanding


def read_tagged(path: Path, language: str = "en") -> Corpus | None:
    folders = {s: path / s for s in ("train", "dev", "test") if (path / s / "seq.in").is_file()}
    if not folders:
        return None
    splits = {split: tuple(_dialogues(folder, path.name)) for split, folder in folders.items()}
    labels = [e.understanding for d in splits["train"] for e in d.exchanges if e.understanding]
    names = sorted({entity.slot for label in labels for entity in label.entities or ()})
    domain = Domain(path.name, slots={name: Slot(name, "open", ask=False) for name in names})
    intents = {str(label.intent): Intent(str(label.intent)) for label in labels}
    return Corpus(path.name, splits, Ontology(path.name, {path.name: domain}, intents=intents))


def _dialogues(folder: Path, domain: str) -> Iterator[Dialogue]:
    files = [
        (folder / n).read_text("utf-8-sig").splitlines() for n in ("seq.in", "seq.out", "label")
    ]
    if len(set(map(len, files))) > 1:
        raise CorpusError(f"The files in {folder} differ in length; restore them.")

    def read(record: tuple[int, tuple[str, ...]]) -> Dialogue:
        number, (text, tags, label) = record
        meaning = Understanding(label.strip(), entities=_entities(text, tags.split(), domain))
        return Dialogue(f"{folder.name}-{number}", (Exchange(text, understanding=meaning),))

    return each_record(folder / "seq.in", enumerate(zip(*files, strict=True), 1), read)


def _entities(text: str, tags: Sequence[str], domain: str) -> tuple[Entity, ...]:
    spans: list[tuple[str, int, int]] = []
    previous = ""
    for word, tag in zip(re.finditer(r"\S+", text), tags, strict=True):
        mark, _, slot = tag.partition("-")
        if slot:
            start = spans.pop()[1] if mark == "I" and slot == previous else word.start()
            spans.append((slot, start, word.end()))
        previous = slot
    return tuple(Entity(domain, slot, text[start:end], start, end) for slot, start, end in spans)
