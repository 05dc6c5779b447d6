"""Read ontology.yaml, and refuse one that could not work."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from agentkit.errors import OntologyError
from agentkit.faqs import faqs_in
from agentkit.language.codes import language_code
from agentkit.ontology.schema import FORMAT, ORDERED_TYPES, Domain, Ontology, Slot
from agentkit.ontology.yaml_records import YamlFile, did_you_mean
from agentkit.replies.acts import KINDS
from agentkit.replies.placeholders import CORE_PLACEHOLDERS, placeholders_in
from agentkit.tables.cells import magnitude

FILE_NAME = "ontology.yaml"

_Problem = tuple[tuple[str, ...], str]


def load_ontology(path: Path) -> Ontology:
    file = YamlFile(path, OntologyError)
    version = file.find("format")
    if version is not file.root and file.build(int, version) != FORMAT:
        file.fail(version, f"this agentkit reads format {FORMAT} only; upgrade agentkit.")
    ontology: Ontology = file.record(Ontology, file.root, name=path.resolve().parent.name)
    if not ontology.domains:
        file.fail(file.find("domains"), "there is no domain; add one under 'domains'.")
    try:
        ontology = evolve(ontology, language=language_code(ontology.language))
    except OntologyError as error:
        file.fail(file.find("language"), str(error))
    ontology = evolve(ontology, intents={**ontology.intents, **faqs_in(path.parent, ontology)})
    for domain in ontology.domains.values():
        if not (domain.all_slots or ontology.intents):
            problem = f"{domain.name!r} has no slots; add some under 'slots' or 'booking'."
            file.fail(file.find("domains", domain.name), problem)
        for keys, problem in _domain_problems(domain, path.parent):
            file.fail(file.find("domains", domain.name, *keys), problem)
    return ontology


def _domain_problems(domain: Domain, folder: Path) -> Iterator[_Problem]:
    names = [slot.name for slot in domain.slots.values() if slot.type == "name"]
    if domain.table and not (folder / domain.table).is_file():
        yield ("table",), f"there is no file {folder / domain.table}; correct the path."
    if domain.table and len(names) != 1:
        yield ("slots",), f"{len(names)} slots have 'type: name'; give it to exactly one."
    for name, slot in domain.booking.items():
        if name in domain.slots:
            yield ("booking", name), f"{name!r} is under 'slots' too; rename one of them."
        if slot.type == "name":
            yield ("booking", name), "a booking slot cannot have 'type: name'; use 'text'."
    for section, slots in (("slots", domain.slots), ("booking", domain.booking)):
        for slot in slots.values():
            from_table = bool(domain.table) and section == "slots"
            for key, problem in _slot_problems(domain, slot, from_table):
                yield (section, slot.name, key), problem
    for kind, templates in domain.replies.items():
        if kind not in KINDS:
            yield ("replies", kind), f"there is no reply {kind!r}; {did_you_mean(kind, KINDS)}"
        for problem in _template_problems(domain, " ".join(templates)):
            yield ("replies", kind), problem


def _slot_problems(domain: Domain, slot: Slot, from_table: bool) -> Iterator[tuple[str, str]]:
    if slot.type == "category" and not from_table and not slot.values:
        yield "type", f"{slot.name!r} has no table to take its values from; list them in 'values'."
    if slot.type == "open" and from_table:
        yield "type", f"{slot.name!r} is a column, so it cannot be open; use 'category' or 'text'."
    if slot.track and slot.type != "name":
        yield "track", "only a name needs 'track'; remove it."
    if slot.unless and not {slot.name, slot.unless} <= domain.booking.keys():
        yield "unless", "'unless' joins two slots under 'booking'; correct the name."
    for pattern in slot.patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            yield "patterns", f"{pattern!r} is no regular expression ({error}); correct it."
    for key, limit in (("min", slot.min), ("max", slot.max)):
        if limit and (slot.type not in ORDERED_TYPES or magnitude(slot.type, limit) is None):
            yield key, f"{limit!r} is no limit for a {slot.type}; write 12, 19:30 or 2027-01-31."
    for key in ("question", "answer", "phrase"):
        for problem in _template_problems(domain, getattr(slot, key)):
            yield key, problem
    for key in ("answer", "phrase"):
        if getattr(slot, key) and f"[{slot.name}]" not in getattr(slot, key):
            yield key, f"the {key} leaves out the value; put [{slot.name}] in it."


def _template_problems(domain: Domain, template: str) -> Iterator[str]:
    known = [*domain.all_slots, *CORE_PLACEHOLDERS]
    for name in placeholders_in(template, domain):
        if name not in known:
            yield f"there is no placeholder [{name}]; {did_you_mean(name, known)}"
