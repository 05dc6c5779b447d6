"""The records behind ontology.yaml. Each field is a key there; see docs/ontology.md."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from attrs import field, frozen

from agentkit.language.inflection import plural, spoken

FORMAT = 1

SlotType: TypeAlias = Literal["name", "category", "yesno", "number", "time", "date", "text", "open"]
ORDERED_TYPES = ("number", "time", "date")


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

    @property
    def title(self) -> str:
        """What replies call the slot."""
        return self.label or spoken(self.name)

    @property
    def answers(self) -> Mapping[str, str]:
        """How programs and corpora spell a yes/no slot's two values, such as True and False."""
        return dict(zip(("yes", "no"), self.values, strict=False)) if self.type == "yesno" else {}

    @property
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

    @property
    def noun(self) -> str:
        """What replies call one row."""
        return self.label or spoken(self.name)

    @property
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
