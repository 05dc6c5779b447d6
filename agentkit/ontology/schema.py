"""The records behind ontology.yaml. Each field is a key there; see docs/ontology.md."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from attrs import field, frozen

from agentkit.language.inflection import plural, spoken
from agentkit.language.thesaurus import kinds_of
from agentkit.language.units import UNITS, Unit

FORMAT = 1

SlotType: TypeAlias = Literal["name", "category", "yesno", "number", "time", "date", "text", "open"]
ORDERED_TYPES = ("number", "time", "date")

_CURRENCIES = ("$", "€", "£", "¥", "₹", "USD", "EUR", "GBP")


@frozen
class Slot:
    name: str
    type: SlotType = "text"
    search: bool = True
    ask: bool = True
    track: bool = False
    unless: str = ""
    label: str = ""
    description: str = ""
    aliases: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    synonyms: Mapping[str, tuple[str, ...]] = field(factory=dict)
    cues: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    separator: str = ""
    empty: str = ""
    unit: str = ""
    decimal: Literal[".", ","] = "."
    dates: Literal["ymd", "dmy", "mdy"] = "ymd"
    min: str = ""
    max: str = ""
    bound: Literal["exact", "min", "max"] = "exact"
    question: str = ""
    answer: str = ""
    phrase: str = ""

    @cached_property
    def title(self) -> str:
        """What replies call the slot."""
        return self.label or spoken(self.name)

    @cached_property
    def kinds(self) -> Collection[str]:
        """The kinds of question that its names suggest that it answers, such as `place`."""
        return {kind for name in self.names for kind in kinds_of(name)}

    @cached_property
    def measure(self) -> Unit | None:
        """A column may also be named for its unit, as `nights` and `miles to beach` are."""
        title = ["years"] if self.title == "age" else self.title.split()
        unit = (
            "inch" if self.unit == "in" else self.unit.casefold().replace(" ", "").replace("²", "2")
        )
        names = (unit, *(word for word in title if word != "year"))
        is_measured = self.type == "number" and not self.is_money
        return next((UNITS[name] for name in names if is_measured and name in UNITS), None)

    @cached_property
    def is_money(self) -> bool:
        return self.type == "number" and ("price" in self.kinds or self.unit in _CURRENCIES)

    @property
    def answers(self) -> Mapping[str, str]:
        """How programs and corpora spell a yes/no slot's two values, such as True and False."""
        return dict(zip(("yes", "no"), self.values, strict=False)) if self.type == "yesno" else {}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Everything that the slot may be called."""
        return tuple(dict.fromkeys((self.title, spoken(self.name), *self.aliases)))


@frozen
class Domain:
    name: str
    table: str = ""
    sheet: str = ""
    label: str = ""
    aliases: tuple[str, ...] = ()
    slots: Mapping[str, Slot] = field(factory=dict)
    booking: Mapping[str, Slot] = field(factory=dict)
    replies: Mapping[str, tuple[str, ...]] = field(factory=dict)

    @cached_property
    def noun(self) -> str:
        """What replies call one row."""
        return self.label or spoken(self.name)

    @cached_property
    def nouns(self) -> str:
        return plural(self.noun)

    @cached_property
    def all_slots(self) -> Mapping[str, Slot]:
        return {**self.slots, **self.booking}

    @cached_property
    def searched(self) -> tuple[Slot, ...]:
        """The slots by which users narrow the rows."""
        return tuple(s for s in self.slots.values() if s.search and s.type not in ("name", "text"))

    @cached_property
    def tracked(self) -> Mapping[str, Slot]:
        """The slots that can hold a value in the state."""
        names = (slot for slot in self.slots.values() if slot.type == "name" and slot.track)
        return {slot.name: slot for slot in (*self.searched, *names, *self.booking.values())}

    @cached_property
    def only_books(self) -> bool:
        """Whether there is nothing to find first, as with a taxi."""
        return bool(self.booking) and not (self.table or self.searched)

    @cached_property
    def has_task(self) -> bool:
        """Whether there is something to find or to fill in, beyond slots that intents mention."""
        return any(slot.ask or slot.type != "open" for slot in self.all_slots.values())

    @cached_property
    def headcount(self) -> str | None:
        """The booking slot that counts people, whether as guests, players or tickets."""
        counts = (s for s in self.booking.values() if s.type == "number" and not s.unit)
        return next((slot.name for slot in counts if not slot.measure), None)

    @cached_property
    def name_slot(self) -> str | None:
        return next((slot.name for slot in self.slots.values() if slot.type == "name"), None)


@frozen
class Intent:
    """One of a bot's own intents."""

    name: str
    reply: str = ""
    examples: tuple[str, ...] = ()


@frozen
class Ontology:
    name: str
    domains: Mapping[str, Domain] = field(factory=dict)
    language: str = "en"
    plugins: str = ""
    format: int = FORMAT
    intents: Mapping[str, Intent] = field(factory=dict)

    def domain(self, name: str | None) -> Domain:
        """The named domain, or the first where none has come up yet."""
        return self.domains.get(name or "") or next(iter(self.domains.values()))
