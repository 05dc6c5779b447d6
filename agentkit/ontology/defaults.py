"""Give a new ontology's slots the wording and habits that their names suggest.

It all goes into ontology.yaml, where it can be seen and changed.
"""

from collections.abc import Mapping, Sequence

from attrs import evolve

from agentkit.language.tokens import key_of, words
from agentkit.ontology.schema import Domain, Slot

_ENDS_OF_A_JOURNEY = {"from": "from origin departure source", "to": "to destination"}
# By a column's type, how a description takes each that has one of these names.
_PHRASES = {
    "category": {
        "in {}": "area district neighbourhood neighborhood region city town country state county "
        "colour color language location depot room",
        "at {}": "venue campus branch site",
        "by {}": "author director artist composer make brand manufacturer",
        "with {}": "instructor teacher tutor host guide trainer coach",
        "in the {} department": "department",
        "offering {}": "services treatments",
        "specialising in {}": "speciality specialty specialities specialties specialism",
        "run by {}": "operator",
        "made of {}": "material",
        "speaking {}": "languages",
        "on {}": "day weekday",
        "at {} level": "level",
        "in {} condition": "condition",
    },
    "number": {
        "costing {}": "price cost",
        "aged {}": "age",
        "weighing {}": "weight",
        "lasting {}": "duration",
        "rated {}": "rating",
        "sleeping {}": "sleeps",
        "paying {}": "salary wage",
    },
    "date": {"on {}": "date"},
}
_TAKE_THE = {"north", "south", "east", "west", "centre", "center"}
_LEAVING = ("leave", "leaves", "leaving", "depart", "departs", "departing", "departure")
_ARRIVING = ("arrive", "arrives", "arriving", "arrival")
_VERBS = ("leaves", "departs", "arrives", "opens", "closes", "starts", "ends")
# Headers that cannot follow "the" or "which".
_LABELS = {
    "mf": "sex",
    "from": "origin",
    "to": "destination",
    "leaves": "departure time",
    "departs": "departure time",
    "arrives": "arrival time",
    "opens": "opening time",
    "closes": "closing time",
    "starts": "start time",
    "ends": "end time",
}
_PROSE = ("notes", "note", "description", "comments", "comment", "summary")


def with_defaults(domain: Domain, cells: Mapping[str, Sequence[str]]) -> Domain:
    slots: dict[str, Slot] = {}
    for name, slot in domain.slots.items():
        if slot in domain.searched and not slot.phrase:
            taken = {other.phrase.replace(f"[{other.name}]", "{}") for other in slots.values()}
            slot = _with_phrase(slot, cells[name], taken)
        if slot.type == "text" and slot.title in _PROSE and domain.name_slot and not slot.answer:
            slot = evolve(slot, answer=f"About [{domain.name_slot}]: [{name}].")
        title = slot.title.removesuffix(" at") if slot.type == "time" else slot.title
        if slot.type == "time" and title in _VERBS and domain.name_slot and not slot.answer:
            answer = f"[{domain.name_slot}] {title} at [{name}]."
            phrase = slot.phrase or f"{title[:-1].removesuffix('e')}ing at [{name}]"
            slot = evolve(slot, answer=answer, phrase=phrase)
        is_odd = slot.type == ("time" if title in _VERBS else "category")
        label = slot.label or _LABELS.get(key_of(title), "") * is_odd
        slots[name] = _with_bound(evolve(slot, label=label))
    return evolve(domain, slots=slots)


def _with_phrase(slot: Slot, cells: Sequence[str], taken: set[str]) -> Slot:
    title, place = words(slot.title), f"[{slot.name}]"
    for cue, names in _ENDS_OF_A_JOURNEY.items():
        if slot.type == "category" and set(title) & set(names.split()):
            return evolve(slot, cues=(cue,), phrase=f"{cue} {place}")
    if slot.type == "category" and len(title) > 1 and title[-1] in ("for", "by", "of", "in"):
        return evolve(slot, phrase=f"{slot.title} {place}")  # As "known for cakes".
    for phrase, names in _PHRASES.get(slot.type, {}).items():
        # A longer title says more than the phrase would, as in "closing date" or "hair colour".
        is_plain = len(title) == 1 or title[-1:] == ["location"]
        if is_plain and title[-1] in names.split() and (phrase == "in {}" or phrase not in taken):
            is_compass = (
                slot.type == "category" and set(map(key_of, set(cells))) - {""} <= _TAKE_THE
            )
            return evolve(slot, phrase=phrase.format("the " * is_compass + place))
    return slot


def _with_bound(slot: Slot) -> Slot:
    """People name a price or an arrival as the most, and pay or a departure as the least."""
    if slot.is_money:
        return evolve(slot, bound="min" if "pay" in slot.kinds else "max")
    title = words(slot.title)
    # A room for at most 120 suits a party of 100, and a minimum age of 21 suits someone of 30.
    if slot.type == "number" and title[:1] in (["max"], ["maximum"], ["min"], ["minimum"]):
        return evolve(slot, bound="min" if title[0].startswith("max") else "max")
    if slot.type == "date" and slot.title.startswith("available"):
        return evolve(slot, bound="max")
    if slot.type == "time" and key_of(slot.name).startswith(_LEAVING):
        return evolve(slot, bound="min", cues=_LEAVING)
    if slot.type == "time" and key_of(slot.name).startswith(_ARRIVING):
        return evolve(slot, bound="max", cues=_ARRIVING)
    return slot
