"""MultiWOZ's five domains, with their tables and the spellings of their labels."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from attrs import evolve

from agentkit.corpora.files import read_json, refusing
from agentkit.language.names import short_forms
from agentkit.language.quantities import WEEKDAYS
from agentkit.ontology import Domain, Ontology, Slot
from agentkit.records import DONTCARE, Value
from agentkit.tables.cells import bounded_by, canonical
from agentkit.tables.sheet import Sheet, sheet_of_records

_UNSET = ("", "none", "not mentioned", "not given")
_SPELLINGS = {
    **dict.fromkeys(("do not care", "dont care", "don't care", "do n't care"), DONTCARE),
    "guesthouse": "guest house",
    "swimmingpool": "swimming pool",
    "concerthall": "concert hall",
    "mutliple sports": "multiple sports",
    "night club": "nightclub",
    "center": "centre",
    "portugese": "portuguese",
}
# The corpus's own text has these for the tables' names.
_OTHER_NAMES = {
    "restaurant one seven": ("restaurant 17",),
    "restaurant two two": ("restaurant 2 two", "2 two"),
    "el shaddai": ("el shaddia guest house",),
}
_NAMING_COLUMNS = ("name", "area", "type", "food", "departure")
_HOTEL_TYPES = {"true": "hotel", "false": "guest house"}
_DAYS = tuple(day.casefold() for day in WEEKDAYS)
_PRICE = r"\d[\d.:]* ?(?:gbp|pounds?)"

_NAME = Slot("name", "name", track=True)
_AREA = Slot(
    "area",
    "category",
    values=("centre", "north", "south", "east", "west"),
    aliases=("part of town", "side of town"),
    question="Which part of town would you like?",
    answer="[name] is in the [area].",
    phrase="in the [area]",
)
_PRICE_RANGE = Slot(
    "pricerange",
    "category",
    values=("cheap", "moderate", "expensive"),
    label="price range",
    phrase="in the [pricerange] price range",
)
_PHONE = Slot("phone", label="phone number", patterns=(r"0\d{4} ?\d{5,6}",))
_CONTACT = (
    Slot("address"),
    _PHONE,
    Slot("postcode", aliases=("post code", "zip code"), patterns=(r"cb\d{1,2} ?\d[a-z]{2}",)),
)
_PEOPLE = Slot("book people", "number", label="people", aliases=("tickets", "seats"), min="1")
_DAY = Slot("book day", "category", label="day", values=_DAYS, phrase="on [book day]")
_FROM = Slot("departure", cues=("from", "out of", "leave", "leaves", "leaving", "departs"))
_TO = Slot("destination", cues=("to", "into", "arrives in", "arrives at", "arriving in"))
_LEAVE = Slot("leaveat", "time", label="departure time", phrase="leaving at [leaveat]")
_ARRIVE = Slot("arriveby", "time", label="arrival time", phrase="arriving at [arriveby]")
_FROM, _TO, _LEAVE, _ARRIVE = (
    evolve(_FROM, question="Where will you leave from?", phrase="from [departure]"),
    evolve(_TO, question="Where are you going?", phrase="to [destination]"),
    evolve(_LEAVE, cues=tuple("leave leaves leaving depart departs departing after".split())),
    evolve(_ARRIVE, cues=("arrive", "arrives", "arriving", "arrival", "get there", "by")),
)


def _domain(name: str, slots: Sequence[Slot], booking: Sequence[Slot], *aliases: str) -> Domain:
    searched, details = ({slot.name: slot for slot in own} for own in (slots, booking))
    return Domain(name, aliases=aliases, slots=searched, booking=details)


DOMAINS = {
    domain.name: domain
    for domain in (
        _domain(
            "restaurant",
            (
                _NAME,
                Slot("food", "category", aliases=("cuisine",), phrase="serving [food] food"),
                _AREA,
                _PRICE_RANGE,
                *_CONTACT,
            ),
            (_PEOPLE, _DAY, Slot("book time", "time", label="time")),
            *("place to eat", "place to dine", "somewhere to eat"),
        ),
        _domain(
            "hotel",
            (
                _NAME,
                _AREA,
                _PRICE_RANGE,
                Slot("type", "category", phrase="of the [type] type"),
                Slot("stars", "number", aliases=("star rating",)),
                Slot("parking", "yesno"),
                Slot("internet", "yesno", aliases=("wifi",)),
                *_CONTACT,
            ),
            (
                _PEOPLE,
                _DAY,
                Slot("book stay", "number", label="nights", aliases=("days",), min="1"),
            ),
            *("place to stay", "somewhere to stay", "lodging", "accommodation"),
        ),
        _domain(
            "attraction",
            (
                _NAME,
                Slot("type", "category", phrase="of the [type] type"),
                _AREA,
                Slot("entrance fee", aliases=("admission", "fee"), patterns=(_PRICE,)),
                *_CONTACT,
            ),
            (),
            *("place to go", "places to go", "something to do", "things to do"),
        ),
        _domain(
            "train",
            (
                Slot("trainid", "name", label="train id", patterns=(r"tr ?\d{3,4}",)),
                evolve(_FROM, type="category"),
                evolve(_TO, type="category"),
                evolve(_DAY, name="day", phrase="on [day]"),
                evolve(_LEAVE, bound="min", answer="[trainid] leaves at [leaveat]."),
                evolve(_ARRIVE, bound="max", answer="[trainid] arrives at [arriveby]."),
                Slot("duration", aliases=("travel time",), patterns=(r"\d+ minutes",)),
                Slot("price", aliases=("fare",), patterns=(_PRICE,)),
            ),
            (_PEOPLE,),
        ),
        _domain(
            "taxi",
            (
                Slot(
                    "car",
                    label="car type",
                    patterns=(
                        "(?:(?:black|white|red|yellow|blue|gr[ae]y) )?"
                        "(?:toyota|skoda|bmw|honda|ford|audi|lexus|volvo|volkswagen|tesla)",
                    ),
                ),
                evolve(_PHONE, aliases=("contact number",)),
            ),
            (_FROM, _TO, evolve(_LEAVE, unless="arriveby"), evolve(_ARRIVE, unless="leaveat")),
            "cab",
        ),
    )
}


@lru_cache(maxsize=20_000)
def label_of(domain: str, slot: str, text: str) -> Value | None:
    """A label as the state spells it. One that is no value of its slot's type stays as it is."""
    own = DOMAINS[domain].all_slots[slot]
    parts = [part.strip() for part in re.split(r"[|<>]", text.casefold())]
    parts = [_SPELLINGS.get(part, part) for part in parts if part not in _UNSET]
    if (domain, slot) == ("hotel", "type"):
        parts = [_HOTEL_TYPES.get(part, part) for part in parts]
    parts = ["yes" if (own.type, part) == ("yesno", "free") else part for part in parts]
    parts = [canonical(own, part) or part for part in parts]
    if len(parts) != 1:
        return tuple(parts) or None
    return bounded_by(own, parts[0])


