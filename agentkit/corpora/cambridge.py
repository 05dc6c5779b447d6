"""The restaurant ontology that WOZ 2.0, CamRest676 and DSTC2 share."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from agentkit.corpora.files import each_record, files_with, read_json, text_of
from agentkit.corpora.records import Corpus
from agentkit.language.tokens import key_of
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.records import Act

DOMAIN = "restaurant"

# How the corpora's own replies speak of each slot. A bot made from an ontology file alone, for
# learning without labels, gets none of this.
_WORDING = {
    "food": Slot(
        "",
        aliases=("cuisine", "type of food", "kind of food"),
        question="What kind of food would you like?",
        answer="[name] serves [food] food.",
        phrase="serving [food] food",
    ),
    "area": Slot(
        "",
        aliases=("part of the city", "section of town"),
        question="Which part of town would you like?",
        answer="[name] is in the [area] part of town.",
        phrase="in the [area] part of town",
    ),
    "pricerange": Slot("", label="price range", phrase="in the [pricerange] price range"),
    "phone": Slot("", label="phone number"),
    "addr": Slot("", label="address"),
    "signature": Slot("", label="signature dish"),
}


def read_values(path: Path, language: str) -> Corpus | None:
    """An ontology file given alone is a corpus with no dialogues."""
    if path.is_file() and files_with(path, "informable"):
        return Corpus(path.name, {}, read_ontology(path, language_of(path, language)))
    return None


def language_of(file: Path, otherwise: str) -> str:
    return file.stem[-2:] if file.stem[-3:-2] == "_" and file.stem[-2:].isalpha() else otherwise


def ontology_file(path: Path, language: str) -> Path | None:
    """The file of informable values at `path`, or in the folder that `path` is or is in."""
    if path.is_file() and files_with(path, "informable"):
        return path
    return in_language(files_with(path if path.is_dir() else path.parent, "informable"), language)


def in_language(files: list[Path], language: str) -> Path | None:
    """The file whose name ends in the language's code, or else one that names no language."""
    named = [file for file in files if file.stem.endswith(f"_{language}")]
    return next(iter(named or [file for file in files if file.stem[-3:-2] != "_"]), None)


def read_ontology(path: Path, language: str, details: Iterable[str] = ()) -> Ontology:
    def read(content: Any) -> Ontology:
        informable = {k: v for k, v in content["informable"].items() if k != "request"}
        slots = {
            name: Slot(name, "category", values=tuple(map(text_of, values)))
            for name, values in informable.items()
        }
        for name in (*content.get("requestable", ()), *details):
            slots.setdefault(name, Slot(name, "name" if name == "name" else "text"))
        return Ontology(DOMAIN, {DOMAIN: Domain(DOMAIN, slots=slots)}, language)

    return next(each_record(path, [read_json(path)], read))


def with_wording(ontology: Ontology) -> Ontology:
    def worded(slot: Slot) -> Slot:
        words = _WORDING.get(key_of(slot.name), slot)
        phrase = words.phrase.replace("[pricerange]", f"[{slot.name}]")
        return evolve(words, name=slot.name, type=slot.type, values=slot.values, phrase=phrase)

    domain = ontology.domain(DOMAIN)
    slots = {name: worded(slot) for name, slot in domain.slots.items()}
    return evolve(ontology, domains={DOMAIN: evolve(domain, slots=slots)})


def system_acts(labels: Iterable[Any], slots: Mapping[str, Slot]) -> tuple[Act, ...]:
    """Both corpora list the slots that a reply asks about, whether to narrow or to offer them."""
    named = [label for label in labels if isinstance(label, str) and label in slots]
    asked = tuple(name for name in named if slots[name].type == "category")
    offered = tuple(name for name in named if slots[name].type == "text")
    return tuple(Act(kind, s) for kind, s in (("ask", asked), ("suggest", offered)) if s)
