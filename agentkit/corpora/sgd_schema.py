"""The services of a Schema-Guided Dialogue `schema.json`, each as a domain."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from attrs import evolve

from agentkit.corpora.files import Malformed, list_of, read_records, text_of
from agentkit.language.inflection import singular, spoken
from agentkit.ontology import Domain, Slot

_YES_AND_NO = ("True", "False")


def read_schema(path: Path) -> dict[str, Domain]:
    domains: dict[str, Domain] = {}

    def add(service: Any) -> None:
        domain = _domain(service)
        if domains.setdefault(domain.name, domain) != domain:
            raise Malformed(f"another service is named {domain.name!r} too")

    list(read_records(path, add))
    return domains


def _domain(service: Any) -> Domain:
    name, intents = text_of(service["service_name"]), list_of(service["intents"])
    required = {slot for intent in intents for slot in list_of(intent.get("required_slots", []))}
    wanted = required | {slot for intent in intents for slot in intent.get("optional_slots", ())}
    slots = {
        text_of(slot["name"]): _slot(slot, wanted, required) for slot in list_of(service["slots"])
    }
    if unknown := sorted(wanted - set(slots)):
        raise Malformed(f"an intent of {name} takes {unknown[0]!r}, which is not among its slots")
    if not slots:
        raise Malformed(f"{name} has no slots")
    return Domain(name, label=singular(spoken(re.sub(r"_\d+$", "", name))), slots=slots)


def _slot(record: Any, wanted: Collection[str], required: Collection[str]) -> Slot:
    slot = Slot(record["name"], description=text_of(record.get("description", "")))
    if slot.name not in wanted:
        return slot
    slot = evolve(slot, ask=slot.name in required)
    values = tuple(map(text_of, list_of(record.get("possible_values", []))))
    if not record["is_categorical"]:
        return evolve(slot, type="open", values=values)
    if not values:
        raise Malformed(f"the slot {slot.name!r} is categorical but has no possible_values")
    if set(values) == set(_YES_AND_NO):
        return evolve(slot, type="yesno", values=_YES_AND_NO)
    if all(value.isdecimal() for value in values):
        return evolve(slot, type="number", min=min(values, key=int), max=max(values, key=int))
    return evolve(slot, type="category", values=values)