def table_files(folder: Path) -> dict[str, Path]:
    return {name: folder / f"{name}_db.json" for name in DOMAINS if DOMAINS[name].name_slot}


def read_tables(folder: Path) -> dict[str, Sheet]:
    return {name: _sheet(file) for name, file in table_files(folder).items()}


def _sheet(file: Path) -> Sheet:
    with refusing(file):
        rows = [
            {key.casefold(): _SPELLINGS.get(str(cell), cell) for key, cell in row.items()}
            for row in read_json(file)
        ]
    return sheet_of_records("", str(file), rows)


def ontology_of(sheets: Mapping[str, Sheet], listed: Mapping[str, Sequence[str]]) -> Ontology:
    """`listed` has the labels of each `domain-slot`, which stand in for a table that is missing."""
    columns = ((sheet, name) for sheet in sheets.values() for name in _NAMING_COLUMNS)
    phrases = {cell for sheet, name in columns for cell in sheet.column(name) or ()}
    domains = {}
    for name, domain in DOMAINS.items():
        slots = _slots(domain, sheets.get(name), listed, phrases)
        domains[name] = evolve(domain, slots={slot.name: slot for slot in slots})
    return Ontology("multiwoz", domains)


def _slots(
    domain: Domain, sheet: Sheet | None, listed: Mapping[str, Sequence[str]], phrases: set[str]
) -> Iterator[Slot]:
    for slot in domain.slots.values():
        cells = (sheet and sheet.column(slot.name)) or ()
        labels = (label_of(domain.name, slot.name, v) for v in listed.get(_key(domain, slot), ()))
        values = [v for v in labels if isinstance(v, str) and v != DONTCARE]
        if slot.track and sheet:
            found = short_forms(cells, phrases)
            own = {name: (*found.get(name, ()), *_OTHER_NAMES.get(name, ())) for name in cells}
            slot = evolve(slot, synonyms={name: forms for name, forms in own.items() if forms})
        elif slot.track:
            slot = evolve(slot, type="category", track=False, ask=False, values=tuple(values))
        elif slot.type == "category" and not slot.values:
            # People ask for kinds of food that no row has. Other strays are slips of labelling.
            wanted = [*cells, *(values if slot.name == "food" or not cells else ())]
            slot = evolve(slot, values=tuple(sorted(set(wanted))))
        yield slot


def _key(domain: Domain, slot: Slot) -> str:
    return f"{domain.name}-{slot.name}"
