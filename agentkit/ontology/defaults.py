"""Give a new ontology's slots the wording and habits that their names suggest.

It all goes into ontology.yaml, where it can be seen and changed.
"""

from collections.abc import Mapping, Sequence

from attrs import evolve

from agentkit.language.thesaurus import synonyms_for
from agentkit.language.tokens import key_of, words
from agentkit.lexicon import is_money
from agentkit.ontology.schema import Domain, Slot
from agentkit.tables.cells import items_of

_ENDS_OF_A_JOURNEY = {"from": "from origin departure source", "to": "to destination"}
_PREPOSITIONS = {
    "in": "area district neighbourhood neighborhood region city town country state county language",
    "at": "venue campus branch site",
    "by": "author director artist composer",
    "with": "instructor teacher tutor host guide",
    "on": "day weekday",
}
_TAKE_THE = {"north", "south", "east", "west", "centre", "center"}
_LEAVING = ("leave", "leaves", "leaving", "depart", "departs", "departing", "departure")
_ARRIVING = ("arrive", "arrives", "arriving", "arrival")


def with_defaults(domain: Domain, cells: Mapping[str, Sequence[str]]) -> Domain:
    values = {
        slot.name: [
            item for cell in dict.fromkeys(cells[slot.name]) for item in items_of(slot, cell)
        ]
        for slot in domain.searched
        if slot.type == "category"
    }
    taken = [*domain.slots, *(value for own in values.values() for value in own)]
    slots = {}
    for name, slot in domain.slots.items():
        if name in values:
            slot = _category(evolve(slot, synonyms=synonyms_for(values[name], taken)), values[name])
        slots[name] = _with_bound(slot)
    return evolve(domain, slots=slots)


def _category(slot: Slot, values: Sequence[str]) -> Slot:
    if slot.phrase:
        return slot
    for cue, names in _ENDS_OF_A_JOURNEY.items():
        if set(words(slot.title)) & set(names.split()):
            return evolve(slot, cues=(cue,), phrase=f"{cue} [{slot.name}]")
    for preposition, names in _PREPOSITIONS.items():
        if slot.title in names.split():
            article = " the" * (set(map(key_of, values)) <= _TAKE_THE)
            return evolve(slot, phrase=f"{preposition}{article} [{slot.name}]")
    return slot


def _with_bound(slot: Slot) -> Slot:
    """People name a price as a limit, a departure as the earliest, and an arrival as the latest."""
    if slot.type == "number" and is_money(slot):
        return evolve(slot, bound="max")
    if slot.type == "time" and key_of(slot.name).startswith(_LEAVING):
        return evolve(slot, bound="min", cues=_LEAVING)
    if slot.type == "time" and key_of(slot.name).startswith(_ARRIVING):
        return evolve(slot, bound="max", cues=_ARRIVING)
    return slot
